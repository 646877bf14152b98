#pragma once

#include <stdexcept>
#include <vector>

#include "effects/api/godot/native/variant.hpp"

// Shows C++ classes to GDScript, with the types of their methods.
namespace arclight::godot {

/// The C++ half of one of our objects. Godot's half is a RefCounted, which owns it.
class Object {
public:
    Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;
};

/// A value that GDScript may rely on having that type.
template <GDExtensionVariantType kItsType>
struct Typed {
    static constexpr GDExtensionVariantType kType = kItsType;
    Variant value = Variant::empty(kType);
};
using Text = Typed<GDEXTENSION_VARIANT_TYPE_STRING>;
using Array = Typed<GDEXTENSION_VARIANT_TYPE_ARRAY>;
using Dictionary = Typed<GDEXTENSION_VARIANT_TYPE_DICTIONARY>;
using Bytes = Typed<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY>;

/// Empty if the call succeeded, and else Arclight's message.
inline Text failureOf(arclight_status status) {
    return {status == ARCLIGHT_OK ? "" : arclight_error()};
}

struct Method {
    const char* name;
    GDExtensionVariantType result;
    std::vector<GDExtensionVariantType> parameters;
    Variant (*run)(Object& self, const Variant* const* arguments);
};

struct Class {
    const char* name;
    Object* (*make)();
    std::vector<Method> methods;
};

/// `described` must outlive its objects.
void registerClass(GDExtensionClassLibraryPtr library, const Class& described);
void unregisterClass(GDExtensionClassLibraryPtr library, const Class& described);

/// Null unless the value is one of our objects.
Object* objectIn(const Variant& value);

template <class T>
constexpr GDExtensionVariantType typeOf() {
    if constexpr (std::is_base_of_v<Object, T>) return GDEXTENSION_VARIANT_TYPE_OBJECT;
    if constexpr (requires { T::kType; }) return T::kType;
    return kPlainType<T>;
}

template <class T>
decltype(auto) unpacked(const Variant& value) {
    if constexpr (std::is_base_of_v<Object, T>) {
        T* const object = dynamic_cast<T*>(objectIn(value));
        if (object == nullptr) throw std::invalid_argument("an object has the wrong class");
        return *object;
    } else if constexpr (Plain<T>) {
        return value.as<T>();
    } else {
        return T{value};
    }
}

template <class T>
Variant packed(const T& value) {
    if constexpr (Plain<T>) {
        return value;
    } else {
        return value.value;
    }
}

template <auto kFunction, class Self, class Result, class... Parameters>
Method methodWith(const char* name, Result (Self::* /*signature*/)(Parameters...)) {
    const auto run = [](Object& self, [[maybe_unused]] const Variant* const* arguments) {
        return [&]<std::size_t... kIndexes>(std::index_sequence<kIndexes...>) {
            return packed((static_cast<Self&>(self).*
                           kFunction)(unpacked<std::remove_cvref_t<Parameters>>(*arguments[kIndexes])...));
        }(std::index_sequence_for<Parameters...>());
    };
    return {name, typeOf<Result>(), {typeOf<std::remove_cvref_t<Parameters>>()...}, run};
}

template <auto kFunction, class Self, class Result, class... Parameters>
Method methodWith(const char* name, Result (Self::* /*signature*/)(Parameters...) const) {
    return methodWith<kFunction>(name, static_cast<Result (Self::*)(Parameters...)>(nullptr));
}

/// Describes a member function. It must return a value.
template <auto kFunction>
Method method(const char* name) {
    return methodWith<kFunction>(name, kFunction);
}

template <class T>
Class classOf(const char* name, std::vector<Method> methods) {
    return {name, []() -> Object* { return new T; }, std::move(methods)};
}

}  // namespace arclight::godot
