#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <unordered_map>

#include "gfx/frame/texture_data.hpp"
#include "gfx/gl/handle.hpp"
#include "gfx/gl/stats.hpp"

namespace arclight::gl {

enum class Format { Rgba8, Rgba16F, Rgba32F, Rgba32Ui };

/// The format for long sums of light: full floats, or half floats on a device that cannot blend and filter
/// full ones.
Format finestFormat();

std::size_t bytesPerPixel(Format format);

/// Owns a 2D GL texture, which holds art, data or a target's pixels.
class Texture {
public:
    /// Makes a texture to draw on. Its pixels are undefined.
    Texture(glm::ivec2 size, Format format);

    /// Uploads art, with mipmaps.
    explicit Texture(const TextureData& art);

    /// Uploads a picture as it is, with no mipmaps.
    explicit Texture(const Image& image);

    /// `tiles` says how it is sampled, as in an Input.
    void bind(int unit, bool tiles = false) const;

    /// Fills an Rgba32Ui texture from its start, row after row.
    void write(std::span<const glm::uvec4> texels) const;

    /// Whether the texture has one channel that stands for all four. WebGL has no texture swizzle, so the
    /// shader must copy the channel.
    [[nodiscard]] bool isMask() const { return mask_; }

    /// Differs between any two textures, and changes on `markChanged`.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    void markChanged() const;

    /// Chooses nearest-neighbour magnification instead of the default, linear.
    void setBlocky(bool blocky) const;

    [[nodiscard]] unsigned id() const { return handle_.id(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    explicit Texture(glm::ivec2 size);

    Handle handle_;
    glm::ivec2 size_;
    bool mask_ = false;
    mutable bool tiling_ = false;
    mutable std::uint64_t version_ = 0;
};

/// One texture for each piece of art in use.
class TextureCache {
public:
    /// Uploads are counted in `stats`, if that is given.
    explicit TextureCache(Stats* stats = nullptr) : stats_(stats) {}

    /// Null gives plain white.
    const Texture& textureFor(const TextureData* art);

    /// A cached TextureData::shownAt. The result is kept for as long as frames keep asking for that size.
    const TextureData* redrawn(const TextureData& art, float scale);
    /// Frees the textures of art that no longer exists, and redrawn art that has gone unused. Call it once a
    /// frame.
    void collect();

private:
    struct Entry {
        std::weak_ptr<const TextureData> art;
        Texture texture;
    };

    struct Redrawn {
        std::weak_ptr<const TextureData> source;
        TextureDataPtr art;
        int idleFrames = 0;
    };

    Stats* stats_;
    std::map<std::tuple<const TextureData*, int, int>, Redrawn> redrawn_;
    TextureDataPtr white_ = TextureData::fromImage(Image({1, 1}, Rgba8(255)));
    std::unordered_map<const TextureData*, Entry> entries_;
};

}  // namespace arclight::gl
