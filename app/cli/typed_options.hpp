#pragma once

#include "app/export/products.hpp"
#include "effects/player/game/instance.hpp"

namespace arclight::cli {

/// Records which of a preset's values were typed on the command line, as flags or with --set. A saved value
/// that this export does not use is ignored, but a typed value must either take effect or be refused.
class TypedOptions {
public:
    explicit TypedOptions(std::span<const Override> overrides);

    /// Whether the value at `path`, such as "export.size", or a part of it was typed.
    [[nodiscard]] bool has(std::string_view path) const;

    /// Changes the saved values that would conflict with the typed ones. For example, --loop turns off
    /// play_once.
    void addImplied(Scene& scene) const;

    /// The scene to export. Throws InputError for a typed value that would make no difference to the product.
    [[nodiscard]] Scene forProduct(Scene scene, Product product) const;

    /// Throws InputError for a typed export value, as each output has its own. The pivot is shared by all.
    void refuseExportValues() const;

    /// Makes the typed values win over those of the scene's skins.
    void overrideSkins(Scene& scene) const;

    /// How a web page should play. It loops, unless --no-loop was typed.
    [[nodiscard]] PlayMode pageMode(const ExportSettings& settings) const;

private:
    std::vector<Override> typed_;
    std::vector<std::string> paths_;  ///< The typed paths, passed through foldName.
};

}  // namespace arclight::cli
