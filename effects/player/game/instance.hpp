#pragma once

#include <mutex>

#include "effects/player/game/reach.hpp"
#include "effects/player/player.hpp"
#include "effects/scene/value_edit.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// How an instance plays: for ever, in a loop of the scene's duration, once for that duration, or with only
/// the strikes that the game fires.
enum class PlayMode { Endless, Loop, Once, Manual };

/// A preset that has been prepared, once, for any number of instances.
class Prototype {
public:
    /// Throws InputError if a layer cannot be drawn.
    explicit Prototype(const Scene& scene);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    Player& playerFor(PlayMode mode);
    /// The prototype of one of its skins, which is prepared on first use. Throws InputError if there is no
    /// such skin, or it cannot be drawn.
    const std::shared_ptr<Prototype>& ofSkin(std::string_view name);
    /// A box around all that an instance can draw while the game changes nothing in it. It may be everywhere.
    Bounds reachOf(PlayMode mode);
    /// A new player for an instance, at time 0. It is made in the memory of an old one, if there is any.
    std::unique_ptr<Player> lend(PlayMode mode, std::uint32_t variant);
    /// A snapshot of an instance's player, made in the same way.
    std::unique_ptr<Player> lendCopy(PlayMode mode, const Player& original);
    /// Takes a player that an instance has done with, and may keep it for the next.
    void takeBack(PlayMode mode, std::unique_ptr<Player> player) noexcept;

    /// The prototype that a reload has replaced this one with. Instances move to it when they are next used.
    std::shared_ptr<Prototype> successor;

    /// Instances may be played on several threads. They hold this while they use what the prototype shares.
    [[nodiscard]] std::unique_lock<std::recursive_mutex> lock() { return std::unique_lock(mutex_); }

private:
    /// Null if there is none.
    std::unique_ptr<Player> takeSpare(PlayMode mode);

    std::recursive_mutex mutex_;
    Scene scene_;
    Player endless_;
    std::map<PlayMode, Player> others_;
    std::map<PlayMode, Reach> reaches_;
    std::vector<std::shared_ptr<Prototype>>
        skins_;  ///< In the order of the scene's. Null until they are used.
    /// By mode. A few are enough for a game that makes new instances as its old ones end.
    std::array<std::array<std::unique_ptr<Player>, 16>, 4> spares_;
};

/// A path with the result of looking it up. It is looked up again whenever it is used with another scene
/// graph.
struct PathCache {
    std::string text;
    Path path;
    std::weak_ptr<const SceneGraph> graph;
};

/// One copy of a preset in a game: it has a place in the world, and the game's code steers it. A call that
/// fails throws InputError, and changes nothing.
class Instance {
public:
    Instance(std::shared_ptr<Prototype> prototype, PlayMode mode, std::uint32_t variant);
    /// A snapshot. It plays on exactly as the original would, and neither affects the other.
    explicit Instance(const Instance& original);
    Instance& operator=(const Instance&) = delete;
    ~Instance() { prototype_->takeBack(mode_, std::move(player_)); }

    /// From its canvas to the world.
    [[nodiscard]] const Transform& placement() const { return placement_; }
    void place(const Transform& toWorld);

    /// A live value (see Property::isLive) changes from the current tick on. Setting any other value is an
    /// edit, which applies to all time.
    void set(const std::string& path, const GivenValue& value);
    void set(PathCache& cache, const Numbers& value);
    /// Takes back what has been set at that path.
    void unset(const std::string& path);
    /// Plays on in one of the preset's skins, or with an empty name in none. What has been set still holds.
    void setSkin(std::string_view name);
    /// The property at that path, with its current value.
    Property get(const std::string& path);

    /// Moves over to its prototype's newest version. Call it before anything else.
    void followReloads();

    /// Sets an image parameter to a picture in memory. `make` is given the parameter's FileType, and returns
    /// the picture.
    void setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make);

    /// Fires a strike between two points of the world. With no `from`, each layer uses its own start. With a
    /// `layer`, only that layer and the layers inside it are fired.
    void strike(std::optional<glm::vec2> from, glm::vec2 to,
                std::optional<std::string_view> layer = std::nullopt);

    void advance(double seconds);

    /// Restarts at that time, and forgets any stop, fired strikes and earlier places. Each value that has
    /// been set keeps its newest value.
    void seek(double seconds);

    void stop();
    [[nodiscard]] bool faded();

    /// The strikes since the last call, in world coordinates. `cues` adds the plays that have begun, and
    /// the markers.
    std::span<const StrikeEvent> takeStrikes(bool cues = false);

    /// Returns true, and counts the frame as shown, if nothing that the instance can draw is in that area. It
    /// looks at no layer, and may return false although nothing shows.
    bool skipsFrame(const VisibleArea& visible);
    // See Player::frameInto and Player::geometry.
    FrameDraft& frameInto(FrameDraft& out, const VisibleArea* visible = nullptr,
                          std::span<const std::size_t> picks = {});
    const Frame& geometry();

    /// The bounds of what it currently draws, in world coordinates.
    Bounds bounds();

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Scene& scene() const { return player_->graph().scene; }
    /// The scene with the newest overrides in place of the preset's values.
    [[nodiscard]] Scene liveScene() const;
    [[nodiscard]] const Prototype* prototype() const { return prototype_.get(); }

private:
    /// A change that applies to all time. It is kept so that it can be made again after a reload.
    struct Edit {
        std::string path;  ///< As the game typed it.
        GivenValue value;
        std::string spelled;  ///< See Path::text.
        TextureDataPtr art;
        FileType type = FileType::Image;
    };

    void steer(const Property& property, const std::optional<Value>& value);
    void edit(const Path& path, Edit edit);
    void apply(const Path& path, const Edit& edit, Player& player) const;
    /// Returns the player that it had before.
    std::unique_ptr<Player> rebuild(std::shared_ptr<Prototype> prototype, std::vector<Edit> edits);
    void moveTo(double seconds);
    void markShown();

    /// The ticks that the next frame will span.
    [[nodiscard]] Tick nextShutter() const;

    /// The earliest tick that a strike or a stop can still change.
    [[nodiscard]] Tick openTick() const;

    Transform placement_;
    std::shared_ptr<Prototype> preset_;
    std::string skin_;
    std::shared_ptr<Prototype> prototype_;  ///< `preset_`, or that of its skin.
    PlayMode mode_;
    std::uint32_t variant_;
    std::unique_ptr<Player> player_;
    std::vector<Edit> edits_;
    double seconds_ = 0;
    Tick shownUntil_ = -1;
    Tick heardUntil_ = -1;
    Tick struckAt_ = kAlways;  ///< The tick of the last strike that the game has fired.
    Tick shutter_ = 1;
    bool altered_ = false;  ///< Set once the game has set a value or fired a strike.
    std::vector<StrikeEvent> strikes_;
};

}  // namespace arclight
