#include "effects/player/player.hpp"

#include <fmt/core.h>

#include "effects/scene/preset/names.hpp"

namespace arclight {
namespace {

LayerContext contextOf(const Layer& layer, const SceneSettings& scene, const Playback& playback) {
    LayerContext context{.canvas = scene.canvas,
                         .random = Random(scene.seed).fork(layer.id),
                         .start = tickAt(layer.settings.start),
                         .loop = playback.loop};
    if (layer.settings.variation != 0)
        context.random = context.random.fork("variation").fork(layer.settings.variation);
    context.planned = context.random;
    if (context.start == 0) context.start = -playback.preroll;
    if (layer.settings.end > 0) context.end = tickAt(layer.settings.end);
    return context;
}

std::vector<Note> brokenReferences(const Scene& scene) {
    std::vector<std::string> ids;
    for (const Layer& layer : scene.layers) {
        if (layer.effect->info.lightning) ids.push_back(layer.id);
    }
    std::vector<Note> notes;
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        Layer follower = scene.layers[i];
        forEachLayerReference(follower, [&](const std::string& id) {
            if (id.empty() || std::ranges::count(ids, id) > 0) return;
            notes.push_back({fmt::format("layers.{}", i),
                             fmt::format("no lightning layer has the id \"{}\"; {}", abridged(id),
                                         ids.empty() ? "add one" : suggestName(ids, id))});
        });
    }
    return notes;
}

}  // namespace

Player::Player(const Player& model, std::uint32_t variant)
    : preparing_(model.preparing_),
      variant_(variant),
      reader_(model.reader_),
      assets_(model.assets_),
      brokenReferences_(model.brokenReferences_),
      folder_(model.folder_),
      settings_(model.settings_),
      playback_(model.playback_),
      frame_{.canvas = model.frame_.canvas, .post = model.frame_.post} {
    for (const auto& layer : model.layers_)
        layers_.emplace_back(std::make_unique<LayerPlayer>(*layer, input_, work_))->vary(variant);
}

void Player::forgetFiles() {
    assets_ = Assets(folder_, reader_);
    layers_.clear();
}

void Player::setScene(const Scene& scene, const Playback& playback) {
    const bool sameContext = scene.settings == settings_ && playback == playback_ && scene.folder == folder_;
    const bool sameColor = scene.post.color == frame_.post.color;
    if (scene.folder != folder_) assets_ = Assets(scene.folder, reader_);
    folder_ = scene.folder;
    settings_ = scene.settings;
    playback_ = playback;
    frame_.canvas = scene.settings.canvas;
    frame_.post = scene.post;
    brokenReferences_ = brokenReferences(scene);

    // The old layers live until the new ones are made, which keeps the images they share decoded.
    auto old = std::exchange(layers_, {});
    for (const Layer& layer : scene.layers) {
        const auto same =
            std::ranges::find_if(old, [&](const auto& held) { return held && held->layer() == layer; });
        if (sameContext && same != old.end()) {
            layers_.push_back(std::move(*same));
            if (!sameColor) layers_.back()->invalidate();
        } else {
            layers_.push_back(std::make_unique<LayerPlayer>(layer, contextOf(layer, settings_, playback),
                                                            assets_, input_, work_, preparing_));
            layers_.back()->vary(variant_);
            for (const auto& before : old) {
                if (before && before->layer().id == layer.id) layers_.back()->inheritState(*before);
            }
        }
    }
}

bool Player::busy() const {
    return std::ranges::any_of(layers_, &LayerPlayer::busy);
}

bool Player::collect() {
    return std::ranges::count_if(layers_, [](const auto& layer) { return layer->collect(); }) > 0;
}

void Player::advance(double seconds) {
    if (seconds > 0) seconds_ += std::min(seconds, kLongestStep);
}

void Player::click(glm::vec2 position) {
    forgetInputAfter(tick() + 1);
    input_.click(tick() + 1, position);
}

void Player::movePointer(std::optional<glm::vec2> position) {
    if (input_.pointerAt(tick() + 1) == position) return;
    forgetInputAfter(tick() + 1);
    input_.movePointer(tick() + 1, position);
}

void Player::forgetInput() {
    forgetInputAfter(std::numeric_limits<Tick>::min());
}

void Player::forgetInputAfter(Tick tick) {
    // A trail has already drawn `tick` if the player has gone back since its last frame.
    if (input_.forgetAfter(tick) || frame_.tick >= tick) {
        for (const auto& layer : layers_) layer->invalidate();
    }
}

NamedStrokes Player::namedBy(const Layer& layer, Tick shutter) {
    for (std::size_t row = 0; row < layer.effect->schema.size(); ++row) {
        if (!layer.effect->schema[row].namesLayer) continue;
        for (const auto& other : layers_) {
            if (other->layer().id == std::get<std::string>(layer.params.values[row]))
                return other->strokesAt(frame_.tick, shutter);
        }
    }
    return {};
}

const Frame& Player::emit(bool useTrails, Tick shutter) {
    work_ = {};
    frame_.tick = tick();
    frame_.layers.resize(layers_.size());
    for (LayerFrame& layer : frame_.layers) layer.list.clear();
    FrameRequest request{frame_.tick, shutter, useTrails};
    occluders_.clear();
    for (const bool readers : {false, true}) {
        if (readers) request.occluders = occluders_;
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (layers_[i]->layer().effect->info.readsOccluders != readers) continue;
            LayerFrame& out = frame_.layers[i];
            request.named = namedBy(layers_[i]->layer(), shutter);
            layers_[i]->emit(request, out);
            request.segmentBudget -= out.list.segmentsMade();
            if (readers) continue;
            for (const Sprite& occluder : out.list.occluders)
                occluders_.emplace_back(occluder).opacity *= out.opacity;
        }
    }
    return frame_;
}

std::vector<LayerFault> Player::faults() const {
    std::vector<LayerFault> faults;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (auto fault = layers_[i]->fault()) {
            fault->layer = i;
            faults.push_back(*fault);
        }
    }
    return faults;
}

void requireDrawable(const Player& player) {
    if (const auto faults = player.faults(); !faults.empty()) throw InputError(faults.front().note().text());
}

std::vector<Note> Player::warnings() const {
    std::vector<Note> notes = brokenReferences_;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        for (const std::string& warning : layers_[i]->warnings())
            notes.push_back({fmt::format("layers.{}", i), warning});
    }
    return notes;
}

}  // namespace arclight
