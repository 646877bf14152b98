#include "effects/api/godot/native/binding.hpp"

namespace arclight::godot {
namespace {

constexpr const char* kBase = "RefCounted";

/// Its address marks the objects that are ours.
char token = 0;

GDExtensionObjectPtr create(void* userdata, GDExtensionBool /*notify*/) {
    static constexpr GDExtensionInstanceBindingCallbacks kNoCallbacks{};
    const auto& described = *static_cast<const Class*>(userdata);
    const StringName base(kBase);
    const StringName name(described.name);
    void* const outer =
        function<GDExtensionInterfaceClassdbConstructObject2>("classdb_construct_object2")(&base);
    Object* const inner = described.make();
    function<GDExtensionInterfaceObjectSetInstance>("object_set_instance")(outer, &name, inner);
    function<GDExtensionInterfaceObjectSetInstanceBinding>("object_set_instance_binding")(
        outer, &token, inner, &kNoCallbacks);
    return outer;
}

void call(void* userdata, GDExtensionClassInstancePtr self, const GDExtensionConstVariantPtr* arguments,
          GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* /*error*/) {
    const auto& method = *static_cast<const Method*>(userdata);
    try {
        if (count != std::ssize(method.parameters)) throw std::invalid_argument("wrong number of arguments");
        *static_cast<Variant*>(result) =
            method.run(*static_cast<Object*>(self), reinterpret_cast<const Variant* const*>(arguments));
    } catch (const std::exception& error) {
        function<GDExtensionInterfacePrintError>("print_error")(error.what(), method.name, "Arclight", 0, 0);
        *static_cast<Variant*>(result) = Variant::empty(method.result);
    }
}

void registerMethod(GDExtensionClassLibraryPtr library, StringName& owner, const Method& method) {
    // Two of Godot's PropertyUsageFlags.
    constexpr std::uint32_t kUsualUsage = 6;
    constexpr std::uint32_t kNilIsVariant = 1U << 17U;
    StringName name(method.name);
    StringName unnamed("");
    const Variant noHint("");
    const auto infoOf = [&](GDExtensionVariantType type) {
        return GDExtensionPropertyInfo{type,
                                       &unnamed,
                                       &unnamed,
                                       0,
                                       noHint.inside(GDEXTENSION_VARIANT_TYPE_STRING),
                                       kUsualUsage | kNilIsVariant};
    };
    GDExtensionPropertyInfo result = infoOf(method.result);
    std::vector<GDExtensionPropertyInfo> parameters;
    parameters.reserve(method.parameters.size());
    for (const GDExtensionVariantType type : method.parameters) parameters.push_back(infoOf(type));
    std::vector<GDExtensionClassMethodArgumentMetadata> metadata(parameters.size());

    // Godot calls a variadic method only with Variants, which spares us its second calling convention.
    const GDExtensionClassMethodInfo info{
        .name = &name,
        .method_userdata = const_cast<Method*>(&method),
        .call_func = call,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
        .has_return_value = 1,
        .return_value_info = &result,
        .argument_count = static_cast<std::uint32_t>(parameters.size()),
        .arguments_info = parameters.data(),
        .arguments_metadata = metadata.data()};
    function<GDExtensionInterfaceClassdbRegisterExtensionClassMethod>(
        "classdb_register_extension_class_method")(library, &owner, &info);
}

}  // namespace

void registerClass(GDExtensionClassLibraryPtr library, const Class& described) {
    StringName name(described.name);
    const StringName base(kBase);
    const GDExtensionClassCreationInfo5 info{
        .is_exposed = 1,
        .create_instance_func = create,
        .free_instance_func = [](void*, void* object) { delete static_cast<Object*>(object); },
        .class_userdata = const_cast<Class*>(&described)};
    function<GDExtensionInterfaceClassdbRegisterExtensionClass5>("classdb_register_extension_class5")(
        library, &name, &base, &info);
    for (const Method& method : described.methods) registerMethod(library, name, method);
}

void unregisterClass(GDExtensionClassLibraryPtr library, const Class& described) {
    const StringName name(described.name);
    function<GDExtensionInterfaceClassdbUnregisterExtensionClass>("classdb_unregister_extension_class")(
        library, &name);
}

Object* objectIn(const Variant& value) {
    static const auto kBindingOf =
        function<GDExtensionInterfaceObjectGetInstanceBinding>("object_get_instance_binding");
    void* const outer = *static_cast<void**>(value.inside(GDEXTENSION_VARIANT_TYPE_OBJECT));
    return outer != nullptr ? static_cast<Object*>(kBindingOf(outer, &token, nullptr)) : nullptr;
}

}  // namespace arclight::godot
