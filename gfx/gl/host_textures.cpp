#include "gfx/gl/host_textures.hpp"

#include <glad/gl.h>

#include <fmt/core.h>

#include "gfx/draw/error.hpp"
#include "gfx/gl/blending.hpp"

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

GLint ofBoundTexture(GLenum property) {
    GLint value = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, property, &value);
    return value;
}

}  // namespace

HostTextures::HostTextures(ScreenPass& screen, TextureCache& cache) : screen_(screen), cache_(cache) {
    glSamplerParameteri(sampler_.id(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(sampler_.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

TextureDataPtr HostTextures::adopt(const HostTexture& texture) {
    if (!bindIfTexture(texture.id) || ofBoundTexture(GL_TEXTURE_WIDTH) == 0)
        throw InputError(fmt::format("{} is not the name of a 2D texture with pixels in it", texture.id));
    Target snapshot({ofBoundTexture(GL_TEXTURE_WIDTH), ofBoundTexture(GL_TEXTURE_HEIGHT)}, Format::Rgba8);
    snapshot.drawOn(snapshot.whole());
    draw(texture, snapshot.size(), false);
    Image pixels = snapshot.read();

    // Instances that are given the same texture share one copy, and so their draws still batch.
    for (const Adopted& adopted : adopted_) {
        TextureDataPtr art = adopted.art.lock();
        if (art && adopted.source == texture && std::get<Image>(art->texels()) == pixels) return art;
    }
    TextureDataPtr art = std::make_shared<TextureData>(std::move(pixels));
    adopted_.push_back({texture, art});
    return art;
}

void HostTextures::refresh() {
    std::erase_if(adopted_, [](const Adopted& adopted) {
        return adopted.art.expired() || glIsTexture(adopted.source.id) == GL_FALSE;
    });
    for (const Adopted& adopted : adopted_) {
        const Texture& own = cache_.textureFor(adopted.art.lock().get());
        own.bind(0);
        own.sampleLevel(std::nullopt);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, own.id(), 0);
        glViewport(0, 0, own.size().x, own.size().y);
        glDisable(GL_SCISSOR_TEST);
        draw(adopted.source, own.size(), false);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
        own.bind(0);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void HostTextures::hand(const Texture& texture, bool topRowFirst, Target& copy) {
    copy.drawOn(copy.whole());
    draw({texture.id(), topRowFirst, true}, copy.size(), true);
}

void HostTextures::draw(const HostTexture& source, glm::ivec2 size, bool opaque) {
    if (!bindIfTexture(source.id)) return;
    const GLint format = ofBoundTexture(GL_TEXTURE_INTERNAL_FORMAT);
    const bool decoded =
        format == GL_SRGB8_ALPHA8 || format == GL_SRGB8 || format == GL_SRGB_ALPHA || format == GL_SRGB;
    screen_
        .use("host_copy.frag", {source.topRowFirst ? "" : "FLIP", source.premultiplied ? "" : "STRAIGHT",
                                decoded ? "SRGB" : "", opaque ? "OPAQUE" : ""})
        .set("size", glm::vec2(size));
    glBindSampler(0, sampler_.id());
    setBlend(Blend::Opaque);
    screen_.run();
    glBindSampler(0, 0);
}

}  // namespace arclight::gl
