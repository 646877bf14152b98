#include "effects/player/resolve/resolver.hpp"

#include <fmt/format.h>

#include "gfx/base/error.hpp"

namespace arclight {
namespace {

/// Numbers, switches, points and colours are all added up in this form. A colour with no alpha is opaque.
glm::dvec4 widened(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return {*number, 0, 0, 1};
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return {static_cast<double>(*whole), 0, 0, 1};
    if (const auto* point = std::get_if<glm::vec2>(&value)) return {*point, 0, 1};
    if (const auto* on = std::get_if<bool>(&value)) return {*on ? 1 : 0, 0, 0, 1};
    if (const auto* rgba = std::get_if<glm::vec4>(&value)) return *rgba;
    return {std::get<glm::vec3>(value), 1};
}

Value narrowed(glm::dvec4 wide, const Channel& channel) {
    wide = glm::clamp(wide, channel.limits.min, channel.limits.max);
    switch (channel.kind) {
        case Kind::Number: return wide.x;
        case Kind::Integer: return std::int64_t{std::llround(wide.x)};
        case Kind::Switch: return wide.x >= 0.5;
        case Kind::Point2: return glm::vec2(wide);
        case Kind::Rgba: return glm::vec4(wide);
        default: return glm::vec3(wide);
    }
}

/// An override as that time's view sees it. An angle goes the short way round, as a game's angles wrap.
Value glided(const Value& set, const ParamOverrides& overrides, const Channel& channel, const Time& time) {
    if (time.overrides != OverrideView::Smooth) return set;
    const bool angle = channel.address.block == Block::Transform && channel.address.param.row == kRotationRow;
    return overrides.smoothAt(time.exact(), angle ? 360 : 0).value_or(set);
}

void requireModest(const Transform& transform, const Layer& layer) {
    if (std::max(glm::length(transform.x), glm::length(transform.y)) <= limits::kMagnification) return;
    throw InputError(fmt::format("with its groups, \"{}\" is scaled past the limit of {} times", layer.id,
                                 limits::kMagnification));
}

}  // namespace

Resolver::Resolver(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant)
    : graph_(std::move(graph)),
      clocks_(graph_, playback, variant),
      slots_(graph_->channels.size()),
      transforms_(graph_->layers.size()) {
    const auto layout = std::make_shared<Layout>();
    layout_ = layout;
    for (std::size_t i = 0; i < graph_->layers.size(); ++i) {
        const LayerTransform& transform = graph_->scene.layers[i].transform;
        const LayerChannels& channels = graph_->layers[i];
        const bool remote = channels.remoteness && channelAt(*channels.remoteness).constant != Value(0.0);
        layout->layers.push_back(
            {.channels = channels, .moved = remote || transform != LayerTransform{.pivot = transform.pivot}});
    }
    listed_.resize(slots_.size());
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (channelAt(slot).animated()) list(slot, *layout);
    }
}

void Resolver::list(std::size_t slot, Layout& layout) {
    listed_[slot] = true;
    const Address& address = channelAt(slot).address;
    if (address.block == Block::Post) layout.post.push_back(slot);
    if (address.inShader()) layout.shaded.push_back(slot);
    if (address.block == Block::Transform || channelAt(slot).role == Role::Remoteness)
        layout.layers[address.layer].moved = true;
    if (address.block != Block::Params) return;
    layout.layers[address.layer].varying.push_back(address.param);
    layout.layers[address.layer].varyingSlots.push_back(slot);
}

template <class Work>
Resolver::Stamp Resolver::stamped(const Query& query, Work work) {
    const bool outer = std::exchange(unsteady_, query.time.overrides == OverrideView::Preset);
    work();
    const bool steady = !unsteady_;
    unsteady_ = outer || !steady;
    return {version_, steady, query.time, query.id()};
}

void Resolver::workOut(std::size_t index, const Query& query) {
    const Channel& channel = channelAt(index);
    Slot& slot = slots_[index];
    slot.stamp = stamped(query, [&] {
        if (channel.track != nullptr || channel.wiggle != nullptr || !slot.overrides.steady())
            unsteady_ = true;
        const Value* set =
            slot.overrides.at(query.time, query.birth != nullptr ? query.birth->click : Birth::kUnclicked);
        const Value value = set != nullptr               ? glided(*set, slot.overrides, channel, query.time)
                            : channel.binding != nullptr ? boundValue(channel, query)
                                                         : ownValue(channel, query);
        glm::dvec4 sum = widened(value);
        if (channel.wiggle != nullptr) sum += glm::dvec4(noiseOf(channel, query), 0) * channel.wiggle->amount;
        slot.latest = channel.optional && isUnset(value) ? value : narrowed(sum, channel);
    });
}

Value Resolver::ownValue(const Channel& channel, const Query& query) const {
    if (channel.track == nullptr) return channel.constant;
    const Time time = clocks_.timeFor(channel.layer(), query.play, query.time);
    return channel.track->valueAt(time.tick - time.repeat - clocks_.originOf(channel.layer(), query.play),
                                  time.fraction);
}

glm::vec3 Resolver::noiseOf(const Channel& channel, const Query& query) const {
    const LayerContext context = clocks_.contextOf(channel.layer(), query.play);
    const Random random = (channel.planned ? context.planned : context.random)
                              .fork("wiggle")
                              .fork(streamKeyOf(channel.wiggle->path));
    const Time time = clocks_.timeFor(channel.layer(), query.play, query.time);
    const bool point = isPoint(channel.kind);
    const int axes = channel.kind == Kind::Point2 ? 2 : point || isColor(channel.kind) ? 3 : 1;
    glm::vec3 noise(0);
    for (int axis = 0; axis < axes; ++axis)
        noise[axis] = context.noise(random.fork(axis), time, channel.wiggle->rate);
    // A point strays no further on a diagonal.
    return point ? noise / std::max(glm::length(noise), 1.0f) : noise;
}

Query Resolver::steppedFor(const Channel& channel, const Query& query) const {
    const std::optional<std::size_t> layer = channel.layer();
    if (!layer || graph_->tree.nodes[*layer].longestStep == 0 || query.time.overrides == OverrideView::Smooth)
        return query;
    const Pace pace = clocks_.paceOf(layer, query.play);
    Time time = pace.toReal({clocks_.step(*layer, query.play, pace.toOwn(query.time).tick)});
    time.repeat = query.time.repeat;
    time.overrides = query.time.overrides;
    return {time, query.play, query.work, query.birth};
}

Query Resolver::forSourceOf(const Channel& channel, const Query& query) const {
    const Channel& source = channelAt(channel.source);
    if (!channel.latched()) return steppedFor(source, query);
    const Firing* firing = clocks_.firingFor(channel.layer(), query.play);
    if (firing == nullptr) firing = query.play.outermost();
    const Birth* birth = firing != nullptr ? &firing->birth : query.birth;
    if (birth == nullptr) return steppedFor(source, query);
    const Tick repeat = birth->tick - clocks_.playback().loop.wrap(birth->tick);
    return steppedFor(
        source,
        {{birth->tick, repeat, birth->fraction, OverrideView::Latched}, query.play, query.work, birth});
}

Value Resolver::boundValue(const Channel& channel, const Query& query) {
    const Binding& binding = *channel.binding;
    const Query theirs = forSourceOf(channel, query);
    Value value = valueOf(channel.source, theirs);
    if (channel.axis) value = widened(value)[*channel.axis];
    if (!binding.curve.empty()) value = sample(binding.curve, widened(value).x);
    if (channel.viaCanvas) value = placed(channel, value, query, theirs);
    const glm::dvec4 sum =
        widened(value) + glm::dvec4(binding.offset ? glm::dvec3(widened(*binding.offset)) : glm::dvec3(0), 0);
    // It is clamped once its wiggle has been added.
    return isNumber(channel.kind) ? Value(sum.x) : Value(glm::vec4(sum));
}

std::optional<Orbit> Resolver::orbitOf(const Channel& point, const Query& query) {
    if (point.kind != Kind::Point3) return std::nullopt;
    const std::vector<std::size_t>& rows = layout_->layers[point.address.layer].channels.camera;
    if (rows.empty()) return std::nullopt;
    Orbit orbit;
    for (std::size_t row = 0; row < rows.size(); ++row)
        orbitTable().write(orbit, {row}, valueOf(rows[row], query));
    return orbit;
}

Value Resolver::placed(const Channel& channel, const Value& point, const Query& query, const Query& theirs) {
    const glm::vec2 canvas = graph_->scene.settings.canvas;
    const Channel& source = channelAt(channel.source);
    std::optional<glm::vec2> flat = glm::vec2(widened(point));
    if (const auto orbit = orbitOf(source, theirs))
        flat = Camera(*orbit, canvas).project(glm::vec3(widened(point)));
    if (!flat) return ownValue(channel, query);

    const glm::vec2 onCanvas = toCanvas(graph_->spaceOf(source), theirs).of(*flat);
    const glm::vec2 local = fromCanvas(toCanvas(graph_->spaceOf(channel), query), onCanvas);
    const std::optional<Orbit> orbit = orbitOf(channel, query);
    if (!orbit) return local;
    return Camera(*orbit, canvas).unproject(local, glm::vec3(widened(ownValue(channel, query))));
}

Transform Resolver::recessionOf(std::size_t layer, const Transform& outer, const Query& query) {
    const LayerSlots& slots = layout_->layers[layer];
    const std::optional<std::size_t> channel = slots.channels.remoteness;
    const auto remoteness = static_cast<float>(channel ? std::get<double>(valueOf(*channel, query)) : 0);
    if (remoteness == 0) return {};
    glm::vec2 horizon = glm::vec2(graph_->scene.settings.canvas) * glm::vec2(0.5f, 1);
    if (const std::optional<std::size_t> sky = slots.channels.horizon) {
        const Query theirs = steppedFor(channelAt(*sky), query);
        horizon = toCanvas(channelAt(*sky).layer(), theirs).of(std::get<glm::vec2>(valueOf(*sky, theirs)));
    }
    // A triggered layer stays on the point that fired it.
    const glm::vec2 centre =
        graph_->tree.nodes[layer].trigger ? transforms_[layer].pivot : fromCanvas(outer, horizon);
    return Transform{.origin = centre} * Transform::scaling(scaleAtRemoteness(remoteness)) *
           Transform{.origin = -centre};
}

Transform Resolver::toCanvas(std::optional<std::size_t> layer, const Query& query) {
    if (!layer) return {};
    const Transform outer = toCanvas(graph_->tree.nodes[*layer].parent, query);
    const Firing* firing = query.play.firingOf(layer);
    if (graph_->tree.nodes[*layer].trigger) unsteady_ = true;
    const LayerSlots& slots = layout_->layers[*layer];
    if (!slots.moved && firing == nullptr) return outer;

    query.work.spend(WorkBudget::kValue);
    OwnTransform& own = transforms_[*layer];
    if (!holds(own.stamp, query)) {
        own.stamp = stamped(query, [&] {
            LayerTransform rows;
            for (std::size_t row = 0; row < kTransformRows; ++row)
                transformTable().write(rows, {row}, valueOf(slots.channels.transform[row], query));
            own.matrix = rows.matrix();
            own.pivot = rows.pivot;
        });
    }
    Transform whole = outer * own.matrix;
    if (slots.channels.remoteness) whole = whole * recessionOf(*layer, outer, query);
    if (firing != nullptr) whole.origin += firing->point - outer.of(own.pivot);
    requireModest(whole, graph_->scene.layers[*layer]);
    return whole;
}

float Resolver::opacityOf(std::size_t layer, const Query& query) {
    const auto own =
        static_cast<float>(std::get<double>(valueOf(layout_->layers[layer].channels.opacity, query)));
    const std::optional<std::size_t> parent = graph_->tree.nodes[layer].parent;
    return parent ? own * opacityOf(*parent, query) : own;
}

double Resolver::strengthOf(std::size_t layer, const Query& query) {
    std::optional<double> sum;
    for (const std::size_t slot : layout_->layers[layer].varyingSlots) {
        if (channelAt(slot).role == Role::Brightness)
            sum = sum.value_or(0) + std::get<double>(valueOf(slot, query));
    }
    return opacityOf(layer, query) * sum.value_or(1);
}

Post Resolver::postAt(const Query& query) {
    Post post = graph_->scene.post;
    for (const std::size_t slot : layout_->post)
        postTable().write(post, channelAt(slot).address.param, valueOf(slot, query));
    for (Glow* glow : {&post.inner, &post.middle, &post.outer})
        glow->color = hueTurned(glow->color, graph_->scene.settings.hue);
    if (post.grain > 0)
        post.grainSeed = static_cast<int>(clocks_.playback().loop.wrap(query.time.tick) % (1 << 20));
    return post;
}

void Resolver::fill(ShaderCall& call, const ShaderValues& values, const Address& owner, const Query& query) {
    for (std::size_t row = 0; row < values.schema().size(); ++row) {
        const ParamInfo& info = values.schema()[row];
        if (info.animatable) call.values[row] = widened(limited(info, values.record.values[row]));
    }
    query.work.spend(layout_->shaded.size());
    for (const std::size_t slot : layout_->shaded) {
        Address address = channelAt(slot).address;
        const std::size_t row = std::exchange(address.param.row, owner.param.row);
        if (address == owner) call.values[row] = widened(valueOf(slot, query));
    }
    const float hue = owner.inLayer() ? graph_->tree.nodes[owner.layer].hue : graph_->scene.settings.hue;
    for (std::size_t row = 0; row < values.schema().size(); ++row) {
        if (isColor(values.schema()[row].kind))
            call.values[row] = {hueTurned(call.values[row], hue), call.values[row].a};
    }
}

std::optional<std::size_t> Resolver::find(const Address& address) const {
    if (const auto known = graph_->find(address)) return known;
    const auto added = layout_->addedSlots.find(address);
    return added != layout_->addedSlots.end() ? std::optional(added->second) : std::nullopt;
}

std::size_t Resolver::listedSlotFor(const Property& property) {
    const std::optional<std::size_t> known = find(property.address);
    // An input is read only by bindings, which the layout lists already.
    if (known && property.address.block == Block::Inputs) listed_[*known] = true;
    if (known && listed_[*known]) return *known;

    const std::size_t slot = known.value_or(slots_.size());
    const auto copy = std::make_shared<Layout>(*layout_);
    layout_ = copy;
    Layout& layout = *copy;
    if (!known) {
        slots_.emplace_back();
        layout.addedSlots.emplace(property.address, slot);
        layout.addedChannels.emplace_back(property);
        listed_.push_back(false);
    }
    if (!known && property.address.block == Block::Params) {
        LayerChannels& channels = layout.layers[property.address.layer].channels;
        channels.upstreamOf(Rows::All).push_back(slot);
        if (property.info.integrated) channels.upstreamOf(Rows::Integrated).push_back(slot);
    }
    list(slot, layout);
    return slot;
}

Value Resolver::read(const Property& property, const Query& query) {
    const std::optional<std::size_t> slot = find(property.address);
    return slot ? valueOf(*slot, query) : property.value;
}

bool Resolver::set(const Property& property, const std::optional<Value>& value,
                   const ParamOverrides::Moment& moment) {
    const std::optional<std::size_t> known = find(property.address);
    const Value* newest = known ? slots_[*known].overrides.newest() : nullptr;
    if (newest != nullptr ? *newest == value : !value) return false;
    const std::size_t slot = listedSlotFor(property);
    slots_[slot].overrides.set(value, moment);
    if (moment.tick == kAlways) ++epoch_;
    ++version_;
    return true;
}

void Resolver::settle() {
    for (Slot& slot : slots_) slot.overrides.settle();
    ++version_;
    ++epoch_;
}

void Resolver::inheritState(const Resolver& before) {
    const Scene& old = before.graph_->scene;
    const Scene& scene = graph_->scene;
    fixedUntil = before.fixedUntil;
    epoch_ = std::max(epoch_, before.epoch_) + 1;
    version_ = std::max(version_, before.version_) + 1;
    for (std::size_t i = 0; i < before.slots_.size(); ++i) {
        const Slot& slot = before.slots_[i];
        const Channel& channel = before.channelAt(i);
        // One that has been given back stays listed, as an effect may still hold the game's value.
        if (!before.listed_[i] || (slot.overrides.empty() && channel.animated())) continue;
        Address address = channel.address;
        const std::string oldPath = rowPath(old, address);
        if (address.inLayer()) {
            const auto layer = scene.indexOf(old.layers[address.layer].id);
            if (!layer || scene.layers[*layer].effect != old.layers[address.layer].effect) continue;
            address.layer = *layer;
        }
        // Inputs and a shader's values may have moved to other rows.
        std::string_view path = oldPath;
        takeLayer(old, path);
        const auto property =
            address.inLayer() && !address.inShader()
                ? propertyAt(scene, address)
                : findProperty(
                      scene, address.inLayer() ? fmt::format("layers.{}.{}", address.layer, path) : oldPath);
        if (!property || property->info.kind != channel.kind) continue;
        const std::size_t own = listedSlotFor(*property);
        slots_[own].overrides = slot.overrides;
    }
}

void Resolver::storeNewest(const AddressFilter& picks, Scene& scene) const {
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const Value* newest = slots_[i].overrides.newest();
        if (newest != nullptr && picks(channelAt(i).address)) store(scene, channelAt(i).address, *newest);
    }
}

void Resolver::release(const AddressFilter& picks) {
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (slots_[i].overrides.empty() || !picks(channelAt(i).address)) continue;
        slots_[i].overrides = {};
        ++version_;
        ++epoch_;
    }
}

}  // namespace arclight
