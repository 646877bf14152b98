#include "effects/kit/assets.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <span>

#include <fmt/core.h>

#include "assets/embedded.hpp"
#include "effects/kit/files.hpp"
#include "gfx/draw/limits.hpp"
#include "gfx/image/picture.hpp"

namespace arclight {

AssetError::AssetError(std::string fileName, std::string_view cause)
    : InputError(fmt::format("cannot use \"{}\": {}", fileName, cause)), name(std::move(fileName)) {}

struct Assets::Decoded {
    struct Entry {
        std::weak_ptr<const TextureData> art;
        std::vector<std::string> warnings;
    };

    std::mutex mutex;
    std::map<std::pair<std::string, FileType>, Entry> images;

    [[nodiscard]] std::uint64_t bytesLeft() const {
        std::uint64_t left = limits::kPictureBytes;
        const auto bytesOf = [](const auto& grid) -> std::uint64_t {
            return std::span(grid.pixels).size_bytes();
        };
        for (const auto& [name, entry] : images) {
            if (const TextureDataPtr art = entry.art.lock())
                left -= std::min(left, std::visit(bytesOf, art->texels()));
        }
        return left;
    }
};

Assets::Assets(std::filesystem::path folder, Reader reader)
    : folder_(std::move(folder)), reader_(std::move(reader)), decoded_(std::make_shared<Decoded>()) {}

void Assets::provide(const std::string& name, FileType type, const TextureDataPtr& art) {
    const std::scoped_lock lock(decoded_->mutex);
    decoded_->images[{name, type}] = {art};
}

TextureDataPtr Assets::image(const std::string& name, FileType type) {
    if (name.empty()) return nullptr;
    const std::scoped_lock lock(decoded_->mutex);
    Decoded::Entry& entry = decoded_->images[{name, type}];
    TextureDataPtr art = entry.art.lock();
    if (!art) {
        const std::string file = bytes(name);
        try {
            Picture picture = loadPicture(file, type == FileType::DataImage, decoded_->bytesLeft());
            art = picture.art;
            entry = {art, std::move(picture.warnings)};
        } catch (const InputError& error) {
            throw AssetError(name, error.what());
        }
    }
    for (const std::string& warning : entry.warnings) {
        std::string named = fmt::format("\"{}\": {}", name, warning);
        if (std::ranges::count(warnings_, named) == 0) warnings_.push_back(std::move(named));
    }
    return art;
}

std::string Assets::bytes(const std::string& name) const {
    if (name.starts_with(kBuiltInPrefix)) {
        const auto found =
            findEmbedded(embeddedAssets(), std::string_view(name).substr(kBuiltInPrefix.size()));
        if (!found) throw AssetError(name, "there is no such built-in file");
        return std::string(*found);
    }
    if (reader_) {
        if (std::optional<std::string> file = reader_(name)) return std::move(*file);
        throw AssetError(name, "the game's callback has no such file");
    }
    const std::filesystem::path path = folder_ / toPath(name);
    try {
        return readFile(path, limits::kAssetBytes);
    } catch (const InputError& error) {
        throw AssetError(
            name, folder_.empty() ? error.what() : fmt::format("{} (at {})", error.what(), toText(path)));
    }
}

}  // namespace arclight
