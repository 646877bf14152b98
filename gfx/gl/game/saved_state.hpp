#pragma once

#include <array>
#include <optional>

#include "gfx/base/limits.hpp"
#include "gfx/base/rect.hpp"

namespace arclight::gl {

// What the game is drawing on.
unsigned boundFramebuffer();
Rect boundViewport();
/// The scissor box, or nothing if the scissor test is off.
std::optional<Rect> boundScissor();

/// Sets the state that passes count on, and do not set themselves. It asks GL nothing.
void resetState();

/// Saves a game's GL state, and calls resetState. The destructor restores the game's state. arclight.h lists
/// the state that GL gives no way to save and restore.
class SavedState {
public:
    SavedState() { resetState(); }
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

private:
    friend class MeshState;

    using Numbers = std::array<int, 4>;

    // Each part saves its state when it is made, and restores it when it is destroyed.

    /// Comes first, as the program cannot be changed while transform feedback runs.
    struct Feedback {
        Feedback();
        ~Feedback();

        bool paused = false;
    };

    /// Turns off all draw buffers but the first. Our shaders have one output, and would leave rubbish in a
    /// game's other attachments.
    struct Attachments {
        Attachments();
        ~Attachments();

        std::array<unsigned, 16> buffers{};
        int count = 0;  ///< The number of entries up to and including the last that is not GL_NONE.
    };

    struct Bindings {
        Bindings();
        ~Bindings();

        /// The most texture units that any shader reads.
        static constexpr unsigned kUnits = limits::kShaderPictures;

        int drawFramebuffer = 0;
        int readFramebuffer = 0;
        int program = 0;
        int vertexArray = 0;
        int activeUnit = 0;
        std::array<int, 3> buffers{};
        std::array<int, kUnits> textures{};
        std::array<int, kUnits> samplers{};
    };

    struct Viewports {
        Viewports();
        ~Viewports();

        struct Each {
            std::array<float, 4> area;
            Numbers scissor;
            bool scissored;
        };
        std::array<Each, 16> each{};
    };

    struct Blending {
        Blending();
        ~Blending();

        struct Each {
            bool enabled;
            Numbers mask;
            std::array<int, 6> equation;
        };
        std::array<Each, 16> each{};
        std::array<float, 4> clearColor{};
    };

    struct Settings {
        Settings();
        ~Settings();

        std::array<bool, 24> switches{};
        std::array<int, 10> pixelStore{};
        Numbers polygonMode{};
        int frontFace = 0;
        int provokingVertex = 0;
        int clipOrigin = 0;
        int clipDepth = 0;
    };

    Feedback feedback_;
    Attachments attachments_;
    Bindings bindings_;
    Viewports viewports_;
    Blending blending_;
    Settings settings_;
};

/// Sets the state that one MeshPainter::draw needs, and its destructor puts back the game's. It changes only
/// what differs, so it takes a fraction of the calls that a SavedState does.
class MeshState {
public:
    /// If it `restores` nothing, it also asks nothing. If it is `scissored`, the game's scissor test applies.
    MeshState(bool restores, bool scissored);
    ~MeshState();
    MeshState(const MeshState&) = delete;
    MeshState& operator=(const MeshState&) = delete;

private:
    /// A few numbers of state, which are set by one call.
    struct Change {
        void (*set)(const std::array<int, 4>&) = nullptr;
        std::array<int, 4> before{};
    };

    /// Reads the state with these names, and sets it unless it is as `wanted` already. With no `wanted`, it
    /// is only put back.
    void change(std::initializer_list<unsigned> names, std::optional<std::array<int, 4>> wanted,
                void (*set)(const std::array<int, 4>&));

    bool restores_;
    std::optional<SavedState::Feedback> feedback_;
    std::optional<SavedState::Attachments> attachments_;
    std::array<unsigned, 24> disabled_{};
    std::size_t disabledCount_ = 0;
    std::array<Change, 12> changes_{};
    std::size_t changeCount_ = 0;
};

}  // namespace arclight::gl
