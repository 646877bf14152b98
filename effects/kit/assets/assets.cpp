#include "effects/kit/assets/assets.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

#include <fmt/format.h>

#include "effects/kit/assets/clip_reader.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/platform.hpp"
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
    /// By name and type. A type of FileType::Sheet marks one that has been derived.
    std::map<std::pair<std::string, FileType>, Entry> images;

    Entry& imageOf(const std::string& name, FileType type) {
        return images[{name, type == FileType::Sheet ? FileType::Image : type}];
    }

    std::map<std::tuple<std::string, double, std::uint64_t>, std::weak_ptr<ClipReader>> clips;

    [[nodiscard]] std::uint64_t bytesLeft() const {
        std::uint64_t left = limits::kPictureBytes;
        for (const auto& [name, entry] : images) {
            if (const TextureDataPtr art = entry.art.lock())
                left -= std::min<std::uint64_t>(left, art->byteCount());
        }
        return left;
    }
};

Assets::Assets(HostPtr host, std::filesystem::path folder)
    : host_(host ? std::move(host) : std::make_shared<Host>()),
      folder_(std::move(folder)),
      decoded_(std::make_shared<Decoded>()) {}

void Assets::provide(const std::string& name, FileType type, const TextureDataPtr& art) {
    const std::scoped_lock lock(decoded_->mutex);
    decoded_->imageOf(name, type) = {art};
}

TextureDataPtr Assets::image(const std::string& name, FileType type) {
    if (name.empty()) return nullptr;
    const std::scoped_lock lock(decoded_->mutex);
    Decoded::Entry& entry = decoded_->imageOf(name, type);
    TextureDataPtr art = entry.art.lock();
    if (!art) {
        const std::string file = bytes(name);
        try {
            Picture picture =
                loadPicture(file, type == FileType::DataImage, decoded_->bytesLeft(), host_->pictures,
                            kHasDisk && isOnDisk(name) && !host_->reader ? fileIn(folder_, name)
                                                                         : std::filesystem::path());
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

TextureDataPtr Assets::image(const std::string& name, float width) {
    const TextureDataPtr art = image(name);
    return art ? art->shownAt(width / static_cast<float>(art->size().x)) : nullptr;
}

TextureDataPtr Assets::derived(const std::string& key, const std::function<TextureDataPtr()>& make) {
    std::unique_lock lock(decoded_->mutex);
    Decoded::Entry& entry = decoded_->images[{key, FileType::Sheet}];
    if (TextureDataPtr known = entry.art.lock()) return known;
    // Making it loads other pictures.
    lock.unlock();
    TextureDataPtr art = make();
    lock.lock();
    entry.art = art;
    return art;
}

std::shared_ptr<ClipReader> Assets::clip(const std::string& name, double sequenceRate,
                                         std::uint64_t owner) try {
    if (!kHasDisk || host_->openClip == nullptr)
        throw InputError("the library for games plays no footage; remove the layer, or make it a guide");
    std::unique_lock lock(decoded_->mutex);
    if (std::shared_ptr<ClipReader> known = decoded_->clips[{name, sequenceRate, owner}].lock()) return known;
    // A long clip is slow to open, and pictures need not wait for it.
    lock.unlock();
    auto opened = std::make_shared<ClipReader>(host_->openClip(folder_, name, sequenceRate));
    lock.lock();
    decoded_->clips[{name, sequenceRate, owner}] = opened;
    return opened;
} catch (const InputError& error) {
    throw AssetError(name, error.what());
}

bool Assets::has(const std::string& name) const {
    if (name.starts_with(kBuiltInPrefix))
        return findEmbedded(host_->builtIns, std::string_view(name).substr(kBuiltInPrefix.size()))
            .has_value();
    if (name.starts_with(kPackedPrefix)) return packed.contains(name);
    std::error_code unreadable;
    return host_->reader ? host_->reader(name).has_value()
                         : kHasDisk && std::filesystem::exists(fileIn(folder_, name), unreadable);
}

std::string Assets::bytes(const std::string& name, std::size_t mostBytes) const {
    if (name.starts_with(kPackedPrefix)) {
        if (!has(name)) throw AssetError(name, "it is not among the preset's \"files\"");
        return *packed.at(name).bytes;
    }
    if (name.starts_with(kBuiltInPrefix)) {
        const auto found =
            findEmbedded(host_->builtIns, std::string_view(name).substr(kBuiltInPrefix.size()));
        if (!found && host_->isCore())
            throw AssetError(name, "the core library has no built-in art; `arclight pack --core` embeds it");
        if (!found) throw AssetError(name, "there is no such built-in file");
        return std::string(*found);
    }
    if (host_->reader) {
        if (std::optional<std::string> file = host_->reader(name)) return std::move(*file);
        throw AssetError(name, "the game's callback has no such file");
    }
    if (!kHasDisk || host_->readFile == nullptr)
        throw AssetError(name, "a page reads no files; `arclight pack --core` puts them in the preset");
    const std::filesystem::path path = fileIn(folder_, name);
    try {
        // A pipe or a device might never end, or might hold data that was meant for another reader.
        if (std::error_code unknown; std::filesystem::is_other(path, unknown))
            throw InputError("it is no regular file");
        return host_->readFile(path, mostBytes);
    } catch (const InputError& error) {
        throw AssetError(
            name, folder_.empty() ? error.what() : fmt::format("{} (at {})", error.what(), toText(path)));
    }
}

}  // namespace arclight
