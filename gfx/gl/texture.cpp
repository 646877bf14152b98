#include "gfx/gl/texture.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>

#include "gfx/base/error.hpp"
#include "gfx/base/mipmap.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::gl {
namespace {

/// For a drawing at one size. One renderer may draw a few surfaces in turn.
constexpr int kMostIdleFrames = 4;

void allocate(glm::ivec2 size, GLint storage, GLenum layout, GLenum type, const void* pixels, int level = 0) {
    glTexImage2D(GL_TEXTURE_2D, level, storage, size.x, size.y, 0, layout, type, pixels);
    // Asking glGetError instead would take a game's own pending errors from it. ES 3.0 has no way to ask.
    if (!features().desktop() || level > 0) return;
    GLint width = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    if (width != size.x) {
        throw std::runtime_error(fmt::format("out of video memory for a {}x{} picture", size.x, size.y));
    }
}

void setSampling(GLint minification) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minification);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void allocateLevel(const Image& image, int level) {
    allocate(image.size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data(), level);
}

void allocateLevel(const TextureData::Mask& mask, int level) {
    allocate(mask.size, GL_R16F, GL_RED, GL_FLOAT, mask.pixels.data(), level);
}

void allocateLevel(const DeepImage& image, int level) {
    if (features().desktop())
        return allocate(image.size, GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, image.pixels.data(), level);
    std::vector<std::uint64_t> halves(image.pixels.size());
    std::ranges::transform(image.pixels, halves.begin(),
                           [](Rgba16 pixel) { return glm::packHalf4x16(glm::vec4(pixel) / 65535.0f); });
    allocate(image.size, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, halves.data(), level);
}

template <class Pixel>
void allocateWithMipmaps(const Grid<Pixel>& image, int level = 0) {
    allocateLevel(image, level);
    if (image.pixels.size() > 1) allocateWithMipmaps(halved(image), level + 1);
}

}  // namespace

Format finestFormat() {
    return features().fullFloats ? Format::Rgba32F : Format::Rgba16F;
}

std::size_t bytesPerPixel(Format format) {
    return format == Format::Rgba8 ? 4 : format == Format::Rgba16F ? 8 : 16;
}

Texture::Texture(glm::ivec2 size) : handle_(makeTexture()), size_(size) {
    int limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (size.x > limit || size.y > limit) {
        throw InputError(fmt::format("a {}x{} picture passes the graphics driver's limit of {} px a side",
                                     size.x, size.y, limit));
    }
    markChanged();
    bind(0);
}

Texture::Texture(glm::ivec2 size, Format format) : Texture(size) {
    switch (format) {
        case Format::Rgba8: allocate(size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, nullptr); break;
        case Format::Rgba16F: allocate(size, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, nullptr); break;
        case Format::Rgba32F: allocate(size, GL_RGBA32F, GL_RGBA, GL_FLOAT, nullptr); break;
        case Format::Rgba32Ui: allocate(size, GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr); break;
    }
    setSampling(format == Format::Rgba32Ui ? GL_NEAREST : GL_LINEAR);
    if (format == Format::Rgba32Ui) setBlocky(true);
}

Texture::Texture(const TextureData& art) : Texture(art.size()) {
    std::visit([](const auto& texels) { allocateWithMipmaps(texels); }, art.texels());
    mask_ = std::holds_alternative<TextureData::Mask>(art.texels());
    setSampling(GL_LINEAR_MIPMAP_LINEAR);
}

Texture::Texture(const Image& image) : Texture(image.size) {
    allocate(size_, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    setSampling(GL_LINEAR);
}

void Texture::bind(int unit, bool tiles) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, id());
    if (std::exchange(tiling_, tiles) != tiles)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::write(std::span<const glm::uvec4> texels) const {
    const int rows = static_cast<int>(texels.size()) / size_.x;
    const int rest = static_cast<int>(texels.size()) % size_.x;
    const auto put = [](int row, glm::ivec2 size, std::span<const glm::uvec4> part) {
        if (!part.empty())
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row, size.x, size.y, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                            part.data());
    };
    bind(0);
    put(0, {size_.x, rows}, texels.first(texels.size() - static_cast<std::size_t>(rest)));
    put(rows, {rest, 1}, texels.last(static_cast<std::size_t>(rest)));
}

void Texture::markChanged() const {
    static std::atomic<std::uint64_t> latest = 0;
    version_ = ++latest;
}

void Texture::setBlocky(bool blocky) const {
    bind(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, blocky ? GL_NEAREST : GL_LINEAR);
}

const Texture& TextureCache::textureFor(const TextureData* art) {
    if (art == nullptr) art = white_.get();
    const auto found = entries_.find(art);
    // An expired entry belonged to earlier art at the same address.
    if (found != entries_.end() && !found->second.art.expired()) return found->second.texture;
    if (stats_ != nullptr) stats_->addUpload(art->byteCount());
    return entries_.insert_or_assign(art, Entry{art->weak_from_this(), Texture(*art)}).first->second.texture;
}

const TextureData* TextureCache::redrawn(const TextureData& art, float scale) {
    const glm::ivec2 size = art.sizeAt(scale);
    Redrawn& entry = redrawn_[{&art, size.x, size.y}];
    if (entry.source.expired()) entry = {art.weak_from_this(), art.shownAt(scale)};
    entry.idleFrames = 0;
    return entry.art.get();
}

void TextureCache::collect() {
    for (auto& [key, entry] : redrawn_) ++entry.idleFrames;
    std::erase_if(redrawn_, [](const auto& entry) { return entry.second.idleFrames > kMostIdleFrames; });
    std::erase_if(entries_, [](const auto& entry) { return entry.second.art.expired(); });
}

}  // namespace arclight::gl
