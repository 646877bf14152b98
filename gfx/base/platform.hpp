#pragma once

namespace arclight {

// A web page has neither a disk nor threads. Code that needs one asks here first, so that the compiler can
// leave it out of the WebAssembly.
#ifdef __EMSCRIPTEN__
inline constexpr bool kHasDisk = false;
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasDisk = true;
inline constexpr bool kHasThreads = true;
#endif

}  // namespace arclight
