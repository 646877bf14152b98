#pragma once

#include "app/export/products.hpp"
#include "effects/player/game/instance.hpp"

namespace arclight::cli {

/// Which of a preset's values were typed, as flags or with --set. A saved value may wait for another kind of
/// export, but a typed one works or is refused.
class TypedOptions {
public:
    explicit TypedOptions(std::span<const Override> overrides);

    /// Whether that value, such as "export.size", or a part of it was typed.
    [[nodiscard]] bool has(std::string_view path) const;

    /// Changes the saved values that would stand in the way of the typed ones.
    void addImplied(Scene& scene) const;

    /// The scene to export. Throws InputError for a typed value that would make no difference to the product.
    [[nodiscard]] Scene forProduct(Scene scene, Product product) const;

    /// A page loops, unless it is to play once or was told not to.
    [[nodiscard]] PlayMode pageMode(const ExportSettings& settings) const;

private:
    std::vector<std::string> paths_;  ///< Folded.
};

}  // namespace arclight::cli
