// Where Godot enters the add-on's library.
#include "effects/api/godot/native/meshing.hpp"
#include "effects/api/godot/native/playing.hpp"

using namespace arclight::godot;

namespace {

const std::array<Class, 3>& classes() {
    static const std::array kClasses{presetClass(), instanceClass(), meshClass()};
    return kClasses;
}

/// The loader's script says why.
void registerLoaderEarly(GDExtensionClassLibraryPtr library) {
    // An editor that is running already has only now found the add-on.
    const Variant engine = Variant::singleton("Engine");
    if (!engine.call("is_editor_hint").as<bool>() ||
        *static_cast<void**>(engine.call("get_main_loop").inside(GDEXTENSION_VARIANT_TYPE_OBJECT)) == nullptr)
        return;
    const Variant folder = Variant::libraryPath(library).call("get_base_dir").call("get_base_dir");
    const Variant script(folder.text() + "/arclight_preset_loader.gd");
    Variant::singleton("ResourceLoader").call("load", &script).call("_register_early");
}

void initialize(void* library, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) registerLoaderEarly(library);
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class& each : classes()) registerClass(library, each);
}

void deinitialize(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (const Class& each : classes()) unregisterClass(library, each);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): It is a name for C.
extern "C" ARCLIGHT_API GDExtensionBool arclight_godot_enter(GDExtensionInterfaceGetProcAddress lookUp,
                                                             GDExtensionClassLibraryPtr library,
                                                             GDExtensionInitialization* initialization) {
    connect(lookUp);
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, library, initialize, deinitialize};
    return 1;
}
