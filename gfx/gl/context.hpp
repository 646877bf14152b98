#pragma once

#include <functional>
#include <string>

// Loads GL's functions, and reports the current context's features and errors.
namespace arclight::gl {

using Function = void (*)();
using FunctionLoader = std::function<Function(const char* name)>;

enum class Flavour { Desktop, Embedded };

/// What differs between OpenGL 3.3, OpenGL ES 3.0, WebGL 2 and their extensions. Only this folder reads it.
struct Features {
    Flavour flavour = Flavour::Desktop;
    bool fullFloats = true;  ///< RGBA32F can be drawn on, blended and filtered.

    // The remaining fields say which state a game may have set, and so what SavedState must save.
    bool legacy = false;  ///< A compatibility profile.
    bool clipControl = false;
    bool indexedMasks = false;     ///< Each draw buffer has its own colour mask and blend switch.
    bool indexedBlending = false;  ///< Each draw buffer has its own blend equation.
    bool pausableFeedback = false;
    int drawBuffers = 1;
    int viewports = 1;

    [[nodiscard]] bool desktop() const { return flavour == Flavour::Desktop; }
};

/// Finds GL's functions and features in the current context. Throws unless it offers OpenGL 3.3, or OpenGL ES
/// 3.0 with float targets.
void loadFunctions(FunctionLoader loader);

/// The features of the context that `loadFunctions` was last called in.
const Features& features();

/// Asks glGetIntegerv for one number. That may wait for the driver's thread.
int stateOf(unsigned name);

// Use the next three functions only in a context of our own. In a game's context they would consume errors
// that the game should see.

/// Whether the driver has been reset, after which the context draws nothing. A reset is reported only if the
/// context was created with reset notification.
bool contextLost();
/// Throws if the context is lost, or if a GL call has failed since errors were last read.
void requireSuccess();
void forgetErrors();

/// The driver's name for the current context's GPU.
std::string rendererName();

}  // namespace arclight::gl
