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
    : prototype_(std::move(prototype)),
      mode_(mode),
      scene_(prototype_->scene()),
      player_(prototype_->playerFor(mode), variant) {
    requireDrawable(player_);
    seek(0);
}

void Instance::set(const Override& change) {
    if (const auto live = asLiveChange(scene_, change)) {
        player_.layers()[live->layer]->steer(*live, player_.tick(), openTick());
    } else {
        edit(change);
    }
}

Scene Instance::liveScene() {
    Scene live = scene_;
    for (std::size_t i = 0; i < live.layers.size(); ++i)
        live.layers[i] = player_.layers()[i]->steeredLayer([](std::string_view) { return true; });
    return live;
}

void Instance::edit(const Override& change) {
    // The edit starts from the live values that it reaches, and then takes their place.
    const auto reachedIn = [&](std::size_t layer) {
        return [&, layer](std::string_view key) { return editReaches(scene_, change.path, layer, key); };
    };
    Scene edited = scene_;
    for (std::size_t i = 0; i < edited.layers.size(); ++i)
        edited.layers[i] = player_.layers()[i]->steeredLayer(reachedIn(i));
    // A game reads no warnings, so a change that would only earn one is refused.
    const std::string text = writePreset(edited);
    const LoadedPreset changed = readPreset(text, registeredEffects(), {&change, 1});
    for (const Note& note : changed.warnings) {
        if (note.path == change.path) throw InputError(note.text());
    }
    edited = withoutGuides(changed.scene);
    edited.folder = scene_.folder;
    player_.setScene(edited, playbackOf(edited, mode_));
    if (const auto faults = player_.faults(); !faults.empty()) {
        player_.setScene(scene_, playbackOf(scene_, mode_));
        throw InputError(faults.front().note().text());
    }
    for (std::size_t i = 0; i < edited.layers.size(); ++i) player_.layers()[i]->releaseSteering(reachedIn(i));
    const bool endsByItself = mode_ == PlayMode::Once && player_.input().stoppedAt == lengthOf(scene_);
    if (endsByItself) player_.input().stoppedAt = lengthOf(edited);
    scene_ = std::move(edited);

    std::map<std::string, TextureDataPtr> used;
    forEachFile(scene_, [&](const std::string& name) { used.insert(art_.extract(name)); });
    art_ = std::move(used);
}

void Instance::setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make) {
    const ParamInfo* param = paramAt(scene_, path);
    if (param == nullptr || param->kind != Kind::File || param->fileType == FileType::Font)
        throw InputError(fmt::format("{} is not the path of an image parameter", path));
    const TextureDataPtr art = make(param->fileType);
    const std::string name = fmt::format("texture:{}", fmt::ptr(art.get()));
    player_.assets().provide(name, param->fileType, art);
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
    player_.seek(tickAt(seconds));
}

void Instance::advance(double seconds) {
    requirePlayable(seconds);
    moveTo(seconds_ + seconds);
}

void Instance::seek(double seconds) {
    moveTo(seconds);
    player_.forgetInput();
    player_.input().stoppedAt = mode_ == PlayMode::Once ? lengthOf(scene_) : InputLog().stoppedAt;
    for (const auto& layer : player_.layers()) {
        layer->settleSteering();
        layer->manual = mode_ == PlayMode::Manual;
    }
    shownUntil_ = heardUntil_ = player_.tick() - 1;
}

void Instance::stop() {
    InputLog& input = player_.input();
    // A strike that has just been fired still lands.
    input.stoppedAt = std::min(input.stoppedAt, openTick() + (input.clicksAt(openTick()).empty() ? 0 : 1));
}

bool Instance::faded() {
    const bool waiting = mode_ == PlayMode::Manual || player_.tick() + 1 >= player_.input().stoppedAt;
    return waiting && std::ranges::all_of(player_.layers(), [&](const auto& layer) {
               return layer->darkFrom(player_.tick(), nextShutter());
           });
}

std::span<const StrikeEvent> Instance::takeStrikes() {
    strikes_.clear();
    for (Tick tick = std::max(heardUntil_ + 1, player_.tick() - kLongestUnheard); tick <= player_.tick();
         ++tick) {
        for (std::size_t layer = 0; layer < player_.layers().size(); ++layer) {
            for (const auto& [from, to, strength, arrived] : player_.layers()[layer]->impactsAt(tick))
                strikes_.push_back({tick, layer, {placement.of(from), placement.of(to), strength}});
        }
    }
    heardUntil_ = player_.tick();
    return strikes_;
}

const Frame& Instance::frame() {
    if (player_.tick() > shownUntil_) shutter_ = nextShutter();
    shownUntil_ = player_.tick();
    return player_.frame(shutter_);
}

const Frame& Instance::geometry() {
    shownUntil_ = player_.tick();
    return player_.geometry();
}

}  // namespace arclight
