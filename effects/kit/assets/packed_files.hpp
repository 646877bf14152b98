#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

// Files that are stored inside their preset, as data URIs.

namespace arclight {

/// The prefix of a file that is stored inside its preset, as in "packed:3f9a0c11/logo.png".
constexpr std::string_view kPackedPrefix = "packed:";

/// The contents of a packed file. Copies share the bytes.
struct PackedFile {
    std::shared_ptr<const std::string> bytes;

    bool operator==(const PackedFile& other) const { return bytes == other.bytes || *bytes == *other.bytes; }
};

/// A preset's packed files, by name.
using PackedFiles = std::map<std::string, PackedFile>;

/// The folder name, "packed:<hash>/", for a file with these contents and for the files that go with it. It
/// depends on the contents, so that names do not clash when presets are merged.
std::string packedFolderFor(std::string_view contents);

}  // namespace arclight
