// What the TypeScript needs beyond the C API.
#include <cstdarg>
#include <cstdio>
#include <cstring>

#include <arclight.h>
#include <emscripten.h>
#include <malloc.h>

#include "effects/api/boundary.hpp"
#include "effects/api/library_host.hpp"
#include "effects/api/renderer.hpp"
#include "effects/player/survey.hpp"

extern "C" const unsigned char* emscripten_glGetString(unsigned name);
extern "C" int vfiprintf(std::FILE* file, const char* format, std::va_list arguments);

// clang-format off
EM_JS(double, readDecimal, (const char* text, int* length), {
    const [digits] = UTF8ToString(text).match(/^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)(e[-+]?[0-9]+)?|/i);
    HEAP32[length >> 2] = digits.length;
    return Number(digits);
})
// clang-format on

arclight::Host arclight::api::libraryHost() {
    return {registeredEffects(), embeddedCoreAssets()};
}

// The linker puts this in place of strtod, which needs 128-bit arithmetic. Both round correctly, and our
// callers pass only plain decimals.
extern "C" double __wrap_strtod(const char* text, char** end) {
    int length = 0;
    const double number = readDecimal(text, &length);
    if (end != nullptr) *end = const_cast<char*>(text) + length;
    return number;
}

// fmt and the JSON library write floats themselves, and ask snprintf only for text and whole numbers. So it
// gets musl's version that has no %f, %g or %a.
extern "C" int __wrap_vfprintf(std::FILE* file, const char* format, std::va_list arguments) {
    return vfiprintf(file, format, arguments);
}

// A page makes no system calls, so it needs no table of their errors.
extern "C" int __wrap_strerror_r(int /*number*/, char* text, std::size_t size) {
    strlcpy(text, "system error", size);
    return 0;
}

// This stands in for fmt's is_printable and its tables of Unicode. Only {:?} needs those, and we never use
// it.
extern "C" bool __wrap__ZN3fmt2v96detail12is_printableEj(std::uint32_t /*codePoint*/) {
    return true;
}

/// It shares the programs of `sibling`, unless that is null.
extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_renderer_create(const arclight_renderer* sibling,
                                                                             arclight_renderer** renderer) {
    // That is all that the library asks for, as loader.cpp gives it the rest.
    const auto find = [](const char* /*name*/) { return reinterpret_cast<void*>(emscripten_glGetString); };
    const arclight_status status = arclight_renderer_create(find, renderer);
    if (status == ARCLIGHT_OK && sibling != nullptr) (*renderer)->renderer.shareProgramsOf(sibling->renderer);
    return status;
}

extern "C" EMSCRIPTEN_KEEPALIVE std::size_t arclight_web_bytes_used() {
    return mallinfo().uordblks;
}

extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_takes_strikes(arclight_preset* preset,
                                                                           int* takes) {
    return arclight::api::guarded([&] {
        *takes = arclight::Survey(preset->prototype->playerFor(arclight::PlayMode::Endless)).takesClicks();
    });
}

/// The text lasts as that of arclight_get does.
extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_save(arclight_instance* instance,
                                                                  const char** json) {
    return arclight::api::guarded([&] {
        instance->text = arclight::writePreset(arclight::api::playing(instance).liveScene());
        *json = instance->text.c_str();
    });
}
