#include "gfx/gl/screen_pass.hpp"

#include <glad/gl.h>

#include "gfx/gl/blending.hpp"

namespace arclight::gl {

const Program& ScreenPass::use(std::string_view fragment, const decltype(ProgramSource::defines)& defines,
                               std::string_view shared) {
    return programs_.use({"screen.vert", fragment, defines, shared});
}

void ScreenPass::run(Target& target, const Rect& area) {
    target.drawOn(area);
    run();
}

void ScreenPass::run() {
    glBindVertexArray(emptyVertexArray_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ++stats_.screenPasses;
}

void ScreenPass::runQuad(Target& target) {
    target.drawOn(target.whole());
    glBindVertexArray(emptyVertexArray_.id());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    ++stats_.screenPasses;
}

void ScreenPass::copyPaint(const Target& source, Target& target, Blend blend, float opacity) {
    if (source.blank()) return;
    const Program& program = use("copy_paint.frag");
    program.set("source", source.texture(), 0);
    program.set("opacity", opacity);
    setBlend(blend);
    run(target, source.drawn());
}

void ScreenPass::copyCentred(const Target& source, Target& target) {
    if (source.blank()) return;
    const Program& program = use("copy_extended.frag");
    program.set("source", source.texture(), 0);
    program.set("offset", glm::vec2(source.size() - target.size()) / 2.0f);
    setBlend(Blend::Opaque);
    run(target, target.whole());
}

void ScreenPass::copyLight(const Target& source, Target& target, const CopyOptions& options) {
    const Rect area = Rect::around(glm::vec2(source.drawn().min) - options.offset,
                                   glm::vec2(source.drawn().max) - options.offset)
                          .within(target.whole());
    if (source.blank() || area.empty()) return;
    const Program& program = use("copy_light.frag", {options.offset != glm::vec2(0) ? "SHIFTED" : ""});
    program.set("source", source.texture(), 0);
    program.set("offset", options.offset);
    program.set("gain", options.gain);
    program.set("flushBelow", options.flushBelow);
    setBlend(target.blank() ? Blend::Opaque : options.blend);
    run(target, area);
}

}  // namespace arclight::gl
