#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace arclight {

/// Starts the name of a file that is inside its preset, as in "packed:3f9a0c11/logo.png".
constexpr std::string_view kPackedPrefix = "packed:";

/// The bytes of such a file. Copies share them.
struct PackedFile {
    std::shared_ptr<const std::string> bytes;

    bool operator==(const PackedFile& other) const { return bytes == other.bytes || *bytes == *other.bytes; }
};

/// By name.
using PackedFiles = std::map<std::string, PackedFile>;

/// Starts the names of a file with those contents and of any beside it. Other contents get another, so that
/// presets can be merged.
std::string packedFolderFor(std::string_view contents);

std::string toDataUri(std::string_view bytes);
/// Takes base64 and percent escapes alike. Throws InputError.
std::string fromDataUri(std::string_view uri);

}  // namespace arclight
