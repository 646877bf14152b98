#pragma once

#include <string>

#include <fmt/format.h>

#include "effects/scene/preset/names.hpp"

namespace arclight {

/// What tells an item of a list from the others after the list has been edited: a layer's id, a key's time,
/// an input's name and so on. It is the same for an item as it was typed and as it is saved.
template <class AnyJson>
std::string identityOf(const AnyJson& item) {
    if (item.is_number()) return fmt::to_string(item.template get<double>());
    if (item.is_string()) return item.template get<std::string>();
    std::string identity;
    if (item.is_array()) {
        for (const AnyJson& part : item) identity += identityOf(part) + ",";
    }
    if (!item.is_object()) return identity;
    for (const char* key : {"id", "name", "time", "at", "file", "position"}) {
        for (const auto& member : item.items()) {
            if (foldName(member.key()) == key) return identityOf(member.value());
        }
    }
    return identity;
}

}  // namespace arclight
