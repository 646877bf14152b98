#pragma once

#include <future>

#include "effects/kit/assets/assets.hpp"
#include "effects/player/draw/layer_shaders.hpp"
#include "effects/player/resolve/resolver.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// Where slow effects are prepared. Only the editor may go on without them.
enum class Preparing { AtOnce, InBackground };

/// Why a layer, or the scene's own filters, cannot be drawn.
struct LayerFault {
    std::optional<std::size_t> layer;
    /// The value to blame, within the layer or scene, such as "params.lights.2.image".
    std::string path = "params";
    std::string cause;
    std::optional<FileType> wantedFile;  ///< Set when another file would mend it.

    [[nodiscard]] Note note() const {
        return {layer ? childPath("layers." + std::to_string(*layer), path) : path, cause};
    }
};

/// One layer's prepared effect and shaders, or the reason why they could not be prepared.
class Preparation {
public:
    /// An empty preparation, for a layer that is turned off.
    Preparation() = default;
    /// Prepares the scene's own filters.
    Preparation(const Scene& scene, Assets assets);

    /// Prepares one layer. While that goes on in the background, it takes over the effect of `before`, if
    /// there is one, and plays that.
    Preparation(Resolver& resolver, std::size_t layer, const Assets& assets, Preparing preparing,
                Preparation* before = nullptr);

    /// A copy for another player. It shares the costly parts with this one.
    [[nodiscard]] Preparation clone() const;
    /// Becomes such a copy again, in the memory that it has. Both must be of one layer of one scene.
    // NOLINTNEXTLINE(readability-make-member-function-const): it changes the effect that it owns.
    void assign(const Preparation& model) {
        if (effect_) effect_->assign(*model.effect_);
    }

    /// Takes the result of the background work, waiting for up to `patience`. Returns whether it was ready.
    bool collect(std::chrono::milliseconds patience = {});
    [[nodiscard]] bool busy() const { return pending_ != nullptr; }

    /// Null if there is nothing to play.
    [[nodiscard]] PreparedEffect* effect() const { return refusal ? nullptr : effect_.get(); }
    [[nodiscard]] const LayerShaders& shaders() const { return shared_->shaders; }
    [[nodiscard]] std::optional<LayerFault> fault() const { return refusal ? *refusal : shared_->fault; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return shared_->warnings; }

    /// Why this layer is not drawn, although its effect loaded. The player sets it for too many plays at
    /// once.
    std::shared_ptr<const LayerFault> refusal;
    /// Set if this slow layer was not prepared, because another layer has a fault.
    bool skipped = false;

private:
    struct Result {
        std::unique_ptr<PreparedEffect> effect;
        std::optional<LayerFault> fault;
        std::vector<std::string> warnings;
    };

    /// What playing never changes, so that all copies share it.
    struct Shared {
        LayerShaders shaders;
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

    /// Shaders are quick to load, so they are never loaded in the background.
    void loadShaders(const Scene& scene, std::optional<std::size_t> layer, Assets assets);
    /// The effect's fault and warnings come before those of the shaders.
    void take(Result result);

    std::unique_ptr<PreparedEffect> effect_;
    std::shared_ptr<const Shared> shared_ = std::make_shared<Shared>();
    std::unique_ptr<Pending> pending_;
};

}  // namespace arclight
