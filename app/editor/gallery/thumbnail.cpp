#include <glm/common.hpp>

#include "app/editor/gallery/thumbnails.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "app/export/plan.hpp"

namespace arclight::editor {
namespace {

/// Of a few moments, the one with the most lightning; of equals, the first.
Tick brightTick(Player& player, std::size_t solo) {
    Survey survey(player);
    const Tick start =
        survey.spaceOf(solo, survey.firstPlay(solo, tickAt(player.graph().scene.settings.duration)), 0).start;
    const auto lightAt = [&](Tick tick) {
        player.seek(start + tick);
        double light = 0;
        for (const LayerFrame& layer : player.geometry().layers) {
            for (const Stroke& stroke : layer.list.strokes())
                light += stroke.look.brightness * static_cast<double>(stroke.count);
        }
        return light;
    };
    return start + std::ranges::max({Tick{4}, Tick{13}, Tick{20}, Tick{64}, Tick{100}}, {}, lightAt);
}

}  // namespace

void Thumbnail::render(glm::ivec2 pixels, Renderer& renderer, bool playing) try {
    const bool fresh = !player_;
    Playback playback;
    if (solo_) playback.solos = {scene_.layers[*solo_].id};
    if (fresh) player_ = std::make_unique<Player>(scene_, playback, Preparing::InBackground);
    player_->collect();
    if (player_->busy()) return;

    if (display_.output() == nullptr) {
        OutputSettings pixelArt = outputSettingsOf(scene_);
        pixelArt.size = pixels / 2 + 1;
        const bool blocky = !pixelArt.palette.empty();
        display_.fit(scene_.settings.canvas, blocky ? pixelArt : OutputSettings{.size = pixels});
        display_.output()->picture().texture().setBlocky(blocky);
        still_ = solo_ ? brightTick(*player_, *solo_) : tickAt(scene_.settings.poster);
    }
    if (playing && !fresh) {
        player_->advance(ImGui::GetIO().DeltaTime);
        if (player_->tick() >= tickAt(scene_.settings.duration)) player_->seek(0);
    } else {
        player_->seek(still_);
    }
    display_.draw(renderer, player_->frame(), {});
    if (!playing) player_.reset();
} catch (const InputError&) {
    // One that passes a limit stays blank.
    if (display_.output() == nullptr) display_.fit(pixels, {.size = pixels});
    player_.reset();
}

bool Thumbnail::draw(const std::string& name, glm::vec2 size, Renderer& renderer, bool& mayRender) {
    const bool pressed = ImGui::InvisibleButton(name.c_str(), toImGui(glm::max(size, 1.0f)));
    const bool playing = ImGui::IsItemHovered();
    if (playing || ((display_.output() == nullptr || player_) && ImGui::IsItemVisible() && mayRender)) {
        mayRender = false;
        render(glm::max(size * ImGui::GetIO().DisplayFramebufferScale.x, 1.0f), renderer, playing);
    }
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled(low, high, IM_COL32_BLACK);
    if (display_.output() != nullptr) {
        drawTexture(display_.output()->picture().texture(), toVector(low), toVector(high));
        nameWidget(name);
    }
    if (ImGui::IsItemHovered()) ImGui::GetWindowDrawList()->AddRect(low, high, kAccent, 0, 0, em(0.15f));
    return pressed;
}

}  // namespace arclight::editor
