#include <imgui.h>

#include "app/document/link_edits.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/value_widgets.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/camera.hpp"

namespace arclight::editor {
namespace {

bool submenu(const std::string& label) {
    // Once it is open, the last widget is no longer this one.
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    nameArea("menu " + label, corner, corner + em(1));
    return ImGui::BeginMenu(label.c_str());
}

/// The bindings and wiggles of one layer, or of the scene.
class LinkEditor {
public:
    LinkEditor(Workspace& workspace, std::optional<std::size_t> layer)
        : workspace_(workspace),
          scene_(workspace.scene()),
          layer_(layer),
          animation_(layer ? static_cast<Animation&>(scene_.layers[*layer]) : scene_) {}

    void draw() {
        drawEntries(animation_.bindings, "←");
        drawEntries(animation_.wiggles, "~");
        drawAddMenus();
        // Last, as it may replace the lists that are being drawn.
        if (chosen_) workspace_.relate(chosen_);
    }

private:
    void forEachTarget(std::optional<std::size_t> layer, const RowVisitor& visit) const {
        const auto visitAnimatable = [&](const std::string& path, const ParamInfo& row) {
            if (row.animatable) visit(path, row);
        };
        layer ? forEachTrackTarget(scene_.layers[*layer], visitAnimatable)
              : forEachTrackTarget(scene_, visitAnimatable);
    }

    /// An input that leaves the value where it is.
    [[nodiscard]] Input inputLike(const Property& target) const {
        Input input{target.info.key, target.value};
        if (const auto* whole = std::get_if<std::int64_t>(&target.value))
            input.value = static_cast<double>(*whole);
        if (const auto* on = std::get_if<bool>(&target.value)) input.value = *on ? 1.0 : 0.0;
        if (const auto* rgba = std::get_if<glm::vec4>(&target.value)) input.value = glm::vec3(*rgba);
        if (std::holds_alternative<double>(input.value)) {
            input.min = std::min(target.info.slider.min, std::get<double>(input.value));
            input.max = std::max(target.info.slider.max, std::get<double>(input.value));
        }
        if (!layer_ || (!target.info.onCanvas && target.info.kind != Kind::Point3)) return input;

        const Layer& layer = scene_.layers[*layer_];
        if (const auto row = layer.effect->rowWith(Role::Camera); row && target.info.kind == Kind::Point3) {
            const Camera camera(orbitIn(layer.params, *row), scene_.settings.canvas);
            input.value = camera.project(std::get<glm::vec3>(target.value)).value_or(glm::vec2(0));
        }
        const Preview::Seat seat = workspace_.preview.seatOf(layer.id);
        const Transform& toCanvas =
            target.address.block == Block::Transform ? seat.parentToCanvas : seat.toCanvas;
        if (auto* point = std::get_if<glm::vec2>(&input.value)) *point = toCanvas.of(*point);
        input.value = limited(input.describe(), input.value);
        return input;
    }

    void drawSources(const std::string& path) {
        const std::optional<Property> target = findTarget(scene_, layer_, path);
        if (!target) return;
        if (menuItem("A new input")) {
            chosen_ = [input = inputLike(*target), path, this](Scene& scene) {
                bindValue(scene, layer_, path, childPath("inputs", addInput(scene, input)));
            };
        }
        const auto offer = [&](const std::string& label, const std::string& source, const ParamInfo& row) {
            const bool suits = isNumber(row.kind) || row.kind == target->info.kind ||
                               (isColor(row.kind) && isColor(target->info.kind)) ||
                               (isPoint(row.kind) && isPoint(target->info.kind));
            if (suits && menuItem(label.c_str()))
                chosen_ = [source, path, this](Scene& scene) { bindValue(scene, layer_, path, source); };
        };
        forEachTarget(std::nullopt,
                      [&](const std::string& own, const ParamInfo& row) { offer(own, own, row); });
        for (std::size_t i = 0; i < scene_.layers.size(); ++i) {
            if (!submenu(scene_.layers[i].id)) continue;
            forEachTarget(i, [&](const std::string& own, const ParamInfo& row) {
                offer(own, fullPath(scene_.layers[i].id, own), row);
            });
            ImGui::EndMenu();
        }
    }

    void drawAddMenus() {
        const std::string owner = layer_ ? "" : " in the scene";
        if (ImGui::Button("Bind a value")) ImGui::OpenPopup("bind");
        nameWidget("Bind a value" + owner);
        ImGui::SameLine();
        if (ImGui::Button("Wiggle a value")) ImGui::OpenPopup("wiggle");
        nameWidget("Wiggle a value" + owner);
        if (ImGui::BeginPopup("bind")) {
            forEachTarget(layer_, [&](const std::string& path, const ParamInfo&) {
                if (!submenu(path)) return;
                drawSources(path);
                ImGui::EndMenu();
            });
            ImGui::EndPopup();
        }
        if (!ImGui::BeginPopup("wiggle")) return;
        forEachTarget(layer_, [&](const std::string& path, const ParamInfo& row) {
            const double amount = std::min((row.slider.max - row.slider.min) / 10, 20.0);
            if (findByPath(animation_.wiggles, path) == nullptr && menuItem(path.c_str()))
                animation_.wiggles.push_back({path, amount});
        });
        ImGui::EndPopup();
    }

    template <class Entry>
    void drawEntries(std::vector<Entry>& entries, const std::string& sign) {
        std::optional<std::string> removed;
        ImGui::PushID(sign.c_str());
        for (Entry& entry : entries) {
            const std::optional<Property> target = findTarget(scene_, layer_, entry.path);
            ImGui::PushID(entry.path.c_str());
            if (glyphButton("×", kFaintColor, "Remove")) removed = entry.path;
            nameWidget("remove " + sign + entry.path);
            ImGui::SameLine(0, em(0.1f));
            ImGui::AlignTextToFramePadding();
            ImGui::Text("%s %s", entry.path.c_str(), sign.c_str());
            if (target) edit(entry, target->info);
            ImGui::Separator();
            ImGui::PopID();
        }
        ImGui::PopID();
        std::erase_if(entries, [&](const Entry& entry) { return entry.path == removed; });
    }

    static void edit(Wiggle& wiggle, const ParamInfo& /*row*/) { editSettings(wiggleTable(), wiggle); }

    void edit(Binding& binding, const ParamInfo& row) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        if (ImGui::BeginCombo("##source", binding.source().c_str(), ImGuiComboFlags_HeightLarge)) {
            drawSources(binding.path);
            ImGui::EndCombo();
        }
        const Schema offsetRow{offsetRowFor(row)};
        Record offset{{binding.offset.value_or(offsetRow[0].defaultValue)}};
        editRecord(offsetRow, offset, {});
        if (binding.offset || offset.values[0] != offsetRow[0].defaultValue)
            binding.offset = offset.values[0];

        const std::optional<Property> source = findProperty(scene_, binding.source());
        if (source && (source->axis || isNumber(source->info.kind)))
            editCurve(binding.curve, row, source->info.slider);
    }

    /// `domain` is where a new curve begins and ends.
    static void editCurve(Curve& curve, const ParamInfo& row, Range domain) {
        const bool optional = isNumber(row.kind);
        for (std::size_t i = 0; i < curve.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            const double low = i > 0 ? curve[i - 1].at : kAnyNumber.min;
            const double high = i + 1 < curve.size() ? curve[i + 1].at : kAnyNumber.max;
            if (glyphButton("…", kFaintColor, "Its ease")) ImGui::OpenPopup("point");
            ImGui::SameLine(0, em(0.1f));
            ImGui::SetNextItemWidth(em(5));
            ImGui::DragScalar("##at", ImGuiDataType_Double, &curve[i].at, 0.01f, nullptr, nullptr, "at %.4g");
            curve[i].at = std::get<double>(limited(Range{low, high}, curve[i].at));
            ImGui::SameLine();
            ImGui::PushItemWidth(-em(1.3f));
            editValue(row, curve[i].value);
            ImGui::PopItemWidth();
            if (ImGui::BeginPopup("point")) {
                editEase(curve[i]);
                ImGui::Separator();
                if (menuItem("Delete point", nullptr, false, optional || curve.size() > 1))
                    curve.erase(curve.begin() + static_cast<std::ptrdiff_t>(i));
                ImGui::EndPopup();
            }
            ImGui::PopID();
        }
        if (!button(curve.empty() ? "Map by a curve" : "Add a point",
                    "Turns the source's number into this value"))
            return;
        const double next = curve.empty()
                                ? domain.max
                                : std::min(curve.back().at + (domain.max - domain.min) / 4, kAnyNumber.max);
        if (curve.empty()) curve.push_back({domain.min, row.defaultValue});
        curve.push_back({next, Value(curve.back().value)});
    }

    Workspace& workspace_;
    Scene& scene_;
    std::optional<std::size_t> layer_;
    Animation& animation_;
    std::function<void(Scene&)> chosen_;
};

}  // namespace

void drawLinks(Workspace& workspace, std::optional<std::size_t> layer) {
    ImGui::PushID(layer ? "layer" : "scene");
    LinkEditor(workspace, layer).draw();
    ImGui::PopID();
}

}  // namespace arclight::editor
