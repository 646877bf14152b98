#include "effects/player/preparation.hpp"

#include <fmt/core.h>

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

PreparedLayer prepareLayer(const Layer& layer, const LayerContext& stage, Assets assets,
                           const std::atomic<bool>& abandoned) {
    PreparedLayer prepared;
    warnOfOpenTracks(layer, stage.loop, prepared.warnings);
    try {
        prepared.emitter =
            layer.effect->prepare({layer.params, layer.tracks, stage, assets, prepared.warnings, abandoned});
    } catch (const AssetError& error) {
        prepared.fault = blame(layer, error);
    } catch (const InputError& error) {
        prepared.fault = {.cause = error.what()};
    }
    std::ranges::move(assets.takeWarnings(), std::back_inserter(prepared.warnings));
    return prepared;
}

BackgroundPreparation::BackgroundPreparation(const Layer& layer, const LayerContext& stage,
                                             const Assets& assets)
    : result_(std::async(std::launch::async, prepareLayer, layer, stage, assets, std::cref(abandoned_))) {}

std::optional<PreparedLayer> BackgroundPreparation::take(std::chrono::milliseconds patience) {
    if (result_.wait_for(patience) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

}  // namespace arclight
