#include "effects/player/game/instance.hpp"

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/tessellate/coverage.hpp"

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
    return {.loop = {0, mode == PlayMode::Loop ? lengthOf(scene) : 0}, .manual = mode == PlayMode::Manual};
}

void requirePlayable(double seconds) {
    if (seconds >= 0 && seconds <= kLongestPlay) return;
    throw InputError(
        fmt::format("a time of {} s is out of range; the limits are 0 to {}", seconds, kLongestPlay));
}

std::string overrideText(const GivenValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    std::vector<std::string> numbers;
    for (const double number : std::get<Numbers>(value).all()) numbers.push_back(fmt::format("{}", number));
    return joined(numbers, ", ");
}

/// For a change that no single value can make, such as new keyframes or another shader.
Scene readAgainWith(const Scene& scene, const Path& path, const GivenValue& value) {
    const Override change{path.text, overrideText(value)};
    return overridden(scene, {&change, 1}).scene;
}

}  // namespace

Prototype::Prototype(const Scene& scene)
    : scene_(withoutGuides(scene)), endless_(scene_), skins_(scene.skins.size()) {
    requireDrawable(endless_);
}

Player& Prototype::playerFor(PlayMode mode) {
    if (mode == PlayMode::Endless || mode == PlayMode::Once) return endless_;
    const auto [entry, added] = others_.try_emplace(mode, endless_, 0);
    if (added) entry->second.setScene(scene_, playbackOf(scene_, mode));
    return entry->second;
}

const std::shared_ptr<Prototype>& Prototype::ofSkin(std::string_view name) {
    const Skin& skin = skinNamed(scene_, name);
    std::shared_ptr<Prototype>& prototype = skins_[static_cast<std::size_t>(&skin - scene_.skins.data())];
    if (!prototype) prototype = std::make_shared<Prototype>(withSkin(scene_, skin).scene);
    return prototype;
}

Bounds Prototype::reachOf(PlayMode mode) {
    // The other modes never come to an end, or round to their start.
    if (mode != PlayMode::Once && mode != PlayMode::Loop) return Bounds::everywhere();
    const auto held = lock();
    auto found = reaches_.find(mode);
    if (found == reaches_.end())
        found = reaches_.try_emplace(mode, playerFor(mode), lengthOf(scene_), mode == PlayMode::Once).first;
    return found->second.bounds();
}

std::unique_ptr<Player> Prototype::takeSpare(PlayMode mode) {
    for (std::unique_ptr<Player>& spare : spares_[static_cast<std::size_t>(mode)]) {
        if (spare) return std::move(spare);
    }
    return nullptr;
}

std::unique_ptr<Player> Prototype::lend(PlayMode mode, std::uint32_t variant) {
    std::unique_ptr<Player> player = takeSpare(mode);
    if (!player) return std::make_unique<Player>(playerFor(mode), variant);
    player->restart(playerFor(mode), variant);
    return player;
}

std::unique_ptr<Player> Prototype::lendCopy(PlayMode mode, const Player& original) {
    // One that has been edited plays another scene than the spares do.
    std::unique_ptr<Player> player =
        &original.graph() == &playerFor(mode).graph() ? takeSpare(mode) : nullptr;
    if (!player) player = std::make_unique<Player>(original, 0);
    player->copyFrom(original);
    return player;
}

void Prototype::takeBack(PlayMode mode, std::unique_ptr<Player> player) noexcept {
    // One that has been edited plays another scene.
    if (&player->graph() != &playerFor(mode).graph()) return;
    auto& spares = spares_[static_cast<std::size_t>(mode)];
    if (const auto free = std::ranges::find_if(spares, std::logical_not()); free != spares.end())
        *free = std::move(player);
}

Instance::Instance(std::shared_ptr<Prototype> prototype, PlayMode mode, std::uint32_t variant)
    : preset_(prototype),
      prototype_(std::move(prototype)),
      mode_(mode),
      variant_(variant),
      player_(prototype_->lend(mode, variant)) {
    constexpr std::size_t kUsualStrikes = 8;
    strikes_.reserve(kUsualStrikes);
    requireDrawable(*player_);
    seek(0);
}

Instance::Instance(const Instance& original)
    : placement_(original.placement_),
      preset_(original.preset_),
      skin_(original.skin_),
      prototype_(original.prototype_),
      mode_(original.mode_),
      variant_(original.variant_),
      player_(prototype_->lendCopy(mode_, *original.player_)),
      edits_(original.edits_),
      seconds_(original.seconds_),
      shownUntil_(original.shownUntil_),
      heardUntil_(original.heardUntil_),
      struckAt_(original.struckAt_),
      shutter_(original.shutter_),
      altered_(original.altered_) {}

void Instance::place(const Transform& toWorld) {
    placement_ = toWorld;
    player_->place(toWorld);
}

void Instance::steer(const Property& property, const std::optional<Value>& value) {
    altered_ = true;
    // What is set before the start holds for a loop's earlier rounds too, whose glow carries into this one.
    const bool begun = seconds_ > 0 || openTick() > 0;
    player_->steer(property, value, begun ? player_->tick() : kAlways, begun ? openTick() : kAlways);
}

void Instance::set(const std::string& path, const GivenValue& value) {
    const Path parsed = parsePath(scene(), path);
    if (!parsed.property || !parsed.property->isLive()) return edit(parsed, {path, value});
    steer(*parsed.property, readGiven(value, *parsed.property, path));
}

void Instance::set(PathCache& cache, const Numbers& value) {
    if (cache.graph.lock().get() != &player_->graph()) {
        cache.path = parsePath(scene(), cache.text);
        cache.graph = player_->graph().weak_from_this();
    }
    const std::optional<Property>& property = cache.path.property;
    if (!property || !property->isLive()) return set(cache.text, value);
    steer(*property, readGiven(value, *property, cache.text));
}

void Instance::unset(const std::string& path) {
    const std::string spelled = parsePath(scene(), path).text;
    std::vector<Edit> kept = edits_;
    if (std::erase_if(kept, [&](const Edit& edit) { return isWithin(edit.spelled, spelled); }) > 0)
        rebuild(prototype_, std::move(kept));
    // The rebuild may have given the path another meaning.
    if (const auto property = findProperty(scene(), path); property && property->isLive())
        steer(*property, std::nullopt);
}

Property Instance::get(const std::string& path) {
    std::optional<Property> property = parsePath(scene(), path).property;
    if (!property || isCurve(property->info.kind))
        throw InputError(fmt::format("{}: it is not one number, point, colour or text", path));
    property->value = player_->valueOf(*property);
    return *property;
}

void Instance::setSkin(std::string_view name) {
    const std::shared_ptr<Prototype> before = prototype_;
    const std::shared_ptr<Prototype>& wanted = name.empty() ? preset_ : preset_->ofSkin(name);
    // A game may set a skin on every instance that it makes, so the player is kept for the next of those.
    if (wanted != before) before->takeBack(mode_, rebuild(wanted, edits_));
    skin_ = name;
}

void Instance::followReloads() {
    if (!preset_->successor) return;
    std::shared_ptr<Prototype> newest = preset_;
    while (newest->successor) newest = newest->successor;
    const auto held = newest->lock();
    std::shared_ptr<Prototype> skinned;
    try {
        skinned = skin_.empty() ? newest : newest->ofSkin(skin_);
    } catch (const InputError&) {
        skinned =
            newest;  // The artist has taken the skin away, or broken it. A later reload may bring it back.
    }
    rebuild(skinned, edits_);
    preset_ = newest;
}

std::unique_ptr<Player> Instance::rebuild(std::shared_ptr<Prototype> prototype, std::vector<Edit> edits) {
    const auto held = prototype->lock();
    std::unique_ptr<Player> player = prototype->lend(mode_, variant_);
    for (const Edit& edit : edits) {
        try {
            apply(parsePath(player->graph().scene, edit.path), edit, *player);
        } catch (const InputError&) {
            continue;  // The artist has taken away what it was for.
        }
    }
    player->continueFrom(*player_);
    if (mode_ == PlayMode::Once && player->stoppedAt() == lengthOf(scene()))
        player->stopAt(lengthOf(player->graph().scene));
    prototype_ = std::move(prototype);
    edits_ = std::move(edits);
    return std::exchange(player_, std::move(player));
}

Scene Instance::liveScene() const {
    return player_->liveScene([](const Address&) { return true; });
}

void Instance::apply(const Path& path, const Edit& edit, Player& player) const {
    // The edit starts from the live values that it reaches, and then takes their place.
    const auto reached = [&](const Address& address) {
        const bool renamed =
            path.steps.back() == "id" && address.inLayer() && address.layer == path.address.layer;
        return renamed || overlap(path.text, rowPath(player.graph().scene, address));
    };
    Scene edited = player.liveScene(reached);
    if (namesPlainValue(path)) {
        setValue(edited, parsePath(edited, path.text), edit.value);
    } else {
        edited = readAgainWith(edited, path, edit.value);
    }
    // A game reads no warnings, so a change that would only earn one is refused.
    if (const std::vector<Note> notes = keysThatWin(edited, path); !notes.empty())
        throw InputError(notes.front().text());
    if (edit.art) player.provide(std::get<std::string>(edit.value), edit.type, edit.art);
    const Playback playback = playbackOf(edited, mode_);
    player.amend(withoutGuides(std::move(edited)), playback, reached);
}

void Instance::edit(const Path& path, Edit edit) {
    const bool endsByItself = mode_ == PlayMode::Once && player_->stoppedAt() == lengthOf(scene());
    apply(path, edit, *player_);
    if (endsByItself) player_->stopAt(lengthOf(scene()));
    altered_ = true;
    edit.spelled = path.text;
    std::erase_if(edits_, [&](const Edit& old) { return isWithin(old.spelled, edit.spelled); });
    edits_.push_back(std::move(edit));
}

void Instance::setArt(const std::string& path, const std::function<TextureDataPtr(FileType)>& make) {
    const std::optional<Property> param = findProperty(scene(), path);
    if (!param || param->info.kind != Kind::File || !isPicture(param->info.fileType))
        throw InputError(fmt::format("{} is not the path of an image parameter", path));
    const TextureDataPtr art = make(param->info.fileType);
    const std::string name = fmt::format("texture:{}", fmt::ptr(art.get()));
    edit(parsePath(scene(), path), {.path = path, .value = name, .art = art, .type = param->info.fileType});
}

Tick Instance::nextShutter() const {
    const Tick gap = player_->tick() - shownUntil_;
    return gap > 0 && gap <= kLongestShutter ? gap : 1;
}

Tick Instance::openTick() const {
    return std::max({player_->tick(), shownUntil_ + 1, heardUntil_ + 1});
}

void Instance::strike(std::optional<glm::vec2> from, glm::vec2 to, std::optional<std::string_view> layer) {
    if (openTick() >= player_->stoppedAt())
        throw InputError("the instance has stopped; a seek starts it again");
    const auto onCanvas = [&](glm::vec2 point) {
        const glm::vec2 local = placement_.inverse().of(point);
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
    struckAt_ = openTick();
    altered_ = true;
}

void Instance::moveTo(double seconds) {
    requirePlayable(seconds);
    seconds_ = seconds;
    player_->seek(tickAt(seconds), fractionAt(seconds));
}

void Instance::advance(double seconds) {
    requirePlayable(seconds);
    moveTo(seconds_ + seconds);
    player_->travel();
}

void Instance::seek(double seconds) {
    moveTo(seconds);
    player_->forgetInput();
    player_->stopAt(mode_ == PlayMode::Once ? lengthOf(scene()) : kNever);
    struckAt_ = kAlways;
    shownUntil_ = heardUntil_ = player_->tick() - 1;
}

void Instance::stop() {
    // A strike that has just been fired still lands.
    player_->stopAt(std::min(player_->stoppedAt(), std::max(openTick(), struckAt_ + 1)));
}

bool Instance::faded() {
    const bool waiting = mode_ == PlayMode::Manual || player_->tick() + 1 >= player_->stoppedAt();
    if (!waiting || !player_->dark(nextShutter())) return false;
    // A game destroys an instance that has faded, and would never hear a marker that is still to come.
    constexpr auto kLongestWait = static_cast<Tick>(10 * kTicksPerSecond);
    return !player_->hasMarkers({player_->tick() + 1, player_->tick() + kLongestWait});
}

std::span<const StrikeEvent> Instance::takeStrikes(bool cues) {
    strikes_.clear();
    const TickRange range{std::max(heardUntil_ + 1, player_->tick() - kLongestUnheard), player_->tick()};
    cues ? player_->addCues(range, strikes_) : player_->addStrikes(range, strikes_);
    for (StrikeEvent& strike : strikes_) {
        strike.impact.from = placement_.of(strike.impact.from);
        strike.impact.to = placement_.of(strike.impact.to);
    }
    heardUntil_ = player_->tick();
    return strikes_;
}

void Instance::markShown() {
    if (player_->tick() > shownUntil_) shutter_ = nextShutter();
    shownUntil_ = player_->tick();
    player_->arrive(true);
}

bool Instance::skipsFrame(const VisibleArea& visible) {
    // What has been left in the world may be anywhere. The canvas is tried first, so that a preset's reach is
    // worked out only if it can help.
    if (altered_ || !player_->graph().inWorld.empty() ||
        visible.shows({{0, 0}, prototype_->scene().settings.canvas}) ||
        visible.shows(prototype_->reachOf(mode_)))
        return false;
    markShown();
    return true;
}

FrameDraft& Instance::frameInto(FrameDraft& out, const VisibleArea* visible,
                                std::span<const std::size_t> picks) {
    markShown();
    return player_->frameInto(out, shutter_, visible, picks);
}

Bounds Instance::bounds() {
    Bounds all;
    player_->arrive(false);
    // A look that draws nothing leaves the tick open to strikes.
    for (const LayerFrame& layer : player_->geometry().layers) {
        if (layer.seen && layer.opacity > 0) all.add(boundsOf(layer.list));
    }
    return all.through(placement_);
}

const Frame& Instance::geometry() {
    shownUntil_ = player_->tick();
    player_->arrive(true);
    return player_->geometry();
}

}  // namespace arclight
