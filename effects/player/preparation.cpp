#include "effects/player/preparation.hpp"

#include "effects/kit/params/hue.hpp"
#include "effects/player/resolve/layer_params.hpp"
#include "gfx/base/platform.hpp"

namespace arclight {
namespace {

/// An edit that needs no slow work done again is ready within this, and so shows on the next frame.
constexpr std::chrono::milliseconds kQuickPreparation{10};

LayerFault blame(Layer layer, const AssetError& error) {
    LayerFault fault{.cause = error.what()};
    forEachLeaf(
        layer.effect->schema, layer.params,
        [&](const std::string& path, const ParamInfo& param, const Value& value) {
            if (fault.wantedFile || param.kind != Kind::File || std::get<std::string>(value) != error.name)
                return;
            fault.path = childPath("params", path);
            fault.wantedFile = param.fileType;
        });
    return fault;
}

}  // namespace

void Preparation::loadShaders(const Scene& scene, std::optional<std::size_t> layer, Assets assets) {
    Shared shared;
    try {
        shared.shaders = LayerShaders(scene, layer, assets, shared.warnings);
    } catch (const LayerShaders::Error& error) {
        shared.fault = {layer, error.path, error.what(), error.wantedFile};
    }
    std::ranges::move(assets.takeWarnings(), std::back_inserter(shared.warnings));
    shared_ = std::make_shared<Shared>(std::move(shared));
}

void Preparation::take(Result result) {
    effect_ = std::move(result.effect);
    std::ranges::copy(warnings(), std::back_inserter(result.warnings));
    shared_ = std::make_shared<Shared>(
        Shared{shaders(), result.fault ? result.fault : shared_->fault, std::move(result.warnings)});
}

Preparation::Preparation(const Scene& scene, Assets assets) {
    loadShaders(scene, std::nullopt, std::move(assets));
}

Preparation::Preparation(Resolver& resolver, std::size_t layer, const Assets& assets, Preparing preparing,
                         Preparation* before) {
    loadShaders(resolver.graph().scene, layer, assets);
    if (preparing == Preparing::AtOnce && shared_->fault) return;
    if (!kHasThreads || preparing == Preparing::AtOnce ||
        !resolver.graph().scene.layers[layer].effect->info.slow) {
        take(prepare(resolver, layer, assets, preparing, false));
        return;
    }
    pending_ = std::make_unique<Pending>();
    pending_->result =
        std::async(std::launch::async, [resolver, layer, assets, &abandoned = pending_->abandoned]() mutable {
            return prepare(resolver, layer, assets, Preparing::InBackground, abandoned);
        });
    if (!collect(kQuickPreparation) && before != nullptr) effect_ = std::move(before->effect_);
}

Preparation::Result Preparation::prepare(Resolver& resolver, std::size_t layer, Assets assets,
                                         Preparing preparing, const std::atomic<bool>& abandoned) {
    const Layer& source = resolver.graph().scene.layers[layer];
    LayerContext context = resolver.clocks().contextOf(layer, kOnlyPlay);
    context.random = context.planned;
    if (resolver.graph().tree.nodes[layer].root) context.loop = {};
    Result result;
    try {
        WorkBudget work;
        LayerParams params(resolver, layer, kOnlyPlay, work, LayerParams::Use::Preparing);
        const EvalContext now{.layer = context, .params = params, .work = work};
        const Record values = withHueTurned(source.effect->schema, source.params, context.hue);
        result.effect = source.effect->prepare({values, now, assets, result.warnings, abandoned,
                                                preparing == Preparing::InBackground,
                                                resolver.graph().tree.nodes[layer].isFollowed});
    } catch (const AssetError& error) {
        result.fault = blame(source, error);
    } catch (const InputError& error) {
        result.fault = {.cause = error.what()};
    }
    std::ranges::move(assets.takeWarnings(), std::back_inserter(result.warnings));
    return result;
}

Preparation Preparation::clone() const {
    Preparation copy;
    copy.refusal = refusal;
    copy.shared_ = shared_;
    if (effect_) copy.effect_ = effect_->clone();
    return copy;
}

bool Preparation::collect(std::chrono::milliseconds patience) {
    if (!kHasThreads || !busy() || pending_->result.wait_for(patience) != std::future_status::ready)
        return false;
    take(pending_->result.get());
    pending_.reset();
    return true;
}

}  // namespace arclight
