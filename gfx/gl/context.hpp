#pragma once

#include <functional>
#include <string>

namespace arclight::gl {

using Function = void (*)();
using FunctionLoader = std::function<Function(const char* name)>;

enum class Flavour { Desktop, Embedded };

/// What differs between OpenGL 3.3, OpenGL ES 3.0, WebGL 2 and their extensions. Only this folder reads it.
struct Features {
    Flavour flavour = Flavour::Desktop;
    bool fullFloats = true;  ///< RGBA32F can be drawn on, blended and filtered.

    // State that a game may have set.
    bool legacy = false;  ///< A compatibility profile.
    bool clipControl = false;
    bool indexedMasks = false;     ///< Each draw buffer has its own mask and blend switch,
    bool indexedBlending = false;  ///< and its own equation.
    bool pausableFeedback = false;
    int drawBuffers = 1;
    int viewports = 1;

    [[nodiscard]] bool desktop() const { return flavour == Flavour::Desktop; }
};

/// Finds GL's functions and features in the current context. Throws unless it offers OpenGL 3.3, or OpenGL ES
/// 3.0 with float targets.
void loadFunctions(FunctionLoader loader);

/// Of the context that they were last loaded from.
const Features& features();

// For a context of our own: a game's errors are the game's to take.

/// Whether the driver has been reset, after which the context draws nothing. It tells only a context that was
/// made to be lost at a reset.
bool contextLost();
/// Throws if the context is lost, or a call has failed since errors were last taken.
void requireSuccess();
void forgetErrors();

/// The driver's name for the current context's GPU.
std::string rendererName();

}  // namespace arclight::gl
