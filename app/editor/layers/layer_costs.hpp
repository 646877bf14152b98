#pragma once

#include "app/editor/state/preview.hpp"
#include "effects/player/cost_survey.hpp"

namespace arclight::editor {

/// What each layer costs in a game, for the list of layers to show. It is worked out a little on each frame,
/// and again after each edit.
class LayerCosts {
public:
    bool shown = false;

    void update(const Preview& preview);
    /// Draws a bar behind a layer's row, with its share at the right. Returns the width that the number
    /// takes.
    [[nodiscard]] float drawShare(const std::string& id, glm::vec2 corner, glm::vec2 size) const;
    /// A line for the row's tooltip. Empty if there is nothing to say.
    [[nodiscard]] std::string hintFor(const std::string& id) const;

private:
    [[nodiscard]] std::optional<std::size_t> indexOf(const std::string& id) const {
        return survey_ ? survey_->scene().indexOf(id) : std::nullopt;
    }

    std::unique_ptr<CostSurvey> survey_;
    std::optional<std::uint64_t> revision_;
};

}  // namespace arclight::editor
