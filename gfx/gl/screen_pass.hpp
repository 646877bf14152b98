#pragma once

#include "gfx/draw/blend.hpp"
#include "gfx/gl/program.hpp"
#include "gfx/gl/stats.hpp"
#include "gfx/gl/target.hpp"

namespace arclight::gl {

struct CopyOptions {
    Blend blend = Blend::Add;
    float gain = 1;
    float flushBelow = 0;  ///< Dimmer pixels become black.
    glm::vec2 offset{0};   ///< Of the target's corner in the source, in pixels.
};

/// Runs a fragment shader over a rectangle of a target.
class ScreenPass {
public:
    explicit ScreenPass(Stats& stats) : stats_(stats) {}

    /// Chooses the shader for the next run, and returns it to have its uniforms set.
    const Program& use(std::string_view fragment, const decltype(ProgramSource::defines)& defines = {},
                       std::string_view shared = {});

    /// Uses the blend state that is set.
    void run(Target& target, const Rect& area);

    /// Over the viewport of whatever is bound.
    void run();
    /// Over all of a target as four corners, which a user's vertex shader may move.
    void runQuad(Target& target);

    /// Carries the light drawn on `source` over to another target, at the same scale.
    void copyLight(const Target& source, Target& target, const CopyOptions& options);

    /// The same for premultiplied paint, with its alpha.
    void copyPaint(const Target& source, Target& target, Blend blend, float opacity);

    /// Fills a blank target with `source` about their common centre: cropped, or with its edges repeated.
    void copyCentred(const Target& source, Target& target);

    ProgramCache& programs() { return programs_; }

private:
    Stats& stats_;
    ProgramCache programs_;
    Handle emptyVertexArray_ = makeVertexArray();
};

}  // namespace arclight::gl
