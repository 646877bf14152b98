#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// The one change that makes a warning go away.
struct Cure {
    std::string label;  ///< For a button, such as "Use 50 fps".
    std::function<void(Scene&)> apply;
};

/// Something that was changed to make an export work, or that will not look right.
struct Notice {
    Notice(std::string message, std::optional<Cure> remedy = std::nullopt)
        : text(std::move(message)), cure(std::move(remedy)) {}

    std::string text;
    std::optional<Cure> cure;
};

using Notices = std::vector<Notice>;

/// A cure that sets one of the export's settings.
template <class T>
Cure setting(std::string label, T ExportSettings::* member, std::type_identity_t<T> value) {
    return {std::move(label), [member, value](Scene& scene) { scene.exporting.*member = value; }};
}

}  // namespace arclight
