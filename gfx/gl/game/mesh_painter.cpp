#include "gfx/gl/game/mesh_painter.hpp"

#include <glad/gl.h>

#include <bit>

namespace arclight::gl {
namespace {

constexpr ProgramSource kMeshProgram{
    "mesh/mesh.vert", "mesh/mesh.frag", {}, {"geometry/cover.glsl", "mesh/mesh.glsl", "mesh/shade.glsl"}};

/// GL takes an offset into a buffer as a pointer.
const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

glm::mat4 clipTransform(glm::vec2 viewport, bool topRowFirst) {
    const glm::vec2 way(1, topRowFirst ? 1 : -1);
    const glm::vec2 scale = 2.0f * way / viewport;
    return {{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, 0, 0}, {-way, 0, 1}};
}

bool MeshPainter::readyFor(const Mesh& mesh) const {
    return program_ != nullptr && programsVersion_ == device_.programs.version() &&
           std::ranges::all_of(mesh.textures(), [&](const MeshTexturePtr& texture) {
               const auto found = textures_.find(texture->id);
               return found != textures_.end() && found->second.version >= texture->version;
           });
}

void MeshPainter::prepare(const Mesh& mesh) {
    program_ = &device_.programs.find(kMeshProgram);
    programsVersion_ = device_.programs.version();
    if (layout_.id() == 0) {
        layout_ = makeVertexArray();
        vertices_ = makeBuffer();
        indices_ = makeBuffer();
        glBindVertexArray(layout_.id());
        glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
        std::size_t floats = 0;
        for (GLuint location = 0; const GLint size : {3, 1, 4, 4}) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location++, size, GL_FLOAT, GL_FALSE, sizeof(MeshVertex),
                                  bufferOffset(floats * sizeof(float)));
            floats += static_cast<std::size_t>(size);
        }
    }
    std::erase_if(textures_, [](const auto& entry) { return entry.second.source.expired(); });
    for (const MeshTexturePtr& texture : mesh.textures()) {
        const auto found = textures_.find(texture->id);
        if (found != textures_.end() && found->second.version >= texture->version) continue;
        textures_.insert_or_assign(texture->id, Uploaded{texture, texture->version, Texture(texture->image)});
        device_.stats.addUpload(std::span(texture->image.pixels).size_bytes());
    }
}

void MeshPainter::draw(const Mesh& mesh, const Options& options) {
    const std::span locations =
        program_->use(std::array<Uniform, 3>{{{"toClip"}, {"encoding"}, {"lightAlpha"}}});
    glUniformMatrix4fv(locations[0], 1, GL_FALSE, &options.toClip[0][0]);
    glUniform1f(locations[1], static_cast<float>(options.encoding));
    glUniform1f(locations[2], options.transparent ? 1.0f : 0.0f);

    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    // Each draw asks for new storage, so that the driver need not wait for the last. It can reuse old storage
    // of the same size, so sizes are rounded up.
    const auto upload = [&](GLenum buffer, std::span<const std::byte> bytes) {
        glBufferData(buffer, static_cast<GLsizeiptr>(std::bit_ceil(bytes.size())), nullptr, GL_STREAM_DRAW);
        glBufferSubData(buffer, 0, static_cast<GLsizeiptr>(bytes.size()), bytes.data());
        device_.stats.addUpload(bytes.size());
    };
    upload(GL_ARRAY_BUFFER, std::as_bytes(mesh.vertices()));
    upload(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(mesh.indices()));
    for (const Mesh::Range& range : mesh.ranges()) {
        glBindTexture(GL_TEXTURE_2D, textures_.at(mesh.textures()[range.texture]->id).texture.id());
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.indexCount), GL_UNSIGNED_INT,
                       bufferOffset(range.firstIndex * sizeof(std::uint32_t)));
        ++device_.stats.drawCalls;
    }
}

}  // namespace arclight::gl
