#include "gfx/gl/texture.hpp"

#include <glad/gl.h>

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "gfx/draw/error.hpp"

namespace arclight::gl {
namespace {

void allocate(glm::ivec2 size, GLint storage, GLenum layout, GLenum type, const void* pixels) {
    glTexImage2D(GL_TEXTURE_2D, 0, storage, size.x, size.y, 0, layout, type, pixels);
    // Asking glGetError instead would take a game's own pending errors from it.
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

}  // namespace

Texture::Texture(glm::ivec2 size) : handle_(makeTexture()), size_(size) {
    int limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (size.x > limit || size.y > limit) {
        throw InputError(fmt::format("a {}x{} picture passes the graphics driver's limit of {} px a side",
                                     size.x, size.y, limit));
    }
    bind(0);
}

Texture::Texture(glm::ivec2 size, Format format) : Texture(size) {
    constexpr std::array kStorage{GL_RGBA8, GL_RGBA16F, GL_RGBA32F};
    allocate(size, kStorage[static_cast<std::size_t>(format)], GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    setSampling(GL_LINEAR);
}

Texture::Texture(const TextureData& art) : Texture(art.size()) {
    if (const auto* image = std::get_if<Image>(&art.texels())) {
        allocate(size_, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels.data());
    } else if (const auto* deep = std::get_if<DeepImage>(&art.texels())) {
        allocate(size_, GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, deep->pixels.data());
    } else {
        allocate(size_, GL_R16F, GL_RED, GL_FLOAT, std::get<TextureData::Mask>(art.texels()).pixels.data());
        constexpr std::array<GLint, 4> kAllFromRed{GL_RED, GL_RED, GL_RED, GL_RED};
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, kAllFromRed.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D);
    setSampling(GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, id());
}

void Texture::sampleLevel(std::optional<int> level) const {
    if (std::exchange(level_, level) == level) return;
    const auto smallest = static_cast<int>(std::log2(std::max(size_.x, size_.y)));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, std::min(level.value_or(0), smallest));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, level ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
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
    return entries_.insert_or_assign(art, Entry{art->weak_from_this(), Texture(*art)}).first->second.texture;
}

void TextureCache::collect() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.art.expired(); });
}

}  // namespace arclight::gl
