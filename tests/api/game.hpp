#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include <arclight.h>
#include <glm/vec2.hpp>

// The library as a game holds it: through the C header and the shared object alone.
namespace arclight::test {

using PresetPtr = std::unique_ptr<arclight_preset, void (*)(arclight_preset*)>;
using InstancePtr = std::unique_ptr<arclight_instance, void (*)(arclight_instance*)>;
using MeshPtr = std::unique_ptr<arclight_mesh, void (*)(arclight_mesh*)>;

/// The built-in presets that must look whole as a mesh.
inline constexpr std::array kMeshedPresets{
    "thunder-strike", "electro-cannon", "chain-hit", "charge-orb",   "fire-wheel",
    "shield",         "shock-grenade",  "toon-zap",  "beam",         "pixel-zap",
    "welding-sparks", "sword-slash",    "aura",      "homing-spark", "fireball"};

/// Fails the test, with the library's message, unless the call has worked.
void ok(arclight_status status);

/// From JSON, or else a file's or a built-in preset's name.
PresetPtr load(const std::string& source);

InstancePtr play(const PresetPtr& preset, int mode = ARCLIGHT_ENDLESS, unsigned take = 0);
InstancePtr play(const std::string& source, int mode = ARCLIGHT_ENDLESS);

/// A preset of one layer, on a canvas of 320x180. The arguments are members of JSON objects.
std::string presetOf(const std::string& effect, const std::string& params = "", const std::string& layer = "",
                     const std::string& scene = "");

MeshPtr makeMesh();
arclight_triangles read(const MeshPtr& mesh);

using Line = std::vector<glm::vec2>;
std::vector<Line> linesOf(const InstancePtr& instance);
std::vector<arclight_event> eventsOf(const InstancePtr& instance);

}  // namespace arclight::test
