#include "effects/player/preparation.hpp"

#include <fmt/core.h>

#include "effects/player/resolver.hpp"

namespace arclight {
namespace {

LayerFault blame(Layer layer, const AssetError& error) {
    LayerFault fault{.cause = error.what()};
    forEachLeaf(
        layer.effect->schema, layer.params,
        [&](const std::string& path, const ParamInfo& param, const Value& value) {
            if (fault.wantedFile || param.kind != Kind::File || std::get<std::string>(value) != error.name)
                return;
            fault.param = path;
            fault.wantedFile = param.fileType;
        });
    return fault;
}

void warnOfOpenTracks(const Layer& layer, const Loop& loop, std::vector<std::string>& warnings) {
    for (const Track& track : layer.tracks) {
        if (!loop || track.valueAt(loop.start) == track.valueAt(loop.end())) continue;
        warnings.push_back(fmt::format(
            "the track \"{}\" does not close the loop: it ends on another value than it starts with",
            track.path));
    }
}

}  // namespace

PreparedLayer prepareLayer(const Layer& layer, const LayerContext& context, Assets assets,
                           const std::atomic<bool>& abandoned) {
    PreparedLayer prepared;
    warnOfOpenTracks(layer, context.loop, prepared.warnings);
    try {
        Resolver resolver(layer);
        WorkBudget work;
        const InputLog input;
        const EvalContext now{.layer = context, .params = resolver, .input = input, .work = work};
        prepared.effect = layer.effect->prepare({layer.params, now, assets, prepared.warnings, abandoned});
    } catch (const AssetError& error) {
        prepared.fault = blame(layer, error);
    } catch (const InputError& error) {
        prepared.fault = {.cause = error.what()};
    }
    std::ranges::move(assets.takeWarnings(), std::back_inserter(prepared.warnings));
    return prepared;
}

BackgroundPreparation::BackgroundPreparation(const Layer& layer, const LayerContext& context,
                                             const Assets& assets)
    : result_(std::async(std::launch::async, prepareLayer, layer, context, assets, std::cref(abandoned_))) {}

std::optional<PreparedLayer> BackgroundPreparation::take(std::chrono::milliseconds patience) {
    if (result_.wait_for(patience) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

}  // namespace arclight
