#pragma once

#include <arclight.h>

#include "effects/player/game/instance.hpp"

// What the functions of the C API have in common.

struct arclight_preset {
    std::shared_ptr<arclight::Prototype> prototype;
    std::string warnings;
    std::optional<std::string> source;

    // What it has listed. They point into the prototype's scene, and into `inputPaths`.
    std::vector<std::string> inputPaths;
    std::vector<arclight_input> inputs;
    std::vector<arclight_layer> layers;
};

struct arclight_instance {
    arclight::Instance playing;
    std::vector<arclight_event> events;
    std::vector<arclight_cue> cues;
    std::string text;
    std::vector<arclight_polyline> lines;
    std::vector<arclight_point> points;
};

struct arclight_handle {
    arclight::PathCache path;
};

namespace arclight::api {

/// The game's code is at fault, and not its data.
class BadCall : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

/// For a catch block: keeps the exception's message for arclight_error.
arclight_status currentFailure() noexcept;

template <class Work>
arclight_status guarded(Work work) noexcept {
    try {
        work();
        return ARCLIGHT_OK;
    } catch (...) {
        return currentFailure();
    }
}

template <class T>
T* required(T* pointer, const char* name) {
    if (pointer == nullptr) throw BadCall(std::string(name) + " is NULL");
    return pointer;
}

/// Where a call leaves its result, emptied in case it fails.
template <class T>
T& cleared(T* result, const char* name) {
    return *required(result, name) = T{};
}

inline Instance& playing(arclight_instance* instance) {
    required(instance, "instance")->playing.followReloads();
    return instance->playing;
}

/// `text` holds what the result points to.
arclight_value valueForC(const Property& property, std::string& text);

Transform checkedTransform(const arclight_transform* transform, const char* name);

}  // namespace arclight::api
