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
    ParamInfo info;  ///< A field of a list is also `prepared` or `integrated` if its list is.
    Value value;
    std::optional<int> axis;  ///< Set if a path has gone on to one coordinate of it.

    /// Whether a game can change it from one tick on. A change to any other value holds for all time.
    [[nodiscard]] bool isLive() const { return !axis && info.animatable && !info.prepared; }
};

/// The rows of the address's block, which may be any but Block::Inputs.
const Schema& schemaAt(const Scene& scene, const Address& address);
/// How many items the list in that row has.
std::size_t itemCountAt(const Scene& scene, const Address& address);

/// Nothing if the block has no such row or item.
std::optional<Property> propertyAt(const Scene& scene, const Address& address);

/// The value must suit the row.
void store(Scene& scene, const Address& address, const Value& value);

/// The full path of the row that holds the value, with its layer by index.
std::string rowPath(const Scene& scene, const Address& address);

}  // namespace arclight
