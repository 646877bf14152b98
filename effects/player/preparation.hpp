#pragma once

#include <future>

#include "effects/kit/assets.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// Why a layer cannot be drawn.
struct LayerFault {
    std::size_t layer = 0;
    std::string param;  ///< Such as "lights.2.image"; empty when no single one is to blame.
    std::string cause;
    std::optional<FileType> wantedFile;  ///< Set when another file would mend it.

    [[nodiscard]] Note note() const {
        const std::string params = "layers." + std::to_string(layer) + ".params";
        return {param.empty() ? params : childPath(params, param), cause};
    }
};

/// An effect, or why there is none.
struct PreparedLayer {
    std::unique_ptr<PreparedEffect> effect;
    std::optional<LayerFault> fault;
    std::vector<std::string> warnings;
};

PreparedLayer prepareLayer(const Layer& layer, const LayerContext& context, Assets assets,
                           const std::atomic<bool>& abandoned = false);

/// The same on another thread. Destroying it abandons the work.
class BackgroundPreparation {
public:
    BackgroundPreparation(const Layer& layer, const LayerContext& context, const Assets& assets);
    BackgroundPreparation(const BackgroundPreparation&) = delete;
    BackgroundPreparation& operator=(const BackgroundPreparation&) = delete;
    ~BackgroundPreparation() { abandoned_ = true; }

    /// Gives the result once, if it comes within `patience`.
    std::optional<PreparedLayer> take(std::chrono::milliseconds patience);

private:
    std::atomic<bool> abandoned_ = false;
    std::future<PreparedLayer> result_;
};

}  // namespace arclight
