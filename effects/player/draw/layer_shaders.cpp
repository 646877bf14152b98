#include "effects/player/draw/layer_shaders.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace arclight {
namespace {

/// A waveform rests half way up, and a spectrum at 0.
TextureDataPtr silence(Shader::Input::Type type) {
    constexpr int kSamples = 256;
    const glm::uint16 level = type == Shader::Input::Type::Waveform ? 32768 : 0;
    return TextureData::fromImage(DeepImage({kSamples, 2}, Rgba16(level, level, level, 65535)));
}

}  // namespace

LayerShaders::Loaded LayerShaders::load(const ShaderValues& values, const std::string& prefix, Assets& assets,
                                        std::vector<std::string>& warnings) {
    const ShaderFile& file = *values.shader;
    std::string blamed = childPath(prefix, "file");
    if (!file.program)
        throw Error(blamed, file.fault, file.missing ? std::optional(FileType::Shader) : std::nullopt);
    warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());

    const std::vector<Shader::Input>& inputs = file.program->inputs;
    Loaded loaded{.program = file.program, .images = std::vector<TextureDataPtr>(inputs.size())};
    std::optional<FileType> wanted;
    try {
        for (const ShaderFile::Import& import : file.imports)
            loaded.images[import.input] = assets.image(file.beside(import.path), FileType::DataImage);
        wanted = FileType::Image;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (inputs[i].type > Shader::Input::Type::Image) loaded.images[i] = silence(inputs[i].type);
            if (i >= file.schema.size() || !inputs[i].isPicture()) continue;
            blamed = fmt::format("{}.values.{}", prefix, inputs[i].name);
            loaded.images[i] = assets.image(std::get<std::string>(values.record.values[i]));
        }
    } catch (const AssetError& error) {
        throw Error(blamed, error.what(), wanted);
    }
    return loaded;
}

LayerShaders::LayerShaders(const Scene& scene, std::optional<std::size_t> layer, Assets& assets,
                           std::vector<std::string>& warnings) {
    if (layer && scene.layers[*layer].values.shader)
        generator_.push_back(load(scene.layers[*layer].values, "params", assets, warnings));

    const std::vector<Filter>& filters = layer ? scene.layers[*layer].filters : scene.filters;
    for (std::size_t i = 0; i < filters.size(); ++i) {
        if (!filters[i].enabled || !filters[i].values.shader) continue;
        filters_.emplace_back(load(filters[i].values, fmt::format("filters.{}", i), assets, warnings))
            .filter = i;
        if (!filters_.back().program->filtered)
            warnings.push_back(fmt::format("{} has no image input, so as a filter it replaces the picture",
                                           filters[i].file));
    }
}

ShaderCall LayerShaders::call(const Loaded& loaded, const ShaderValues& values, const Address& address,
                              const Caller& caller) {
    const auto& [resolver, layer, query, player] = caller;
    const Clocks& clocks = resolver.clocks();
    const Scene& scene = resolver.graph().scene;
    const Time time = clocks.timeFor(layer, query.play, query.time);
    const Random owner = Random(reinterpret_cast<std::uintptr_t>(player))
                             .fork(streamKeyOf(layer ? std::string_view(scene.layers[*layer].id) : ""));

    ShaderCall out{.shader = loaded.program.get(),
                   .id = owner.fork(static_cast<std::uint64_t>(address.block))
                             .fork(address.param.item)
                             .fork(query.play.id())
                             .bits(),
                   .step = time.tick,
                   .tick = time.tick - time.repeat - clocks.originOf(layer, query.play),
                   .fraction = time.fraction,
                   .loop = clocks.contextOf(layer, query.play).loop.length,
                   .canvas = scene.settings.canvas,
                   .toCanvas = resolver.toCanvas(layer, query)};
    resolver.fill(out, values, address, query);
    std::ranges::transform(loaded.images, out.images.begin(),
                           [](const TextureDataPtr& art) { return art.get(); });
    return out;
}

std::optional<ShaderCall> LayerShaders::callGenerator(const Caller& caller) const {
    if (generator_.empty() || !caller.layer) return std::nullopt;
    return call(generator_.front(), caller.resolver.graph().scene.layers[*caller.layer].values,
                {Block::Values, *caller.layer}, caller);
}

void LayerShaders::callFilters(const Caller& caller, std::vector<ShaderCall>& out) const {
    const Scene& scene = caller.resolver.graph().scene;
    const std::vector<Filter>& filters = caller.layer ? scene.layers[*caller.layer].filters : scene.filters;
    out.resize(filters_.size());
    for (std::size_t i = 0; i < filters_.size(); ++i) {
        const std::size_t filter = filters_[i].filter;
        const Address address{caller.layer ? Block::FilterValues : Block::SceneFilterValues,
                              caller.layer.value_or(0),
                              {.item = filter}};
        out[i] = call(filters_[i], filters[filter].values, address, caller);
    }
}

void LayerShaders::addNeeds(DrawNeeds& out) const {
    for (const std::vector<Loaded>* all : {&generator_, &filters_}) {
        for (const Loaded& loaded : *all) {
            out.shaders.push_back(loaded.program.get());
            out.art.insert(out.art.end(), loaded.images.begin(), loaded.images.end());
        }
    }
}

bool LayerShaders::hasHistory() const {
    const auto has = [](const Loaded& loaded) { return loaded.program->hasHistory(); };
    return std::ranges::any_of(generator_, has) || std::ranges::any_of(filters_, has);
}

}  // namespace arclight
