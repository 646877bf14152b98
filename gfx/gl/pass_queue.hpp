#pragma once

#include <span>
#include <vector>

#include "gfx/gl/pass.hpp"
#include "gfx/gl/pass_timer.hpp"

namespace arclight::gl {

class Program;

/// One draw or one clear, with all that it needs.
struct Command {
    Attachment target;
    Blend blend = Blend::Opaque;
    Rect area;
    const Program* program = nullptr;  ///< Null for a clear.
    Geometry geometry;
    float clearAlpha = 0;
    Stage stage = Stage::Compose;
    std::size_t firstUniform = 0;
    std::size_t uniformCount = 0;
};

/// Gathers commands into runs that share a target, because each change of target makes a phone store and load
/// its tiles. A command joins the last run on its target unless that would change the picture. It would, if a
/// later run draws what the command reads, or reads what the command draws on. In the first case, the run is
/// put off until the command instead, if nothing that it reads has been drawn on since.
///
/// So layers that take turns between the light and the art make one run on each.
class PassQueue {
public:
    void add(Command command, std::span<const Uniform> uniforms);
    /// Gives that stage to the commands that have been added since the last call.
    void finished(Stage stage);
    void clear();

    [[nodiscard]] bool empty() const { return commands_.empty(); }
    /// Puts the commands in the order in which to run them. Call it once, after the last `add`.
    std::span<const Command* const> ordered();
    [[nodiscard]] std::span<const Uniform> uniformsOf(const Command& command) const {
        return std::span(uniforms_).subspan(command.firstUniform, command.uniformCount);
    }

private:
    /// The last runs that drew on and read one texture. Runs are numbered from 1.
    struct Use {
        const Texture* texture = nullptr;  ///< Null stands for all framebuffers that are not ours.
        std::size_t drawn = 0;
        std::size_t read = 0;
    };

    Use& useOf(const Texture* texture);
    template <class Visit>
    void forEachInput(const Command& command, Visit visit);
    /// Whether no later run draws what the command reads.
    bool fitsIn(const Command& command, std::size_t run);
    void putIn(std::size_t index, std::size_t run);
    /// Moves all of a run's commands to a later run, unless one of them would then read something else.
    void postpone(std::size_t run, std::size_t until);

    std::vector<Command> commands_;
    std::vector<std::size_t> runs_;  ///< By command.
    std::vector<Uniform> uniforms_;
    std::vector<Use> uses_;
    std::vector<const Command*> ordered_;
    std::vector<std::size_t> places_;  ///< By run: where its next command goes in `ordered_`.
    std::size_t runCount_ = 0;
    std::size_t staged_ = 0;  ///< How many commands have been given their stage.
};

}  // namespace arclight::gl
