
#include "app/document/edits/layer_edits.hpp"
#include "app/document/search.hpp"
#include "app/editor/gallery/thumbnails.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {

void Gallery::load() {
    std::vector<Card> old = std::exchange(cards_, {});
    for (LibraryEntry& entry : readLibrary(files_.preferences.recentFiles)) {
        // A picture that has been rendered is kept.
        const auto same = std::ranges::find_if(old, [&](const Card& card) {
            return entry.file.empty() && card.entry.file.empty() && card.entry.name == entry.name;
        });
        Thumbnail thumbnail = same != old.end() ? std::move(same->thumbnail) : Thumbnail(entry.scene);
        cards_.push_back({std::move(entry), std::move(thumbnail)});
    }
}

void Gallery::drawCategories() {
    std::vector<std::string> categories{"All"};
    for (const Card& card : cards_) {
        if (card.entry.category != categories.back() && !card.entry.file.has_filename())
            categories.push_back(card.entry.category);
    }
    categories.insert(categories.end(), {kOwnPresetsCategory, kOwnLayersCategory});
    ImGui::BeginChild("categories", {em(7.5f), 0});
    for (const std::string& category : categories) {
        const std::string own = category == categories.front() ? "" : category;
        ImGui::PushStyleColor(ImGuiCol_Header, kAccentFill);
        if (ImGui::Selectable(category.c_str(), category_ == own, 0, {0, em(1.2f)})) category_ = own;
        ImGui::PopStyleColor();
        nameWidget("category " + category);
    }
    ImGui::EndChild();
}

void Gallery::drawCard(Card& card, float width, bool& mayRender) {
    const LibraryEntry& entry = card.entry;
    ImGui::BeginGroup();
    const bool clicked =
        card.thumbnail.draw(entry.name, {width, std::floor(width * 9 / 16)}, renderer_, mayRender);
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    drawFitted(entry.name, corner + glm::vec2(0, em(0.15f)), width - em(3.6f), kTextColor);
    ImGui::SetCursorScreenPos({corner.x + width - em(3.3f), corner.y});
    const bool adding = ImGui::Button("+ Add", {em(3.3f), 0});
    nameWidget("add " + entry.name);
    hint("Add its layers to your scene");
    const ImVec2 text = ImGui::GetCursorScreenPos();
    const ImVec4 room(text.x, text.y, text.x + width, text.y + em(3));
    const std::string about = entry.file.empty() ? entry.scene.settings.description : toText(entry.file);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, text, kDimColor, about.c_str(), nullptr, width, &room);
    ImGui::Dummy({width, em(3)});
    hint(about);
    ImGui::EndGroup();

    open &= !clicked && !adding;
    if (adding || (clicked && entry.category == kOwnLayersCategory)) {
        actions_.nextFrame = [this, scene = entry.scene] { selection_.select(addLayersOf(scene_, scene)); };
    } else if (clicked && entry.file.empty()) {
        files_.keepingWork([this, name = entry.name] { files_.show(Document::openBuiltIn(name)); });
    } else if (clicked) {
        files_.openPresetFile(entry.file);
    }
}

bool Gallery::draw() {
    if (!beginDialog("Gallery", open, {76, 42})) return false;
    if (ImGui::IsWindowAppearing()) load();
    searchField("Search the gallery", search_, em(20));
    ImGui::SameLine(0, em(1));
    ImGui::TextDisabled("Point at a picture to play it, and click to open it.");
    drawCategories();
    ImGui::SameLine();
    ImGui::BeginChild("cards", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const float gap = em(0.7f);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(static_cast<int>(room / em(16)), 1);
    const float width = std::max(std::floor(room / static_cast<float>(columns) - gap), em(4));

    bool mayRender = true;
    int column = 0;
    std::string category;
    for (Card& card : cards_) {
        const LibraryEntry& entry = card.entry;
        const bool onCategory =
            category_.empty() ? entry.file.empty() || !search_.empty() : entry.category == category_;
        if (!onCategory || !matches(search_, {entry.name, entry.category, entry.scene.settings.description}))
            continue;
        if (std::exchange(category, entry.category) != entry.category) {
            heading(category);
            column = 0;
        }
        if (column++ % columns > 0) ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(&card - cards_.data()));
        drawCard(card, width, mayRender);
        ImGui::PopID();
    }
    if (category.empty())
        wrapped(!search_.empty() ? "Nothing here matches."
                : category_ == kOwnLayersCategory
                    ? "Layers > Keep in my layers puts the selected ones here."
                    : "Your recent files show here, and what File > Keep in the gallery saves.",
                kDimColor);
    ImGui::EndChild();
    ImGui::End();
    return !mayRender;
}

}  // namespace arclight::editor
