#include "gfx/mesh/atlas.hpp"

#include <mutex>
#include <optional>
#include <string_view>

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include "gfx/base/mipmap.hpp"

namespace arclight {
namespace {

constexpr int kBorder = MeshArt::Level::kBorder;
/// The largest texture that Vulkan promises. A picture loses its finest levels until it fits.
constexpr int kLongestSide = 4096;
/// The atlas starts with no height, and most games need only a few rows of art.
constexpr int kAtlasWidth = 2048;
/// A lens has a larger starburst for each iris, and a few of those would leave no room for anything else.
constexpr int kLongestInAtlas = 512;
constexpr int kLongestFlipbookInAtlas = 1024;

/// A picture's mipmap levels, the finest first. Each is a grid of cells with borders.
using Levels = std::vector<Image>;

Image cellOf(const TextureData& art, glm::ivec2 grid, glm::ivec2 cell) {
    const glm::ivec2 corner = cell * art.size() / grid;
    Image image(glm::max(art.size() / grid, 1));
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x)
            image.at(x, y) = Rgba8(glm::min(art.texelAt(corner + glm::ivec2(x, y)), 1.0f) * 255.0f + 0.5f);
    }
    return image;
}

/// Each cell is halved by itself, so that no level mixes two frames of a flipbook.
Levels levelsOf(const TextureData& art, glm::ivec2 grid) {
    Levels levels;
    for (int i = 0; i < grid.x * grid.y; ++i) {
        const glm::ivec2 cell(i % grid.x, i / grid.x);
        Image image = cellOf(art, grid, cell);
        for (std::size_t level = 0;; ++level, image = halved(image)) {
            const glm::ivec2 pitch = image.size + 2 * kBorder;
            if (i == 0) levels.emplace_back(grid * pitch);
            for (int y = 0; y < pitch.y; ++y) {
                for (int x = 0; x < pitch.x; ++x)
                    levels[level].at(cell * pitch + glm::ivec2(x, y)) =
                        image.at(glm::clamp(glm::ivec2(x, y) - kBorder, glm::ivec2(0), image.size - 1));
            }
            if (image.pixels.size() == 1) break;
        }
    }
    return levels;
}

glm::vec3 meanLightOf(const Image& image) {
    glm::dvec3 sum(0);
    for (const Rgba8 pixel : image.pixels) sum += asLight(Color(pixel) / 255.0f, ColorMode::Linear);
    return sum / static_cast<double>(image.pixels.size());
}

/// A texture of a fixed width that grows downwards as art is added.
class Page {
public:
    Page(glm::ivec2 greatest, std::uint32_t id)
        : nodes_(static_cast<std::size_t>(greatest.x)),
          texture_(std::make_shared<MeshTexture>(MeshTexture{.id = id, .image = Image({greatest.x, 1})})) {
        stbrp_init_target(&packer_, greatest.x, greatest.y, nodes_.data(), greatest.x);
    }
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    [[nodiscard]] const MeshTexturePtr& texture() const { return texture_; }

    /// Returns nothing if there is no room.
    std::optional<MeshArt> add(std::span<const Image> levels, glm::ivec2 grid) {
        std::vector<stbrp_rect> places;
        for (const Image& level : levels) places.push_back({.w = level.size.x, .h = level.size.y});
        if (stbrp_pack_rects(&packer_, places.data(), static_cast<int>(places.size())) == 0) return {};

        // Other threads may be reading the old texture.
        MeshTexture grown{texture_->id, texture_->version + 1, texture_->image};
        Image& image = grown.image;
        for (const stbrp_rect& place : places) image.size.y = std::max(image.size.y, place.y + place.h);
        image.pixels.resize(static_cast<std::size_t>(image.size.x) * static_cast<std::size_t>(image.size.y),
                            Rgba8(0));
        MeshArt art{.meanLight = meanLightOf(levels.front())};
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const glm::ivec2 corner(places[i].x, places[i].y);
            for (int y = 0; y < levels[i].size.y; ++y)
                std::copy_n(&levels[i].at(0, y), levels[i].size.x, &image.at(corner.x, corner.y + y));
            art.levels.push_back({corner + kBorder, levels[i].size / grid - 2 * kBorder});
        }
        texture_ = std::make_shared<MeshTexture>(std::move(grown));
        return art;
    }

private:
    stbrp_context packer_{};
    std::vector<stbrp_node> nodes_;
    MeshTexturePtr texture_;
};

/// All the textures of the process.
class Library {
public:
    static Library& get() {
        static Library library;
        return library;
    }

    MeshTexturePtr atlas() {
        const std::scoped_lock lock(mutex_);
        return atlas_.texture();
    }

    std::shared_ptr<const MeshArt> find(const TextureData& art, glm::ivec2 grid) {
        // Art is known by its texels, so a preset that is loaded again takes no more room.
        const auto hashOf = [](const auto& texels) {
            const std::span bytes = std::as_bytes(std::span(texels.pixels));
            return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        };
        const Key key{std::visit(hashOf, art.texels()), art.size().x, art.size().y, grid.x, grid.y};
        const std::scoped_lock lock(mutex_);
        if (auto known = known_[key].lock()) return known;

        const Levels levels = levelsOf(art, grid);
        const bool fits = std::max(art.size().x, art.size().y) <=
                          (grid == glm::ivec2(1) ? kLongestInAtlas : kLongestFlipbookInAtlas);
        std::optional<MeshArt> inAtlas = art.generated() && fits ? atlas_.add(levels, grid) : std::nullopt;
        const auto laidOut =
            std::make_shared<const MeshArt>(inAtlas ? std::move(*inAtlas) : alone(levels, grid));
        if (!laidOut->texture) inAtlas_.push_back(laidOut);
        std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
        known_[key] = laidOut;
        return laidOut;
    }

private:
    using Key = std::tuple<std::size_t, int, int, int, int>;

    MeshArt alone(std::span<const Image> levels, glm::ivec2 grid) {
        for (;; levels = levels.subspan(1)) {
            // The smaller levels go beside a tall picture, and below a wide one.
            const glm::ivec2 size = levels.front().size;
            const int width = size.y > size.x && levels.size() > 1 ? size.x + levels[1].size.x : size.x;
            Page page({std::min(width, kLongestSide), kLongestSide}, ++lastId_);
            if (std::optional<MeshArt> art = page.add(levels, grid))
                return {page.texture(), std::move(art->levels), art->meanLight};
        }
    }

    std::mutex mutex_;
    std::uint32_t lastId_ = 1;
    Page atlas_{{kAtlasWidth, kLongestSide}, lastId_};
    std::map<Key, std::weak_ptr<const MeshArt>> known_;
    std::vector<std::shared_ptr<const MeshArt>>
        inAtlas_;  ///< Their room is never given back, so they are kept.
};

}  // namespace

MeshTexturePtr atlasTexture() {
    return Library::get().atlas();
}

const MeshArt& MeshArtCache::find(const TextureData& art, glm::ivec2 grid) {
    // Vector art is drawn once, with some detail to spare.
    constexpr float kVectorScale = 2;
    Entry& entry = entries_[{&art, grid.x, grid.y}];
    // An expired entry is new, or belonged to earlier art at the same address.
    if (entry.source.expired())
        entry = {art.weak_from_this(), Library::get().find(*art.shownAt(kVectorScale), grid)};
    return *entry.art;
}

void MeshArtCache::collect() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
}

}  // namespace arclight
