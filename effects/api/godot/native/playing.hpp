#pragma once

#include <memory>

#include "effects/api/godot/native/binding.hpp"

// Presets and instances of the C API, for the add-on's scripts. A method that returns Text returns a
// failure's message, or nothing.
namespace arclight::godot {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class Preset : public Object {
public:
    /// A second call reloads the preset under its instances. If it fails, the old one stays.
    Text load(const Bytes& json);
    /// Its size, times, pivot, warnings, inputs, layers and skins.
    [[nodiscard]] Dictionary describe() const;

    /// Null until it has loaded. Instances share it, to make handles with.
    std::shared_ptr<arclight_preset> loaded;
};

class Instance : public Object {
public:
    Text start(const Preset& preset, std::int64_t mode, std::int64_t variant);
    [[nodiscard]] Text place(arclight_transform placement) const {
        return failureOf(arclight_place(get(), &placement));
    }
    /// The value is a float, a Vector2 or a Color. Null gives it back to the preset.
    Text set(const Text& path, const Variant& value);
    [[nodiscard]] Text setSkin(const Text& name) const {
        return failureOf(arclight_set_skin(get(), name.value.text().c_str()));
    }
    [[nodiscard]] Text advance(double seconds) const { return failureOf(arclight_advance(get(), seconds)); }
    [[nodiscard]] Text seek(double seconds) const { return failureOf(arclight_seek(get(), seconds)); }
    [[nodiscard]] Text stop() const { return failureOf(arclight_stop(get())); }
    [[nodiscard]] Text strike(glm::vec2 from, glm::vec2 to) const {
        return failureOf(arclight_strike(get(), from.x, from.y, to.x, to.y));
    }
    [[nodiscard]] Text strikeAt(glm::vec2 to) const {
        return failureOf(arclight_strike_at(get(), to.x, to.y));
    }
    [[nodiscard]] bool faded() const { return arclight_faded(get()) != 0; }
    [[nodiscard]] double time() const { return arclight_time(get()); }
    /// Each is an array of its kind, its name, its two ends and its strength.
    Array takeCues();

    [[nodiscard]] arclight_instance* get() const { return instance_.get(); }

private:
    std::shared_ptr<arclight_preset> preset_;
    Owned<arclight_instance> instance_{nullptr, arclight_instance_destroy};
};

Class presetClass();
Class instanceClass();

}  // namespace arclight::godot
