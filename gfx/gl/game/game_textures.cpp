#include "gfx/gl/game/game_textures.hpp"

#include <glad/gl.h>

#include <fmt/format.h>

#include "gfx/base/error.hpp"

namespace arclight::gl {
namespace {

/// Leaves it bound to unit 0. False if it is not a 2D texture, or no longer exists.
bool bindIfTexture(unsigned id) {
    if (glIsTexture(id) == GL_FALSE) return false;
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, id);
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    return static_cast<unsigned>(bound) == id;
}

/// Of a texture, by way of a framebuffer, as ES 3.0 has no other.
GLint propertyOf(unsigned id, GLenum property, const Handle& framebuffer) {
    GLint value = 0;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, id, 0);
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, property, &value);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    return value;
}

}  // namespace

glm::ivec2 GameTextures::measure(unsigned id) {
    Target answer({1, 1}, Format::Rgba8);
    device_.run({answer}, programs::GameSize{.source = {.foreign = id}});
    const glm::ivec4 bytes = answer.read().at(0, 0);
    return {bytes.r * 256 + bytes.g, bytes.b * 256 + bytes.a};
}

TextureDataPtr GameTextures::adopt(GameTexture texture) {
    const auto has = [&](GLenum channel) { return propertyOf(texture.id, channel, framebuffer_) > 0; };
    if (!bindIfTexture(texture.id))
        throw InputError(fmt::format("{} is not the name of a 2D texture", texture.id));
    const glm::ivec2 size = measure(texture.id);
    // One with no pixels reads as a single black one.
    if (size.x <= 1 && size.y <= 1 && !has(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) &&
        !has(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE))
        throw InputError(fmt::format("the texture {} has no pixels", texture.id));
    texture.decoded =
        propertyOf(texture.id, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING, framebuffer_) == GL_SRGB;
    Target snapshot(size, Format::Rgba8);
    draw(texture, snapshot, false);
    Image pixels = snapshot.read();

    // Instances that are given the same texture share one copy, and so their draws still batch.
    for (const Adopted& adopted : adopted_) {
        TextureDataPtr art = adopted.art.lock();
        if (art && adopted.source == texture && std::get<Image>(art->texels()) == pixels) return art;
    }
    TextureDataPtr art = TextureData::fromSnapshot(std::move(pixels));
    adopted_.push_back({texture, art});
    return art;
}

void GameTextures::refresh() {
    std::erase_if(adopted_, [](const Adopted& adopted) {
        return adopted.art.expired() || glIsTexture(adopted.source.id) == GL_FALSE;
    });
    for (const Adopted& adopted : adopted_) {
        const Texture& own = device_.textures.textureFor(adopted.art.lock().get());
        own.bind(0);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, own.id(), 0);
        draw(adopted.source, {framebuffer_.id(), {{0, 0}, own.size()}}, false);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
        own.bind(0);
        glGenerateMipmap(GL_TEXTURE_2D);
        own.markChanged();
    }
}

void GameTextures::hand(const Texture& texture, bool topRowFirst, Target& copy) {
    draw({texture.id(), topRowFirst, true}, copy, true, (texture.size() - copy.size()) / 2);
}

void GameTextures::draw(const GameTexture& source, const Attachment& target, bool opaque, glm::ivec2 margin) {
    if (!bindIfTexture(source.id)) return;
    device_.run({target}, programs::GameCopy{.with = {.flip = !source.topRowFirst,
                                                      .srgb = source.decoded,
                                                      .straight = !source.premultiplied,
                                                      .opaque = opaque},
                                             .source = {.foreign = source.id},
                                             .size = target.viewport.size() + 2 * margin,
                                             .margin = margin});
}

}  // namespace arclight::gl
