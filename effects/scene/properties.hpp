#pragma once

#include "effects/scene/scene.hpp"

// Reads and writes a scene's values by their addresses. path.hpp finds the address of a path.
namespace arclight {

/// The parts of a scene that hold values. Those from Layer on belong to one layer.
enum class Block {
    Scene,
    Post,
    Export,
    Inputs,
    SceneFilter,        ///< The settings of one of the scene's filters.
    SceneFilterValues,  ///< The inputs of that filter's shader.
    Layer,
    Transform,
    Trigger,
    Mask,
    Filter,
    Params,
    Values,  ///< The inputs of the shader that the layer's effect runs.
    FilterValues,
};

/// Where a value is kept. In a filter's blocks, `param.item` is the filter's index. In Block::Inputs,
/// `param.row` is the input's index.
struct Address {
    Block block = Block::Scene;
    std::size_t layer = 0;  ///< Only used if `inLayer`.
    ParamAddress param;

    [[nodiscard]] bool inLayer() const { return block >= Block::Layer; }
    [[nodiscard]] bool inShader() const {
        return block == Block::SceneFilterValues || block >= Block::Values;
    }

    auto operator<=>(const Address&) const = default;
};

/// One value that is not a list, with its description.
struct Property {
    Address address;
    /// For a field of a list, `prepared` and `integrated` are also set if the list has them.
    ParamInfo info;
    Value value;
    std::optional<int> axis;  ///< Set if the path names one coordinate of the value, as in "to.x".

    /// Whether a game can override it from a given tick on. Changing any other value is an edit, which
    /// applies to all time, including the past.
    [[nodiscard]] bool isLive() const { return !axis && info.animatable && !info.prepared; }
};

/// The rows of the address's block, which may be any but Block::Inputs.
const Schema& schemaAt(const Scene& scene, const Address& address);
/// How many items there are in the list that the address names.
std::size_t itemCountAt(const Scene& scene, const Address& address);

/// Nothing if the block has no such row or item.
std::optional<Property> propertyAt(const Scene& scene, const Address& address);

/// Writes a value into the scene. It is not checked, so it must be valid for the row.
void store(Scene& scene, const Address& address, const Value& value);

/// The full path of the row that holds the value, with its layer by index.
std::string rowPath(const Scene& scene, const Address& address);

}  // namespace arclight
