#include "effects/api/godot/native/variant.hpp"

#include <new>
#include <stdexcept>
#include <utility>

namespace arclight::godot {
namespace {

GDExtensionInterfaceGetProcAddress lookUpFunction = nullptr;

template <class Function>
struct Found {
    explicit Found(const char* name) : call(function<Function>(name)) {}
    Function call;
};

/// The engine's functions that run on every frame, looked up once.
struct Engine {
    Found<GDExtensionInterfaceGetVariantFromTypeConstructor> maker{"get_variant_from_type_constructor"};
    Found<GDExtensionInterfaceGetVariantGetInternalPtrFunc> opener{"variant_get_ptr_internal_getter"};
    Found<GDExtensionInterfaceVariantGetPtrDestructor> destructor{"variant_get_ptr_destructor"};
    Found<GDExtensionInterfaceVariantConstruct> construct{"variant_construct"};
    Found<GDExtensionInterfaceVariantNewCopy> copy{"variant_new_copy"};
    Found<GDExtensionInterfaceVariantDestroy> destroy{"variant_destroy"};
    Found<GDExtensionInterfaceVariantGetType> typeOf{"variant_get_type"};
    Found<GDExtensionInterfaceVariantCall> invoke{"variant_call"};
    Found<GDExtensionInterfaceVariantSetKeyed> setKeyed{"variant_set_keyed"};
    Found<GDExtensionInterfaceStringNewWithUtf8CharsAndLen2> newString{"string_new_with_utf8_chars_and_len2"};
    Found<GDExtensionInterfaceStringToUtf8Chars> toUtf8{"string_to_utf8_chars"};
    Found<GDExtensionInterfaceStringNameNewWithLatin1Chars> newName{"string_name_new_with_latin1_chars"};
    Found<GDExtensionInterfacePackedByteArrayOperatorIndex> writeBytes{"packed_byte_array_operator_index"};
    Found<GDExtensionInterfacePackedByteArrayOperatorIndexConst> readBytes{
        "packed_byte_array_operator_index_const"};
};

const Engine& engine() {
    static const Engine kEngine;
    return kEngine;
}

}  // namespace

void connect(GDExtensionInterfaceGetProcAddress lookUp) {
    lookUpFunction = lookUp;
}

GDExtensionInterfaceFunctionPtr findFunction(const char* name) {
    return lookUpFunction(name);
}

StringName::StringName(const char* text) {
    engine().newName.call(this, text, 0);
}

StringName::~StringName() {
    engine().destructor.call(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(this);
}

Variant::Variant(GDExtensionVariantType type, void* value) {
    engine().maker.call(type)(this, value);
}

template <class Write>
Variant Variant::string(Write write) {
    void* opaque = nullptr;
    void* const address = static_cast<void*>(&opaque);
    write(address);
    Variant made(GDEXTENSION_VARIANT_TYPE_STRING, address);
    engine().destructor.call(GDEXTENSION_VARIANT_TYPE_STRING)(address);
    return made;
}

Variant::Variant(std::string_view text)
    : Variant(string([&](void* address) {
          engine().newString.call(address, text.data(), static_cast<GDExtensionInt>(text.size()));
      })) {}

Variant Variant::libraryPath(GDExtensionClassLibraryPtr library) {
    return string([&](void* address) {
        function<GDExtensionInterfaceGetLibraryPath>("get_library_path")(library, address);
    });
}

Variant Variant::singleton(const char* name) {
    const StringName interned(name);
    void* object = function<GDExtensionInterfaceGlobalGetSingleton>("global_get_singleton")(&interned);
    return {GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<void*>(&object)};
}

Variant::Variant(const Variant& other) {
    engine().copy.call(this, &other);
}

Variant& Variant::operator=(const Variant& other) {
    Variant copy(other);
    std::swap(opaque_, copy.opaque_);
    return *this;
}

Variant::~Variant() {
    engine().destroy.call(this);
}

Variant Variant::empty(GDExtensionVariantType type) {
    Variant made;
    GDExtensionCallError error{};
    engine().construct.call(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::array(std::initializer_list<Variant> items) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const Variant& item : items) made.append(item);
    return made;
}

Variant Variant::dictionary(std::initializer_list<std::pair<Variant, Variant>> entries) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    GDExtensionBool valid = 0;
    for (const auto& [key, value] : entries) engine().setKeyed.call(&made, &key, &value, &valid);
    return made;
}

GDExtensionVariantType Variant::type() const {
    return engine().typeOf.call(this);
}

void* Variant::inside(GDExtensionVariantType expected) const {
    if (type() != expected) throw std::invalid_argument("a value has the wrong type");
    return engine().opener.call(expected)(const_cast<Variant*>(this));
}

std::string Variant::text() const {
    const void* string = inside(GDEXTENSION_VARIANT_TYPE_STRING);
    std::string text(static_cast<std::size_t>(engine().toUtf8.call(string, nullptr, 0)), 0);
    engine().toUtf8.call(string, text.data(), static_cast<GDExtensionInt>(text.size()));
    return text;
}

Variant Variant::call(const char* method, const Variant* argument) const {
    const StringName name(method);
    const GDExtensionConstVariantPtr pointer = argument;
    Variant result;
    GDExtensionCallError error{};
    engine().invoke.call(const_cast<Variant*>(this), &name, &pointer, argument != nullptr ? 1 : 0, &result,
                         &error);
    return result;
}

std::span<const std::uint8_t> Variant::bytes() const {
    const void* array = inside(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    const auto size = static_cast<std::size_t>(call("size").as<std::int64_t>());
    return {size > 0 ? engine().readBytes.call(array, 0) : nullptr, size};
}

std::span<std::uint8_t> Variant::resizedBytes(std::size_t size) const {
    void* array = inside(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    const Variant wanted(static_cast<std::int64_t>(size));
    if (call("resize", &wanted).as<std::int64_t>() != 0) throw std::bad_alloc();
    return {size > 0 ? engine().writeBytes.call(array, 0) : nullptr, size};
}

}  // namespace arclight::godot
