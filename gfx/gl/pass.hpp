#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "gfx/base/blend.hpp"
#include "gfx/gl/target.hpp"

// The plain data that describes work for the GPU. A Device runs it.
namespace arclight::gl {

/// What a pass draws on: one of our targets, or a part of any framebuffer.
struct Attachment {
    Attachment(Target& own) : target(&own), framebuffer(own.framebuffer()), viewport(own.whole()) {}
    Attachment(unsigned foreign, const Rect& part) : framebuffer(foreign), viewport(part) {}

    Target* target = nullptr;
    unsigned framebuffer = 0;
    Rect viewport;
};

/// What happens to a target's pixels before a pass draws on it.
enum class Load { Keep, Clear };

/// The target, blend mode and scissor for a series of draws.
struct Pass {
    Attachment target;
    Blend blend = Blend::Opaque;
    std::optional<Rect> area;  ///< The pixels that the pass may change. The default is the whole viewport.
    Load load = Load::Keep;
};

/// A texture that a program reads, and how it is sampled. Leave it empty if the program will not read it.
struct Input {
    const Texture* texture = nullptr;
    bool tiles = false;  ///< Whether the texture repeats horizontally. Otherwise it is clamped to its edges.
    /// A game's texture to read instead of `texture`. It is read unfiltered, and its settings are left
    /// unchanged.
    unsigned foreign = 0;
};

/// One uniform's name and value. The structs in shaders/programs.hpp make these, so no other code spells a
/// uniform's name.
struct Uniform {
    const char* name = nullptr;
    std::variant<int, float, glm::vec2, glm::vec3, glm::vec4, Input> value;
};

/// The files in shaders/ that make a program, and the macros to define. The strings must outlive the program.
struct ProgramSource {
    std::string_view vertex;
    std::string_view fragment;
    std::array<std::string_view, 7> defines{};  ///< Empty ones are skipped.
    std::array<std::string_view, 3> shared{};   ///< Any files that are placed ahead of both shaders.

    auto operator<=>(const ProgramSource&) const = default;
};

/// The vertices of one draw. By default they are one triangle that covers the viewport.
///
/// A vertex is only a number, which counts up from 0. The vertex shader reads all else from the device's
/// stream.
struct Geometry {
    /// `Screen` is the one triangle, and `Corners` a strip of four vertices. In `Quads`, each four vertices
    /// are two triangles, in the order of a Z.
    enum class Primitive { Screen, Corners, Triangles, Strip, Quads };

    Primitive primitive = Primitive::Screen;
    std::size_t vertices = 3;
};

}  // namespace arclight::gl
