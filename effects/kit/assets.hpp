#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "effects/kit/file_type.hpp"
#include "gfx/draw/error.hpp"
#include "gfx/draw/texture_data.hpp"

namespace arclight {

/// Starts the name of a file that is compiled in, as in "builtin:fonts/sans.ttf".
constexpr std::string_view kBuiltInPrefix = "builtin:";

/// A file that a preset names is missing or unusable.
class AssetError : public InputError {
public:
    AssetError(std::string fileName, std::string_view cause);

    std::string name;  ///< As the preset has it.
};

/// Finds the files that a preset names. Images are decoded once, and shared while anything holds them.
/// Copies share them too, from any thread. Failures are AssetErrors.
class Assets {
public:
    /// Gives a file's bytes by its name in the preset, or nothing if there is none.
    using Reader = std::function<std::optional<std::string>(const std::string& name)>;

    /// A reader takes the folder's place.
    explicit Assets(std::filesystem::path folder = {}, Reader reader = {});

    /// Makes `name` mean this picture, for as long as it lives.
    void provide(const std::string& name, FileType type, const TextureDataPtr& art);

    /// Null for an empty name.
    TextureDataPtr image(const std::string& name, FileType type = FileType::Image);
    /// About the pictures that this copy has given since the last call.
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

    [[nodiscard]] std::string bytes(const std::string& name) const;

private:
    struct Decoded;

    std::filesystem::path folder_;
    Reader reader_;
    std::shared_ptr<Decoded> decoded_;
    std::vector<std::string> warnings_;
};

}  // namespace arclight
