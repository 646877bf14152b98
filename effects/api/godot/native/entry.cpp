// Where Godot enters the add-on's library.
#include "effects/api/godot/native/meshing.hpp"
#include "effects/api/godot/native/playing.hpp"

using namespace arclight::godot;

namespace {

template <void (*kChange)(GDExtensionClassLibraryPtr, const Class&)>
void changeClasses(void* library, GDExtensionInitializationLevel level) {
    static const std::array kClasses{presetClass(), instanceClass(), meshClass()};
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class& each : kClasses) kChange(library, each);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): It is a name for C.
extern "C" ARCLIGHT_API GDExtensionBool arclight_godot_enter(GDExtensionInterfaceGetProcAddress lookUp,
                                                             GDExtensionClassLibraryPtr library,
                                                             GDExtensionInitialization* initialization) {
    connect(lookUp);
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, library, changeClasses<registerClass>,
                       changeClasses<unregisterClass>};
    return 1;
}
