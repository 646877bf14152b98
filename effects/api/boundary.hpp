#pragma once

#include <arclight.h>

#include "effects/player/game/instance.hpp"

// The structs behind the C API's opaque types, and the helpers that check arguments and turn exceptions into
// status codes.

struct arclight_preset {
    std::shared_ptr<arclight::Prototype> prototype;
    std::string warnings;
    std::optional<std::string> source;

    // The lists that the C API returns. They point into the prototype's scene, and into `inputPaths`.
    std::vector<std::string> inputPaths;
    std::vector<arclight_input> inputs;
    std::vector<arclight_layer> layers;
    std::vector<const char*> skins;
};

/// An instance, with the storage for the arrays and the text that the C API returns about it.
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

/// A misuse of the API, such as a null pointer. The game's code is at fault, and not its data.
class BadCall : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

/// Call this in a catch block. It returns the exception's status, and keeps its message for arclight_error.
arclight_status currentFailure() noexcept;

/// Runs `work`, and turns any exception into a status, so that none crosses the C API.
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

/// Checks an output pointer, and clears what it points to in case the call fails.
template <class T>
T& cleared(T* result, const char* name) {
    return *required(result, name) = T{};
}

/// Checks the pointer, and returns the instance after moving it to its preset's newest version.
inline Instance& playing(arclight_instance* instance) {
    required(instance, "instance")->playing.followReloads();
    return instance->playing;
}

/// Converts a property's value for the C API. The result's text points into `text`.
arclight_value valueForC(const Property& property, std::string& text);

Transform checkedTransform(const arclight_transform* transform, const char* name);

/// The Frame::detail for a game's quality.
float detailAt(float quality);
float checkedGlare(float strength);

}  // namespace arclight::api
