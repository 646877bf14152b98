#include "effects/player/instance.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "effects/player/registry.hpp"

namespace arclight {
namespace {

/// About four months.
constexpr double kLongestPlay = 1e7;

/// Strikes that a game has left unheard for longer are dropped.
constexpr auto kLongestUnheard = static_cast<Tick>(60 * kTicksPerSecond);

/// Down to 15 fps, a flash that falls between two frames is still shown. A longer gap is a jump.
constexpr Tick kLongestShutter = 4;

Tick lengthOf(const Scene& scene) {
    return std::max<Tick>(std::llround(scene.settings.duration * kTicksPerSecond), 1);
}

Playback playbackOf(const Scene& scene, PlayMode mode) {
    return {.loop = {0, mode == PlayMode::Loop ? lengthOf(scene) : 0}};
}

void requirePlayable(double seconds) {
    if (seconds >= 0 && seconds <= kLongestPlay) return;
    throw InputError(
        fmt::format("a time of {} s is out of range; the limits are 0 to {}", seconds, kLongestPlay));
}

}  // namespace

Prototype::Prototype(const Scene& scene, Assets::Reader reader)
    : scene_(withoutGuides(scene)),
      reader_(std::move(reader)),
      endless_(scene_, {}, Preparing::AtOnce, reader_) {
    requireDrawable(endless_);
}

const Player& Prototype::playerFor(PlayMode mode) {
    if (mode != PlayMode::Loop) return endless_;
    if (looping_) return *looping_;
    Player& looping = looping_.emplace(endless_, 0);
    looping.setScene(scene_, playbackOf(scene_, mode));
    return looping;
}

Instance::Instance(std::shared_ptr<Prototype> prototype, PlayMode mode, std::uint32_t variant)
    : prototype_(std::move(prototype)), mode_(mode), player_(prototype_->playerFor(mode), variant) {
    requireDrawable(player_);
    seek(0);
}

void Instance::set(const Override& change) {
    const std::optional<Property> property = findProperty(scene(), change.path);
    if (!property || property->axis || !property->info.animatable || property->info.prepared)
        return edit(change);
    // What is set before the start holds for a loop's earlier rounds too, whose glow carries into this one.
    const bool begun = seconds_ > 0 || openTick() > 0;
    player_.steer(*property, readOverride(change, property->info), begun ? player_.tick() : kAlways,
                  begun ? openTick() : kAlways);
}

Scene Instance::liveScene() {
    Scene live = scene();
    Resolver(player_.resolver()).release([](const Address&) { return true; }, live);
    return live;
}

Scene Instance::editedBy(const Override& change, Resolver& resolver) const {
    // The edit starts from the live values that it reaches, and then takes their place.
    const std::string path = spellPath(scene(), change);
    Scene edited = scene();
    resolver.release(
        [&](const Address& address) {
            const bool renamed = address.inLayer() && path == fmt::format("layers.{}.id", address.layer);
            return renamed || overlap(path, rowPath(scene(), address));
        },
        edited);
    const LoadedPreset changed = overridden(edited, registeredEffects(), {&change, 1}, player_.reader());
    // A game reads no warnings, so a change that would only earn one is refused.
    for (const Note& note : changed.warnings) {
        if (note.path == change.path) throw InputError(note.text());
    }
    return withoutGuides(changed.scene);
}

void Instance::edit(const Override& change) {
    const Resolver before = player_.resolver();
    Resolver released = before;
    Scene edited = editedBy(change, released);
    player_.resolver() = std::move(released);
    player_.setScene(edited, playbackOf(edited, mode_));
    const Scene& old = before.graph().scene;
    if (const auto faults = player_.faults(); !faults.empty()) {
        player_.setScene(old, playbackOf(old, mode_));
        player_.resolver().inheritState(before);
        throw InputError(faults.front().note().text());
    }
    player_.invalidateTrails();
    const bool endsByItself = mode_ == PlayMode::Once && player_.input().stoppedAt == lengthOf(old);
    if (endsByItself) player_.input().stoppedAt = lengthOf(edited);

    std::map<std::string, TextureDataPtr> used;
    forEachFile(edited, [&](const std::string& name) { used.insert(art_.extract(name)); });
    art_ = std::move(used);
}

void Instance::setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make) {
    const std::optional<Property> param = findProperty(scene(), path);
    if (!param || param->info.kind != Kind::File || !isPicture(param->info.fileType))
        throw InputError(fmt::format("{} is not the path of an image parameter", path));
    const TextureDataPtr art = make(param->info.fileType);
    const std::string name = fmt::format("texture:{}", fmt::ptr(art.get()));
    player_.assets().provide(name, param->info.fileType, art);
    edit({path, name});
    art_[name] = art;
}

Tick Instance::nextShutter() const {
    const Tick gap = player_.tick() - shownUntil_;
    return gap > 0 && gap <= kLongestShutter ? gap : 1;
}

Tick Instance::openTick() const {
    return std::max({player_.tick(), shownUntil_ + 1, heardUntil_ + 1});
}

void Instance::strike(glm::vec2 from, glm::vec2 to) {
    if (openTick() >= player_.input().stoppedAt)
        throw InputError("the instance has stopped; a seek starts it again");
    const auto onCanvas = [&](glm::vec2 point) {
        const glm::vec2 local = placement.inverse().of(point);
        if (std::abs(local.x) <= limits::kCoordinate && std::abs(local.y) <= limits::kCoordinate)
            return local;
        throw InputError(fmt::format("({}, {}) is not within {} px of the instance; place it nearer", point.x,
                                     point.y, limits::kCoordinate));
    };
    player_.input().click(openTick(), onCanvas(to), onCanvas(from));
}

void Instance::moveTo(double seconds) {
    requirePlayable(seconds);
    seconds_ = seconds;
    player_.seek(tickAt(seconds), fractionAt(seconds));
}

void Instance::advance(double seconds) {
    requirePlayable(seconds);
    moveTo(seconds_ + seconds);
}

void Instance::seek(double seconds) {
    moveTo(seconds);
    player_.forgetInput();
    player_.input().stoppedAt = mode_ == PlayMode::Once ? lengthOf(scene()) : kNever;
    player_.resolver().settle();
    player_.setManual(mode_ == PlayMode::Manual);
    shownUntil_ = heardUntil_ = player_.tick() - 1;
}

void Instance::stop() {
    InputLog& input = player_.input();
    // A strike that has just been fired still lands.
    input.stoppedAt = std::min(input.stoppedAt, openTick() + (input.clicksAt(openTick()).empty() ? 0 : 1));
}

bool Instance::faded() {
    const bool waiting = mode_ == PlayMode::Manual || player_.tick() + 1 >= player_.input().stoppedAt;
    return waiting && player_.dark(nextShutter());
}

std::span<const StrikeEvent> Instance::takeStrikes() {
    strikes_.clear();
    player_.addStrikes({std::max(heardUntil_ + 1, player_.tick() - kLongestUnheard), player_.tick()},
                       strikes_);
    for (StrikeEvent& strike : strikes_) {
        strike.impact.from = placement.of(strike.impact.from);
        strike.impact.to = placement.of(strike.impact.to);
    }
    heardUntil_ = player_.tick();
    return strikes_;
}

const Frame& Instance::frame(const VisibleArea* visible) {
    if (player_.tick() > shownUntil_) shutter_ = nextShutter();
    shownUntil_ = player_.tick();
    return player_.frame(shutter_, visible);
}

const Frame& Instance::geometry() {
    shownUntil_ = player_.tick();
    return player_.geometry();
}

}  // namespace arclight
