#pragma once

#include "effects/scene/scene.hpp"

// Finds a scene's values by the paths that `--set`, links and games name them with.
namespace arclight {

/// Values are the inputs of the shader that a layer runs. A filter's are the rows of its block, and it is the
/// item.
enum class Block { Scene, Post, Inputs, SceneFilters, Layer, Transform, Params, Values, Filters };

/// Where a value is kept. Inputs are the rows of their block.
struct Address {
    Block block = Block::Scene;
    std::size_t layer = 0;  ///< Counts only if `inLayer`.
    ParamAddress param;

    [[nodiscard]] bool inLayer() const { return block >= Block::Layer; }

    [[nodiscard]] bool inShader() const { return block == Block::SceneFilters || block >= Block::Values; }
    auto operator<=>(const Address&) const = default;
};

/// One value that is not a list.
struct Property {
    Address address;
    ParamInfo info;  ///< A list's field has the list's marks too.
    Value value;
    std::optional<int> axis;  ///< Set if the path goes on to one coordinate.
};

std::optional<Property> findProperty(const Scene& scene, std::string_view path);
std::optional<Property> propertyAt(const Scene& scene, const Address& address);

/// By a track path of that layer or, with none, of the scene.
std::optional<Property> findTarget(const Scene& scene, std::optional<std::size_t> layer,
                                   std::string_view path);

/// Whether a path leads to the values of a shader that a layer or filter names, whether or not its header
/// has such an input just now.
bool leadsIntoShader(const Scene& scene, std::string_view path);

/// The value must suit.
void store(Scene& scene, const Address& address, const Value& value);

/// The full path of a value of the layer with that id or index.
std::string fullPath(std::string_view layer, std::string_view trackPath);

/// The full path of the row that holds the value, with its layer by index.
std::string rowPath(const Scene& scene, const Address& address);

/// Takes "layers" and an index or id off the front of a path.
std::optional<std::size_t> takeLayer(const Scene& scene, std::string_view& path);

/// Whether `path` is `outer`, or leads through it.
bool isWithin(std::string_view path, std::string_view outer);

inline bool overlap(std::string_view a, std::string_view b) {
    return isWithin(a, b) || isWithin(b, a);
}

}  // namespace arclight
