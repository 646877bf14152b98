#include <fmt/format.h>

#include "app/document/edits/tree_edits.hpp"
#include "app/editor/gallery/thumbnails.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

/// With the layers turned off that cannot affect that one, which spares preparing them.
Scene withoutBystanders(Scene scene, std::size_t index) {
    const LayerTree tree(scene);
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const auto waitsForIt = [&](const LayerNode& node) { return node.trigger == i || node.named == i; };
        scene.layers[i].settings.enabled &= tree.isIn(i, index) || scene.layers[i].effect->info.isGroup() ||
                                            std::ranges::any_of(tree.nodes, waitsForIt);
    }
    return scene;
}

}  // namespace

void Variations::makeTakes(const Scene& scene, const Layer& layer) {
    constexpr int kTakes = 9;
    constexpr int kVariations = 1'000'000;
    original_ = layer;
    takes_.clear();
    const std::size_t index = scene.indexOf(layer.id).value_or(0);
    Scene varied = withoutBystanders(scene, index);
    for (int i = 1; i <= kTakes; ++i) {
        const int number = round_ * kTakes + i;
        Layer take = nudging_ ? nudged(layer, amount_, Random(scene.settings.seed).fork(number)) : layer;
        if (!nudging_) take.settings.variation = (layer.settings.variation + number) % kVariations;
        take.settings.enabled = true;
        varied.layers[index] = take;
        takes_.emplace_back(varied, index);
    }
}

bool Variations::draw(Scene& scene, Selection& selection, Renderer& renderer) {
    Layer* layer = selection.layer();
    open &= layer != nullptr && !isLocked(scene, layer->id);
    if (!open) original_.reset();
    if (layer == nullptr || !beginDialog("Variations", open, {52, 0})) return false;

    bool stale = original_ != *layer;
    if (litButton("By seed", !nudging_, "The same settings, other random shapes"))
        stale |= std::exchange(nudging_, false);
    ImGui::SameLine(0, em(0.1f));
    if (litButton("By nudging", nudging_, "The same shapes, with numbers and colours changed"))
        stale |= !std::exchange(nudging_, true);
    if (nudging_) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(9));
        stale |= ImGui::DragFloat("##amount", &amount_, 0.005f, 0.05f, 1, "Amount %.2f",
                                  ImGuiSliderFlags_AlwaysClamp);
    }
    ImGui::SameLine();
    if (button("Nine more")) {
        ++round_;
        stale = true;
    }
    ImGui::SameLine();
    ImGui::TextDisabled("Click one to adopt it.");
    if (stale) makeTakes(scene, *layer);

    const float width =
        std::floor((ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    bool mayRender = true;
    for (std::size_t i = 0; i < takes_.size(); ++i) {
        if (i % 3 > 0) ImGui::SameLine();
        if (!takes_[i].draw(fmt::format("take {}", i + 1), {width, std::floor(width * 9 / 16)}, renderer,
                            mayRender))
            continue;
        *layer = *findLayer(takes_[i].scene(), layer->id);
        open = false;
    }
    ImGui::End();
    return !mayRender;
}

}  // namespace arclight::editor
