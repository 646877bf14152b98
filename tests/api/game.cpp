#include "tests/api/game.hpp"

#include <span>

#include <fmt/format.h>

#include "tests/support/catch.hpp"

namespace arclight::test {

void ok(arclight_status status) {
    INFO(arclight_error());
    REQUIRE(status == ARCLIGHT_OK);
}

PresetPtr load(const std::string& source) {
    arclight_preset* preset = nullptr;
    ok(source.starts_with('{')
           ? arclight_preset_parse(source.data(), source.size(), nullptr, nullptr, &preset)
           : arclight_preset_open(source.c_str(), nullptr, nullptr, &preset));
    return {preset, arclight_preset_destroy};
}

InstancePtr play(const PresetPtr& preset, int mode, unsigned take) {
    arclight_instance* instance = nullptr;
    ok(arclight_instance_create(preset.get(), mode, take, &instance));
    return {instance, arclight_instance_destroy};
}

InstancePtr play(const std::string& source, int mode) {
    return play(load(source), mode);
}

std::string presetOf(const std::string& effect, const std::string& params, const std::string& layer,
                     const std::string& scene) {
    const auto more = [](const std::string& members) { return members.empty() ? "" : ", " + members; };
    return fmt::format(
        R"({{"canvas": [320, 180], "layers": [{{"effect": "{}", "id": "a", "params": {{{}}}{}}}]{}}})",
        effect, params, more(layer), more(scene));
}

MeshPtr makeMesh() {
    arclight_mesh* mesh = nullptr;
    ok(arclight_mesh_create(&mesh));
    return {mesh, arclight_mesh_destroy};
}

arclight_triangles read(const MeshPtr& mesh) {
    arclight_triangles triangles{};
    ok(arclight_mesh_read(mesh.get(), &triangles));
    return triangles;
}

std::vector<Line> linesOf(const InstancePtr& instance) {
    const arclight_polyline* polylines = nullptr;
    std::size_t count = 0;
    ok(arclight_polylines(instance.get(), &polylines, &count));
    std::vector<Line> lines;
    for (const arclight_polyline& polyline : std::span(polylines, count)) {
        Line& line = lines.emplace_back();
        for (const arclight_point& point : std::span(polyline.points, polyline.count))
            line.emplace_back(point.x, point.y);
    }
    return lines;
}

std::vector<arclight_event> eventsOf(const InstancePtr& instance) {
    const arclight_event* events = nullptr;
    std::size_t count = 0;
    ok(arclight_events(instance.get(), &events, &count));
    return {events, events + count};
}

}  // namespace arclight::test
