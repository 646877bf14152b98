// Meshes as a game reads them, with no GL. direct_test.cpp looks at their pictures.

#include <cstring>
#include <thread>

#include <glm/gtc/type_ptr.hpp>

#include "app/host/desktop_host.hpp"
#include "effects/kit/random.hpp"
#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

std::span<const arclight_vertex> verticesIn(const arclight_triangles& triangles) {
    return {triangles.vertices, triangles.vertex_count};
}

std::string bytesIn(const MeshPtr& mesh) {
    const arclight_triangles triangles = read(mesh);
    const std::span bytes = std::as_bytes(verticesIn(triangles));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

InstancePtr aged(const std::string& source, double seconds) {
    InstancePtr instance = play(source);
    ok(arclight_advance(instance.get(), seconds));
    return instance;
}

int layerIndex(const PresetPtr& preset, std::string_view id) {
    const arclight_layer* layers = nullptr;
    std::size_t count = 0;
    ok(arclight_preset_layers(preset.get(), &layers, &count));
    return static_cast<int>(
        std::find_if(layers, layers + count, [&](const arclight_layer& layer) { return layer.id == id; }) -
        layers);
}

/// What any back end counts on.
void requireDrawable(const arclight_triangles& triangles) {
    std::size_t next = 0;
    for (const arclight_range& range : std::span(triangles.ranges, triangles.range_count)) {
        REQUIRE((range.first_index == next && range.index_count > 0 && range.index_count % 3 == 0));
        REQUIRE(range.texture < triangles.texture_count);
        next += range.index_count;
    }
    REQUIRE(next == triangles.index_count);
    REQUIRE(std::all_of(triangles.indices, triangles.indices + next,
                        [&](unsigned index) { return index < triangles.vertex_count; }));
    REQUIRE(std::ranges::all_of(verticesIn(triangles), [](const arclight_vertex& vertex) {
        return std::ranges::all_of(std::bit_cast<std::array<float, 12>>(vertex),
                                   [](float number) { return std::isfinite(number); });
    }));
    for (const arclight_texture& texture : std::span(triangles.textures, triangles.texture_count))
        REQUIRE((texture.width > 0 && texture.height > 0 && std::max(texture.width, texture.height) <= 4096));
}

/// Instances of those presets in turn, each 110 px wide, at a random place and age.
std::vector<InstancePtr> crowdOf(std::span<const PresetPtr> presets, std::size_t count) {
    Random random(7);
    std::vector<InstancePtr> crowd;
    for (std::size_t i = 0; i < count; ++i) {
        const PresetPtr& preset = presets[i < presets.size() ? i : random.index(presets.size())];
        arclight_info info{};
        ok(arclight_preset_info(preset.get(), &info));
        const float scale = 110 / static_cast<float>(info.width);
        const arclight_transform placement{
            scale, 0, 0, scale, 800 * random.unit() - 100, 300 * random.unit()};
        crowd.push_back(play(preset, i % 2 == 0 ? ARCLIGHT_ONCE : ARCLIGHT_LOOP, static_cast<unsigned>(i)));
        ok(arclight_place(crowd.back().get(), &placement));
        ok(arclight_seek(crowd.back().get(), std::min(info.duration, 2.0) * random.unit()));
    }
    return crowd;
}

template <class Names>
std::vector<PresetPtr> loadAll(const Names& names) {
    std::vector<PresetPtr> presets;
    presets.reserve(names.size());
    for (const auto& name : names) presets.push_back(load(name));
    return presets;
}

TEST_CASE("300 mixed spells in any order are one range, which reads only the atlas") {
    const MeshPtr mesh = makeMesh();
    ok(arclight_mesh_begin(mesh.get(), nullptr, 640, 360));
    // The aura's figure has a texture of its own.
    std::vector<const char*> names(kMeshedPresets.begin(), kMeshedPresets.end());
    std::erase(names, std::string_view("aura"));
    for (const InstancePtr& instance : crowdOf(loadAll(names), 300))
        ok(arclight_mesh_add(mesh.get(), instance.get(), nullptr, 0));
    const arclight_triangles triangles = read(mesh);
    requireDrawable(triangles);
    CHECK(triangles.range_count == 1);
    CHECK(triangles.texture_count == 1);
    CHECK(triangles.vertex_count > 50'000);
}

TEST_CASE("every built-in preset gives a drawable mesh, however it is placed") {
    const std::string name = GENERATE(from_range(builtInPresetNames()));
    CAPTURE(name);
    const InstancePtr instance = play(name);
    const MeshPtr mesh = makeMesh();
    ok(arclight_mesh_set_glare(mesh.get(), 1));
    std::size_t vertices = 0;
    for (const arclight_transform placement : {arclight_transform{1, 0, 0, 1, 0, 0},
                                               {-0.3f, 0.1f, 0.2f, 0.9f, 600, 0},
                                               {0.002f, 0, 0, 0.002f, 9, 9},
                                               {300, 0, 0, 300, -9e4f, -9e4f}}) {
        ok(arclight_place(instance.get(), &placement));
        for (int i = 0; i < 4; ++i) {
            ok(arclight_advance(instance.get(), 0.11));
            ok(arclight_mesh_begin(mesh.get(), nullptr, 1280, 720));
            ok(arclight_mesh_add(mesh.get(), instance.get(), nullptr, 0));
            requireDrawable(read(mesh));
            vertices += read(mesh).vertex_count;
        }
    }
    CHECK((vertices > 0 || name == "shader"));
}

TEST_CASE("an empty mesh has no range, and what is out of view is left out") {
    const MeshPtr mesh = makeMesh();
    CHECK(read(mesh).range_count == 0);
    const arclight_transform elsewhere{1, 0, 0, 1, 9000, 0};
    ok(arclight_mesh_begin(mesh.get(), &elsewhere, 640, 360));
    for (const char* name : kMeshedPresets)
        ok(arclight_mesh_add(mesh.get(), aged(name, 0.5).get(), nullptr, 0));
    requireDrawable(read(mesh));
    CHECK(read(mesh).vertex_count == 0);
}

TEST_CASE("chosen layers, added one after the other, make the whole instance") {
    const PresetPtr preset = load("thunder-strike");
    const InstancePtr instance = play(preset);
    ok(arclight_advance(instance.get(), 0.47));
    const MeshPtr mesh = makeMesh();
    const auto bytesOf = [&](std::initializer_list<std::vector<int>> adds) {
        ok(arclight_mesh_begin(mesh.get(), nullptr, 512, 512));
        for (const std::vector<int>& layers : adds)
            ok(arclight_mesh_add(mesh.get(), instance.get(), layers.data(), layers.size()));
        return bytesIn(mesh);
    };
    const std::vector impact{layerIndex(preset, "impact")};
    const std::vector rest{layerIndex(preset, "strike"), layerIndex(preset, "wind-up")};
    const std::string whole = bytesOf({{}});
    CHECK((bytesOf({impact, rest}) == whole));
    CHECK(bytesOf({impact}).size() < whole.size());
    CHECK(bytesOf({rest}).size() < whole.size());

    ok(arclight_mesh_begin(mesh.get(), nullptr, 512, 512));
    ok(arclight_mesh_add(mesh.get(), instance.get(), impact.data(), 0));
    CHECK(read(mesh).vertex_count == 0);
}

TEST_CASE("vertices are in the world, and the camera decides only how fine they are") {
    const InstancePtr ring = play(presetOf("shape", R"("position": [100, 50], "radius": 40, "width": 2)"));
    const arclight_transform placement{0.01f, 0, 0, 0.01f, 7, 3};
    ok(arclight_place(ring.get(), &placement));
    const MeshPtr mesh = makeMesh();
    const auto countAt = [&](float zoom) {
        const arclight_transform camera{zoom, 0, 0, zoom, 320 - 8 * zoom, 180 - 3.5f * zoom};
        ok(arclight_mesh_begin(mesh.get(), &camera, 640, 360));
        ok(arclight_mesh_add(mesh.get(), ring.get(), nullptr, 0));
        for (const arclight_vertex& vertex : verticesIn(read(mesh)))
            CHECK(glm::distance(glm::make_vec3(vertex.position), {8, 3.5f, 0}) == Approx(0.4).margin(0.05));
        return read(mesh).vertex_count;
    };
    CHECK(countAt(400) > 2 * countAt(30));
}

TEST_CASE("only a user's picture breaks a range, and its texture is the same in every mesh") {
    const Folder folder;
    // It is too wide for one texture, so it loses its finest level.
    saveImage(folder / "wide.png", noiseImage({5000, 3}, 1));
    folder.write("a.json",
                 R"({"layers": [{"effect": "bolt"}, {"effect": "image", "params": {"file": "wide.png"}},
        {"effect": "shape"}, {"effect": "flare"}, {"effect": "bolt"}]})");
    const InstancePtr instance = play(folder / "a.json");
    std::vector<unsigned> ids;
    const std::array meshes{makeMesh(), makeMesh()};
    for (const MeshPtr& mesh : meshes) {
        ok(arclight_mesh_begin(mesh.get(), nullptr, 1280, 720));
        ok(arclight_mesh_add(mesh.get(), instance.get(), nullptr, 0));
        const arclight_triangles triangles = read(mesh);
        requireDrawable(triangles);
        REQUIRE(triangles.range_count == 2);
        CHECK((triangles.ranges[0].texture == 1 && triangles.ranges[1].texture == 0));
        CHECK(triangles.textures[1].id != triangles.textures[0].id);
        ids.push_back(triangles.textures[1].id);
    }
    CHECK(ids.front() == ids.back());
}

TEST_CASE(
    "the atlas changes only for new art, and not after a prepare or for a preset that is loaded again") {
    const MeshPtr mesh = makeMesh();
    const std::string json = presetOf(
        "flare", R"("light": [100, 60], "elements": [{"shape": "polygon", "sides": 13}])", R"("start": 0.5)");
    const unsigned before = read(mesh).textures->version;
    ok(arclight_mesh_prepare(mesh.get(), load(json).get()));
    CHECK(read(mesh).vertex_count == 0);
    const arclight_texture prepared = *read(mesh).textures;
    CHECK(prepared.version > before);

    const MeshPtr other = makeMesh();
    ok(arclight_mesh_begin(other.get(), nullptr, 320, 180));
    ok(arclight_mesh_add(other.get(), aged(json, 1).get(), nullptr, 0));
    CHECK(read(other).vertex_count == 4);
    CHECK(read(other).textures->version == prepared.version);
    CHECK(read(other).textures->pixels == prepared.pixels);
}

TEST_CASE("two threads, with instances of the same presets, build the bytes that one does") {
    const std::vector presets = loadAll(builtInPresetNames());
    const std::size_t count = 3 * presets.size();
    // The threads go first, so that they also lay out the art, and find each preset's reach, side by side.
    const auto bytesOn = [&](std::size_t threads) {
        const std::vector crowd = crowdOf(presets, count);
        std::vector<MeshPtr> meshes;
        meshes.reserve(threads);
        for (std::size_t i = 0; i < threads; ++i) meshes.push_back(makeMesh());
        std::atomic<int> failures = 0;
        const auto build = [&](std::size_t part) {
            for (int frame = 0; frame < 6; ++frame) {
                failures += arclight_mesh_begin(meshes[part].get(), nullptr, 640, 360);
                for (const InstancePtr& instance : std::span(crowd).subspan(
                         part * count / threads, count / threads + part * (count % threads))) {
                    const arclight_cue* cues = nullptr;
                    std::size_t heard = 0;
                    failures += arclight_advance(instance.get(), 1.0 / 30);
                    failures += arclight_cues(instance.get(), &cues, &heard);
                    failures += arclight_mesh_add(meshes[part].get(), instance.get(), nullptr, 0);
                }
            }
        };
        std::vector<std::thread> workers;
        workers.reserve(threads);
        for (std::size_t part = 0; part < threads; ++part) workers.emplace_back(build, part);
        std::ranges::for_each(workers, &std::thread::join);
        CHECK(failures == 0);
        std::string bytes;
        for (const MeshPtr& mesh : meshes) bytes += bytesIn(mesh);
        return bytes;
    };
    const std::string together = bytesOn(2);
    CHECK(together.size() > 1'000'000);
    CHECK((together == bytesOn(1)));
}

/// It looks along -z from 10 away, with y up.
constexpr arclight_eye kEye{{0, 2, 10}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}, 0, 0.8f, 720};

std::vector<glm::vec3> pointsIn3d(const InstancePtr& instance, const arclight_stance& stance,
                                  const arclight_eye& eye = kEye) {
    const MeshPtr mesh = makeMesh();
    ok(arclight_mesh_begin_3d(mesh.get(), &eye));
    ok(arclight_mesh_add_3d(mesh.get(), instance.get(), nullptr, 0, &stance));
    requireDrawable(read(mesh));
    std::vector<glm::vec3> points;
    for (const arclight_vertex& vertex : verticesIn(read(mesh)))
        points.push_back(glm::make_vec3(vertex.position));
    return points;
}

TEST_CASE("each stance puts a point of the canvas where it says, in a world of either handedness") {
    // One small dot, 100 px to the right of the pivot and 50 px above it.
    const InstancePtr dot =
        play(presetOf("shape", R"("shape": "disc", "position": [200, 50], "radius": 0.5)"));
    const float mirror = GENERATE(1.0f, -1.0f);
    // The eye looks down from the side, along -x.
    const arclight_eye eye{{10, 10, 0}, {0, 0, -mirror}, {-1, 1, 0}, {-1, -1, 0}, GENERATE(0, 1), 0.8f, 2000};
    const auto standsAt = [&](arclight_stance stance, glm::vec3 expected) {
        stance.pivot[0] = stance.pivot[1] = 100;
        const std::vector points = pointsIn3d(dot, stance, eye);
        return !points.empty() && std::ranges::all_of(points, [&](glm::vec3 point) {
            return glm::distance(point, expected) < 0.03f;
        });
    };
    const float slant = 0.5f / std::sqrt(2.0f);
    CHECK(standsAt({.kind = ARCLIGHT_FACING, .position = {0, 1, 0}, .scale = {0.01f, 0.01f}},
                   {-slant, 1 + slant, -mirror}));
    CHECK(standsAt({.kind = ARCLIGHT_UPRIGHT, .scale = {0.01f, 0.02f}, .up = {0, 3, 0}}, {0, 1, -mirror}));
    CHECK(standsAt({.kind = ARCLIGHT_FLAT, .scale = {0.01f, 0.01f}, .up = {0, 0, -1}, .right = {1, 0, 0}},
                   {1, 0, -0.5f}));
    // The beam runs to the eye's right, and is stretched to four times its width.
    CHECK(standsAt(
        {.kind = ARCLIGHT_BEAM, .scale = {0, 0.002f}, .tip = {300, 100}, .end = {0, 0, -1.6f * mirror}},
        {-slant / 5, slant / 5, -0.8f * mirror}));
    CHECK(standsAt({.kind = ARCLIGHT_BEAM, .tip = {200, 50}, .end = {0.3f, 0.4f, 0.5f}}, {0.3f, 0.4f, 0.5f}));
}

TEST_CASE("a beam is as wide at any length") {
    const InstancePtr bolt =
        play(presetOf("bolt", R"("from": [0, 0], "to": [300, 0], "sway": 0, "thickness": 10)"));
    const auto widthAt = [&](float length) {
        const std::vector points = pointsIn3d(
            bolt, {.kind = ARCLIGHT_BEAM, .scale = {0, 0.01f}, .tip = {300, 0}, .end = {length, 0, 0}});
        return std::ranges::max(points, {}, [](glm::vec3 point) { return point.y; }).y;
    };
    CHECK(widthAt(100) == Approx(widthAt(3)).epsilon(0.02));
    CHECK(widthAt(0.5f) == Approx(widthAt(3)).epsilon(0.02));
}

TEST_CASE("a beam that points at the eye, or has no length, and an effect at the eye, are still drawable") {
    const InstancePtr cannon = aged("electro-cannon", 0.2);
    CHECK(!pointsIn3d(cannon,
                      {.kind = ARCLIGHT_BEAM, .position = {0, 2, 0}, .tip = {900, 0}, .end = {0, 2, 10}})
               .empty());
    CHECK(!pointsIn3d(cannon, {.kind = ARCLIGHT_BEAM, .scale = {0, 0.01f}, .tip = {900, 0}}).empty());
    CHECK(!pointsIn3d(
               cannon,
               {.kind = ARCLIGHT_UPRIGHT, .position = {0, 2, 10}, .scale = {0.01f, 0.01f}, .up = {0, 1, 0}})
               .empty());
    CHECK(pointsIn3d(cannon, {.kind = ARCLIGHT_FACING}).empty());
}

TEST_CASE("an arc keeps its depth, and looks the same from the eye") {
    const std::string ends = GENERATE(R"("stroke": "ribbon", )", R"("stroke": "toon", )");
    const InstancePtr arc = aged(
        presetOf(
            "arc",
            ends +
                R"("from": [-100, 0, -200], "to": [100, 0, 300], "position": [160, 90], "distance": 1000, "bow": 0, "sway": 0)"),
        0.1);
    const std::vector points = pointsIn3d(
        arc, {.kind = ARCLIGHT_FACING, .pivot = {160, 90}, .position = {0, 2, 0}, .scale = {0.01f, 0.01f}});
    const auto [farthest, nearest] = std::ranges::minmax(points, {}, [](glm::vec3 point) { return point.z; });
    // On this small canvas, the arc's own camera shows its origin at a quarter of its size.
    CHECK(nearest.z == Approx(0.49).margin(0.03));
    CHECK(farthest.z == Approx(-0.74).margin(0.03));
    const auto onCanvas = [](glm::vec3 point) { return 160 + 100 * point.x * 10 / (10 - point.z); };
    CHECK(onCanvas(nearest) == Approx(linesOf(arc).front().front().x).margin(12));
    CHECK(onCanvas(farthest) == Approx(linesOf(arc).front().back().x).margin(12));
}

TEST_CASE("a bad call on a mesh says why, and leaves it as it was") {
    const MeshPtr mesh = makeMesh();
    const InstancePtr instance = aged("shield", 0.2);
    const auto fails = [](arclight_status status, const char* why) {
        return status != ARCLIGHT_OK && std::strstr(arclight_error(), why) != nullptr;
    };
    CHECK(fails(arclight_mesh_add(mesh.get(), instance.get(), nullptr, 0), "arclight_mesh_begin"));
    ok(arclight_mesh_begin(mesh.get(), nullptr, 512, 512));
    ok(arclight_mesh_add(mesh.get(), instance.get(), nullptr, 0));
    const std::string before = bytesIn(mesh);

    const int missing = 99;
    const arclight_stance facing{.kind = ARCLIGHT_FACING, .scale = {1, 1}};
    arclight_eye inDegrees = kEye;
    inDegrees.field = 60;
    const InstancePtr endless = play(presetOf("particles", R"("count": 900000, "position": [160, 90])"));
    CHECK(fails(arclight_mesh_add(mesh.get(), instance.get(), &missing, 1), "no layer 99"));
    CHECK(fails(arclight_mesh_add(mesh.get(), instance.get(), nullptr, 1), "layers is NULL"));
    CHECK(fails(arclight_mesh_add(mesh.get(), nullptr, nullptr, 0), "instance is NULL"));
    CHECK(fails(arclight_mesh_add_3d(mesh.get(), instance.get(), nullptr, 0, &facing),
                "arclight_mesh_begin_3d"));
    CHECK(fails(arclight_mesh_begin(mesh.get(), nullptr, 0, 360), "empty"));
    CHECK(fails(arclight_mesh_begin_3d(mesh.get(), &inDegrees), "radians"));
    CHECK(fails(arclight_mesh_set_glare(mesh.get(), NAN), "limits"));
    CHECK((bytesIn(mesh) == before));

    ok(arclight_mesh_begin_3d(mesh.get(), &kEye));
    for (const auto& [stance, why] : std::initializer_list<std::pair<arclight_stance, const char*>>{
             {{.kind = 7}, "no stance"},
             {{.kind = ARCLIGHT_UPRIGHT, .scale = {1, 1}}, "stance.up"},
             {{.kind = ARCLIGHT_FACING, .position = {NAN, 0, 0}}, "stance.position"},
             {{.kind = ARCLIGHT_BEAM}, "tip"}})
        CHECK(fails(arclight_mesh_add_3d(mesh.get(), instance.get(), nullptr, 0, &stance), why));

    ok(arclight_mesh_add_3d(mesh.get(), endless.get(), nullptr, 0, &facing));
    ok(arclight_mesh_add_3d(mesh.get(), endless.get(), nullptr, 0, &facing));
    const std::size_t held = read(mesh).vertex_count;
    CHECK(fails(arclight_mesh_add_3d(mesh.get(), endless.get(), nullptr, 0, &facing), "8 million"));
    CHECK(read(mesh).vertex_count == held);
}

}  // namespace
}  // namespace arclight::test
