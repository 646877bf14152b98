#pragma once

#include <future>

#include "effects/kit/assets/assets.hpp"
#include "effects/player/draw/layer_shaders.hpp"
#include "effects/player/resolve/resolver.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// Where slow effects are prepared. Only the editor may go on without them.
enum class Preparing { AtOnce, InBackground };

/// Why a layer cannot be drawn, or the scene's filters cannot.
struct LayerFault {
    std::optional<std::size_t> layer;
    std::string path = "params";  ///< Within that, such as "params.lights.2.image".
    std::string cause;
    std::optional<FileType> wantedFile;  ///< Set when another file would mend it.

    [[nodiscard]] Note note() const {
        return {layer ? childPath("layers." + std::to_string(*layer), path) : path, cause};
    }
};

/// One layer's effect, made ready to play, or why it could not be.
class Preparation {
public:
    /// Of a layer that is turned off.
    Preparation() = default;
    /// Of the scene itself, which has only filters.
    Preparation(const Scene& scene, Assets assets);

    /// While it is busy, it plays the effect that it takes from `before`, if there is one.
    Preparation(Resolver& resolver, std::size_t layer, const Assets& assets, Preparing preparing,
                Preparation* before = nullptr);

    /// For another player. It shares the costly parts.
    [[nodiscard]] Preparation clone() const;

    /// Takes up work that has finished in the background. Returns whether any had.
    bool collect(std::chrono::milliseconds patience = {});
    [[nodiscard]] bool busy() const { return pending_ != nullptr; }

    /// Null if there is nothing to play.
    [[nodiscard]] PreparedEffect* effect() const { return refusal ? nullptr : result_.effect.get(); }
    [[nodiscard]] const LayerShaders& shaders() const { return shaders_.loaded; }
    [[nodiscard]] const std::optional<LayerFault>& fault() const {
        return refusal ? refusal : result_.fault ? result_.fault : shaders_.fault;
    }
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Set to keep a sound effect from playing.
    std::optional<LayerFault> refusal;
    /// Its slow work was left undone, because another layer has a fault.
    bool skipped = false;

private:
    struct Result {
        std::unique_ptr<PreparedEffect> effect;
        std::optional<LayerFault> fault;
        std::vector<std::string> warnings;
    };

    /// They are quick to load, so they are never out of date.
    struct Shaders {
        Shaders() = default;
        Shaders(const Scene& scene, std::optional<std::size_t> layer, Assets assets);

        LayerShaders loaded;
        std::optional<LayerFault> fault;
        std::vector<std::string> warnings;
    };

    /// Destroying it abandons the work.
    struct Pending {
        std::atomic<bool> abandoned = false;
        std::future<Result> result;

        ~Pending() { abandoned = true; }
    };

    static Result prepare(Resolver& resolver, std::size_t layer, Assets assets, Preparing preparing,
                          const std::atomic<bool>& abandoned);

    Result result_;
    Shaders shaders_;
    std::unique_ptr<Pending> pending_;
};

}  // namespace arclight
