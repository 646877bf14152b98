#include "effects/player/instance.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "effects/player/registry.hpp"
#include "gfx/draw/coverage.hpp"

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

bool isLive(const std::optional<Property>& property) {
    return property && !property->axis && property->info.animatable && !property->info.prepared;
}

/// Nothing if the numbers do not suit the row.
std::optional<Value> valueFrom(std::span<const double> numbers, const Property& property) {
    const Range limits = property.info.limits;
    const auto within = [&](double number) { return number >= limits.min && number <= limits.max; };
    if (!std::ranges::all_of(numbers, within)) return std::nullopt;
    return std::visit(
        [&]<class T>(const T&) -> std::optional<Value> {
            if constexpr (std::is_arithmetic_v<T>) {
                if (numbers.size() == 1 && static_cast<double>(static_cast<T>(numbers[0])) == numbers[0])
                    return static_cast<T>(numbers[0]);
            } else if constexpr (requires { T::length(); }) {
                if (std::ssize(numbers) != T::length()) return std::nullopt;
                T value{};
                for (int i = 0; i < T::length(); ++i)
                    value[i] = static_cast<float>(numbers[static_cast<std::size_t>(i)]);
                return value;
            }
            return std::nullopt;
        },
        property.value);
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
      variant_(variant),
      player_(std::make_unique<Player>(prototype_->playerFor(mode), variant)) {
    requireDrawable(*player_);
    seek(0);
}

void Instance::steer(const Property& property, const std::optional<Value>& value) {
    // What is set before the start holds for a loop's earlier rounds too, whose glow carries into this one.
    const bool begun = seconds_ > 0 || openTick() > 0;
    player_->steer(property, value, begun ? player_->tick() : kAlways, begun ? openTick() : kAlways);
}

void Instance::set(const Override& change) {
    const std::optional<Property> property = findProperty(scene(), change.path);
    if (!property || !isLive(property)) return edit({change});
    steer(*property, readOverride(change, property->info));
}

void Instance::set(PathCache& path, std::span<const double> numbers) {
    if (const auto& graph = player_->resolver().sharedGraph(); path.graph.lock() != graph) {
        path.property = findProperty(scene(), path.path);
        path.graph = graph;
    }
    if (path.property && isLive(path.property)) {
        if (const std::optional<Value> value = valueFrom(numbers, *path.property))
            return steer(*path.property, value);
    }
    // The slow way also says what is wrong.
    std::string text = fmt::format("{}", fmt::join(numbers, ", "));
    if (path.property && path.property->info.kind == Kind::Choice && numbers.size() == 1) {
        const std::vector<std::string>& names = path.property->info.choices;
        if (numbers[0] >= 0 && numbers[0] < static_cast<double>(names.size()))
            text = names[static_cast<std::size_t>(numbers[0])];
    }
    set({path.path, text});
}

void Instance::unset(const std::string& path) {
    const std::string spelled = spellPath(scene(), {path});
    std::vector<Edit> kept = edits_;
    if (std::erase_if(kept, [&](const Edit& edit) { return isWithin(edit.spelled, spelled); }) > 0)
        rebuild(prototype_, std::move(kept));
    if (const auto property = findProperty(scene(), path); property && isLive(property))
        steer(*property, std::nullopt);
}

Property Instance::get(const std::string& path) {
    std::optional<Property> property = findProperty(scene(), path);
    if (!property || isCurve(property->info.kind))
        throw InputError(
            fmt::format("{}: it is not one number, point, colour or text", spellPath(scene(), {path})));
    property->value = player_->valueOf(*property);
    return *property;
}

void Instance::followReloads() {
    if (!prototype_->successor) return;
    std::shared_ptr<Prototype> newest = prototype_;
    while (newest->successor) newest = newest->successor;
    rebuild(newest, edits_);
}

void Instance::rebuild(std::shared_ptr<Prototype> prototype, std::vector<Edit> edits) {
    auto player = std::make_unique<Player>(prototype->playerFor(mode_), variant_);
    for (const Edit& edit : edits) {
        const Scene before = player->graph().scene;
        if (edit.art) player->assets().provide(edit.change.value, edit.type, edit.art);
        try {
            const Scene edited = withoutGuides(
                overridden(before, registeredEffects(), {&edit.change, 1}, player->reader()).scene);
            player->setScene(edited, playbackOf(edited, mode_));
            requireDrawable(*player);
        } catch (const InputError&) {
            // The artist has taken away what it was for.
            player->setScene(before, playbackOf(before, mode_));
        }
    }
    player->continueFrom(*player_);
    if (mode_ == PlayMode::Once && player->input().stoppedAt == lengthOf(scene()))
        player->input().stoppedAt = lengthOf(player->graph().scene);
    player_ = std::move(player);
    prototype_ = std::move(prototype);
    edits_ = std::move(edits);
}

Scene Instance::liveScene() {
    Scene live = scene();
    Resolver(player_->resolver()).release([](const Address&) { return true; }, live);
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
    const LoadedPreset changed = overridden(edited, registeredEffects(), {&change, 1}, player_->reader());
    // A game reads no warnings, so a change that would only earn one is refused.
    for (const Note& note : changed.warnings) {
        if (note.path == change.path) throw InputError(note.text());
    }
    return withoutGuides(changed.scene);
}

void Instance::edit(Edit edit) {
    const Override& change = edit.change;
    edit.spelled = spellPath(scene(), change);
    const Resolver before = player_->resolver();
    Resolver released = before;
    Scene edited = editedBy(change, released);
    player_->resolver() = std::move(released);
    player_->setScene(edited, playbackOf(edited, mode_));
    const Scene& old = before.graph().scene;
    if (const auto faults = player_->faults(); !faults.empty()) {
        player_->setScene(old, playbackOf(old, mode_));
        player_->resolver().inheritState(before);
        throw InputError(faults.front().note().text());
    }
    player_->invalidateTrails();
    const bool endsByItself = mode_ == PlayMode::Once && player_->input().stoppedAt == lengthOf(old);
    if (endsByItself) player_->input().stoppedAt = lengthOf(edited);

    std::erase_if(edits_, [&](const Edit& old) { return isWithin(old.spelled, edit.spelled); });
    edits_.push_back(std::move(edit));
}

void Instance::setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make) {
    const std::optional<Property> param = findProperty(scene(), path);
    if (!param || param->info.kind != Kind::File || !isPicture(param->info.fileType))
        throw InputError(fmt::format("{} is not the path of an image parameter", path));
    const TextureDataPtr art = make(param->info.fileType);
    const std::string name = fmt::format("texture:{}", fmt::ptr(art.get()));
    player_->assets().provide(name, param->info.fileType, art);
    edit({.change = {path, name}, .art = art, .type = param->info.fileType});
}

Tick Instance::nextShutter() const {
    const Tick gap = player_->tick() - shownUntil_;
    return gap > 0 && gap <= kLongestShutter ? gap : 1;
}

Tick Instance::openTick() const {
    return std::max({player_->tick(), shownUntil_ + 1, heardUntil_ + 1});
}

void Instance::strike(std::optional<glm::vec2> from, glm::vec2 to, std::optional<std::string_view> layer) {
    if (openTick() >= player_->input().stoppedAt)
        throw InputError("the instance has stopped; a seek starts it again");
    const auto onCanvas = [&](glm::vec2 point) {
        const glm::vec2 local = placement.inverse().of(point);
        if (std::abs(local.x) <= limits::kCoordinate && std::abs(local.y) <= limits::kCoordinate)
            return local;
        throw InputError(fmt::format("({}, {}) is not within {} px of the instance; place it nearer", point.x,
                                     point.y, limits::kCoordinate));
    };
    const std::optional<glm::vec2> start = from ? std::optional(onCanvas(*from)) : std::nullopt;
    const std::optional<std::size_t> named = layer ? scene().indexOf(*layer) : std::nullopt;
    if (layer && !named) throw InputError(fmt::format("no layer has the id \"{}\"", *layer));
    if (!player_->strike({.tick = openTick(), .position = onCanvas(to), .from = start}, named) && layer)
        throw InputError(fmt::format(
            "\"{}\" cannot be fired: that needs lightning or particles that wait for no trigger", *layer));
}

void Instance::moveTo(double seconds) {
    requirePlayable(seconds);
    seconds_ = seconds;
    player_->seek(tickAt(seconds), fractionAt(seconds));
}

void Instance::advance(double seconds) {
    requirePlayable(seconds);
    moveTo(seconds_ + seconds);
}

void Instance::seek(double seconds) {
    moveTo(seconds);
    player_->forgetInput();
    player_->input().stoppedAt = mode_ == PlayMode::Once ? lengthOf(scene()) : kNever;
    player_->resolver().settle();
    player_->setManual(mode_ == PlayMode::Manual);
    shownUntil_ = heardUntil_ = player_->tick() - 1;
}

void Instance::stop() {
    InputLog& input = player_->input();
    // A strike that has just been fired still lands.
    input.stoppedAt =
        std::min(input.stoppedAt, openTick() + (input.clicksIn({openTick(), openTick()}).empty() ? 0 : 1));
}

bool Instance::faded() {
    const bool waiting = mode_ == PlayMode::Manual || player_->tick() + 1 >= player_->input().stoppedAt;
    return waiting && player_->dark(nextShutter());
}

std::span<const StrikeEvent> Instance::takeStrikes(bool plays) {
    strikes_.clear();
    player_->addStrikes({std::max(heardUntil_ + 1, player_->tick() - kLongestUnheard), player_->tick()},
                        strikes_, plays);
    for (StrikeEvent& strike : strikes_) {
        strike.impact.from = placement.of(strike.impact.from);
        strike.impact.to = placement.of(strike.impact.to);
    }
    heardUntil_ = player_->tick();
    return strikes_;
}

FrameDraft& Instance::frame(const VisibleArea* visible) {
    if (player_->tick() > shownUntil_) shutter_ = nextShutter();
    shownUntil_ = player_->tick();
    return player_->frame(shutter_, visible);
}

Bounds Instance::bounds() {
    Bounds all;
    // A look that draws nothing leaves the tick open to strikes.
    for (const LayerFrame& layer : player_->geometry().layers) {
        if (layer.opacity > 0) all.add(boundsOf(layer.list));
    }
    return all.through(placement);
}

const Frame& Instance::geometry() {
    shownUntil_ = player_->tick();
    return player_->geometry();
}

}  // namespace arclight
