#pragma once

#include <map>

#include "effects/player/player.hpp"
#include "gfx/draw/transform.hpp"

namespace arclight {

enum class PlayMode { Endless, Loop, Once, Manual };

/// A preset that has been prepared, once, for any number of instances.
class Prototype {
public:
    /// Throws InputError if a layer cannot be drawn.
    Prototype(const Scene& scene, Assets::Reader reader);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    const Player& playerFor(PlayMode mode);
    DrawNeeds needs() { return endless_.needs(); }

private:
    Scene scene_;
    Assets::Reader reader_;
    Player endless_;
    std::optional<Player> looping_;
};

/// A preset as a game plays it: somewhere in its world, and steered by its code. Failures are InputErrors,
/// and change nothing.
class Instance {
public:
    Instance(std::shared_ptr<Prototype> prototype, PlayMode mode, std::uint32_t variant);

    /// From its canvas to the world.
    Transform placement;

    /// A value that can change live does so from now on. Any other is an edit, and holds for all time.
    void set(const Override& change);

    /// Sets a file parameter to a picture that is in memory, which `make` gives in the form that it needs.
    void setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make);

    /// Between two points of the world.
    void strike(glm::vec2 from, glm::vec2 to);

    void advance(double seconds);

    /// Starts afresh there, with no stop or fired strike. What has been set keeps its newest value.
    void seek(double seconds);

    void stop();
    [[nodiscard]] bool faded();

    /// Those since the last call, in the world.
    std::span<const StrikeEvent> takeStrikes();

    // As the player's.
    const Frame& frame(const VisibleArea* visible = nullptr);
    const Frame& geometry();

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Scene& scene() const { return player_.graph().scene; }
    /// The same with the newest live values in place of the preset's.
    [[nodiscard]] Scene liveScene();
    [[nodiscard]] const Prototype* prototype() const { return prototype_.get(); }

private:
    void edit(const Override& change);
    [[nodiscard]] Scene editedBy(const Override& change, Resolver& resolver) const;
    void moveTo(double seconds);

    /// The ticks that the next frame will span.
    [[nodiscard]] Tick nextShutter() const;

    /// The earliest tick that a strike or a stop can still change.
    [[nodiscard]] Tick openTick() const;

    std::shared_ptr<Prototype> prototype_;
    PlayMode mode_;
    Player player_;
    std::map<std::string, TextureDataPtr> art_;  ///< The game's pictures that the scene still uses, by name.
    double seconds_ = 0;
    Tick shownUntil_ = -1;
    Tick heardUntil_ = -1;
    Tick shutter_ = 1;
    std::vector<StrikeEvent> strikes_;
};

}  // namespace arclight
