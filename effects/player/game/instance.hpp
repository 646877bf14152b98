#pragma once

#include "effects/player/player.hpp"
#include "effects/scene/value_edit.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

enum class PlayMode { Endless, Loop, Once, Manual };

/// A preset that has been prepared, once, for any number of instances.
class Prototype {
public:
    /// Throws InputError if a layer cannot be drawn.
    explicit Prototype(const Scene& scene);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    Player& playerFor(PlayMode mode);

    /// The version that a reload has made of it. Its instances move over when they are next used.
    std::shared_ptr<Prototype> successor;

private:
    Scene scene_;
    Player endless_;
    std::map<PlayMode, Player> others_;
};

/// A path that has been looked up. It is looked up again for a scene that is not the last one's.
struct PathCache {
    std::string text;
    Path path;
    std::weak_ptr<const SceneGraph> graph;
};

/// A preset as a game plays it: somewhere in its world, and steered by its code. Failures are InputErrors,
/// and change nothing.
class Instance {
public:
    Instance(std::shared_ptr<Prototype> prototype, PlayMode mode, std::uint32_t variant);

    /// From its canvas to the world.
    Transform placement;

    /// A value that can change live does so from now on. Any other is an edit, and holds for all time.
    void set(const std::string& path, const GivenValue& value);
    void set(PathCache& cache, const Numbers& value);
    /// Takes back what has been set at that path.
    void unset(const std::string& path);
    /// With the value that it has now.
    Property get(const std::string& path);

    /// Moves over to its prototype's newest version. Call it before anything else.
    void followReloads();

    /// Sets a file parameter to a picture that is in memory, which `make` gives in the form that it needs.
    void setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make);

    /// Between two points of the world, or from where each layer starts. With a `layer`, only that one and
    /// those in it.
    void strike(std::optional<glm::vec2> from, glm::vec2 to,
                std::optional<std::string_view> layer = std::nullopt);

    void advance(double seconds);

    /// Starts afresh there, with no stop or fired strike. What has been set keeps its newest value.
    void seek(double seconds);

    void stop();
    [[nodiscard]] bool faded();

    /// Those since the last call, in the world.
    std::span<const StrikeEvent> takeStrikes(bool plays = false);

    // As the player's.
    FrameDraft& frame(const VisibleArea* visible = nullptr);
    const Frame& geometry();

    /// In the world, around what it draws now.
    Bounds bounds();

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] const Scene& scene() const { return player_->graph().scene; }
    /// The same with the newest live values in place of the preset's.
    [[nodiscard]] Scene liveScene() const;
    [[nodiscard]] const Prototype* prototype() const { return prototype_.get(); }

private:
    /// What has been set for all time, to be set again on another version of the preset.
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
    void rebuild(std::shared_ptr<Prototype> prototype, std::vector<Edit> edits);
    void moveTo(double seconds);

    /// The ticks that the next frame will span.
    [[nodiscard]] Tick nextShutter() const;

    /// The earliest tick that a strike or a stop can still change.
    [[nodiscard]] Tick openTick() const;

    std::shared_ptr<Prototype> prototype_;
    PlayMode mode_;
    std::uint32_t variant_;
    std::unique_ptr<Player> player_;
    std::vector<Edit> edits_;
    double seconds_ = 0;
    Tick shownUntil_ = -1;
    Tick heardUntil_ = -1;
    Tick struckAt_ = kAlways;  ///< The tick of the last strike that the game has fired.
    Tick shutter_ = 1;
    std::vector<StrikeEvent> strikes_;
};

}  // namespace arclight
