// What the TypeScript needs beyond the C API.
#include <algorithm>
#include <string_view>

#include <GLES3/gl3.h>
#include <arclight.h>
#include <emscripten.h>
#include <malloc.h>

#include "effects/api/boundary.hpp"
#include "effects/api/library_host.hpp"
#include "effects/player/survey.hpp"

extern "C" void glClipControlEXT(GLenum origin, GLenum depth);

// clang-format off
EM_JS(int, nameOfBound, (unsigned binding), { return Module["nameOfBound"](binding); })
// clang-format on

namespace {

/// WebGL's objects have no names, and Emscripten knows only ours. So the TypeScript lends one to each of the
/// page's objects that is bound, by which it can be bound again.
void getInteger(GLenum name, GLint* value) {
    *value = nameOfBound(name);
    if (*value < 0) glGetIntegerv(name, value);
}

struct NamedFunction {
    const char* name;
    void* function;
};

void* findFunction(const char* name) {
#define ARCLIGHT_GL(function) {#function, reinterpret_cast<void*>(function)},
    // The first of a name counts.
    static const NamedFunction kFunctions[] = {
        {"glGetIntegerv", reinterpret_cast<void*>(getInteger)},
        {"glClipControlEXT", reinterpret_cast<void*>(glClipControlEXT)},
#include "effects/api/renderer.hpp"
#include "gl_functions.inc"
    };
    const auto* found = std::ranges::find(kFunctions, std::string_view(name), &NamedFunction::name);
    return found != std::end(kFunctions) ? found->function : nullptr;
}

}  // namespace

arclight::Host arclight::api::libraryHost() {
    return {registeredEffects(), embeddedCoreAssets()};
}

// The linker puts this in place of the loader for desktop GL, which is large and never called here.
extern "C" int __wrap_arclight_gladLoadGLUserPtr(void* /*loader*/, void* /*own*/) {
    return 0;
}

/// It shares the programs of `sibling`, unless that is null.
extern "C" EMSCRIPTEN_KEEPALIVE arclight_status arclight_web_renderer_create(const arclight_renderer* sibling,
                                                                             arclight_renderer** renderer) {
    const arclight_status status = arclight_renderer_create(findFunction, renderer);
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
