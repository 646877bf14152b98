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

Preparation::Shaders::Shaders(const Scene& scene, std::optional<std::size_t> layer, Assets assets) {
    try {
        loaded = LayerShaders(scene, layer, assets, warnings);
    } catch (const LayerShaders::Error& error) {
        fault = {layer, error.path, error.what(), error.wantedFile};
    }
    std::ranges::move(assets.takeWarnings(), std::back_inserter(warnings));
}

Preparation::Preparation(const Scene& scene, Assets assets)
    : shaders_(scene, std::nullopt, std::move(assets)) {}

Preparation::Preparation(Resolver& resolver, std::size_t layer, const Assets& assets, Preparing preparing,
                         Preparation* before)
    : shaders_(resolver.graph().scene, layer, assets) {
    if (preparing == Preparing::AtOnce && shaders_.fault) return;
    if (!kHasThreads || preparing == Preparing::AtOnce ||
        !resolver.graph().scene.layers[layer].effect->info.slow) {
        result_ = prepare(resolver, layer, assets, preparing, false);
        return;
    }
    pending_ = std::make_unique<Pending>();
    pending_->result =
        std::async(std::launch::async, [resolver, layer, assets, &abandoned = pending_->abandoned]() mutable {
            return prepare(resolver, layer, assets, Preparing::InBackground, abandoned);
        });
    if (!collect(kQuickPreparation) && before != nullptr) result_.effect = std::move(before->result_.effect);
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
    copy.shaders_ = shaders_;
    copy.result_ = {result_.effect ? result_.effect->clone() : nullptr, result_.fault, result_.warnings};
    return copy;
}

std::vector<std::string> Preparation::warnings() const {
    std::vector<std::string> all = result_.warnings;
    all.insert(all.end(), shaders_.warnings.begin(), shaders_.warnings.end());
    return all;
}

bool Preparation::collect(std::chrono::milliseconds patience) {
    if (!kHasThreads || !busy() || pending_->result.wait_for(patience) != std::future_status::ready)
        return false;
    result_ = pending_->result.get();
    pending_.reset();
    return true;
}

}  // namespace arclight
