#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include <arclight.h>
#include <gdextension_interface.h>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

// Godot's values, as far as the add-on needs them. The sizes are those of Godot's usual builds: 64 bits, with
// single precision.
namespace arclight::godot {

/// Connects to the engine. Call it before anything else.
void connect(GDExtensionInterfaceGetProcAddress lookUp);

/// Finds one of the functions of gdextension_interface.h.
GDExtensionInterfaceFunctionPtr findFunction(const char* name);

template <class Function>
Function function(const char* name) {
    return reinterpret_cast<Function>(findFunction(name));
}

/// Has the layout of Godot's Transform3D, whose basis is stored by rows.
struct Transform3d {
    glm::mat3 rows;
    glm::vec3 origin;

    [[nodiscard]] glm::vec3 axis(int index) const { return {rows[0][index], rows[1][index], rows[2][index]}; }
};

struct Aabb {
    glm::vec3 position;
    glm::vec3 size;
};

/// The types that have the same bytes here as in Godot. All others are NIL.
template <class T>
inline constexpr GDExtensionVariantType kPlainType =
    std::is_same_v<T, bool>                 ? GDEXTENSION_VARIANT_TYPE_BOOL
    : std::is_same_v<T, std::int64_t>       ? GDEXTENSION_VARIANT_TYPE_INT
    : std::is_same_v<T, double>             ? GDEXTENSION_VARIANT_TYPE_FLOAT
    : std::is_same_v<T, glm::vec2>          ? GDEXTENSION_VARIANT_TYPE_VECTOR2
    : std::is_same_v<T, glm::ivec2>         ? GDEXTENSION_VARIANT_TYPE_VECTOR2I
    : std::is_same_v<T, glm::vec3>          ? GDEXTENSION_VARIANT_TYPE_VECTOR3
    : std::is_same_v<T, glm::vec4>          ? GDEXTENSION_VARIANT_TYPE_COLOR
    : std::is_same_v<T, arclight_transform> ? GDEXTENSION_VARIANT_TYPE_TRANSFORM2D
    : std::is_same_v<T, Transform3d>        ? GDEXTENSION_VARIANT_TYPE_TRANSFORM3D
    : std::is_same_v<T, Aabb>               ? GDEXTENSION_VARIANT_TYPE_AABB
                                            : GDEXTENSION_VARIANT_TYPE_NIL;

template <class T>
concept Plain = kPlainType<T> != GDEXTENSION_VARIANT_TYPE_NIL;

/// Owns one of Godot's interned names.
class StringName {
public:
    explicit StringName(const char* text);
    StringName(const StringName&) = delete;
    StringName& operator=(const StringName&) = delete;
    ~StringName();

private:
    [[maybe_unused]] void* opaque_ = nullptr;
};

/// Owns one of Godot's Variants.
class Variant {
public:
    Variant() = default;
    template <Plain T>
    Variant(T value) : Variant(kPlainType<T>, &value) {}
    Variant(std::string_view text);
    Variant(const char* text) : Variant(std::string_view(text)) {}
    Variant(const Variant& other);
    Variant& operator=(const Variant& other);
    ~Variant();

    /// An empty value of that type.
    static Variant empty(GDExtensionVariantType type);
    static Variant singleton(const char* name);
    static Variant libraryPath(GDExtensionClassLibraryPtr library);
    static Variant array(std::initializer_list<Variant> items = {});
    static Variant dictionary(std::initializer_list<std::pair<Variant, Variant>> entries);

    [[nodiscard]] GDExtensionVariantType type() const;
    /// The value within, in Godot's own form. Throws std::invalid_argument if it has another type.
    [[nodiscard]] void* inside(GDExtensionVariantType expected) const;

    template <Plain T>
    [[nodiscard]] T as() const {
        // GDScript hands over a whole number wherever one is written.
        if constexpr (std::is_same_v<T, double>) {
            if (type() == GDEXTENSION_VARIANT_TYPE_INT) return static_cast<double>(as<std::int64_t>());
        }
        return *static_cast<const T*>(inside(kPlainType<T>));
    }
    [[nodiscard]] std::string text() const;

    /// Calls one of the value's own methods, with at most one argument. An array that is changed so is also
    /// changed for all who share it.
    Variant call(const char* method, const Variant* argument = nullptr) const;
    void append(const Variant& item) const { call("append", &item); }

    /// These two are for a PackedByteArray.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const;
    [[nodiscard]] std::span<std::uint8_t> resizedBytes(std::size_t size) const;

private:
    Variant(GDExtensionVariantType type, void* value);
    /// `write` makes one of Godot's Strings at the address that it is given.
    template <class Write>
    static Variant string(Write write);

    std::array<std::uint64_t, 3> opaque_{};  ///< All zeros are null.
};

}  // namespace arclight::godot
