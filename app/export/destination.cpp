#include "app/export/destination.hpp"

#include <charconv>
#include <regex>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/platform/system.hpp"
#include "effects/kit/json/names.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

FileFormat formatOf(const std::filesystem::path& path) {
    const std::vector<std::string> extensions{".png", ".exr", ".gif", ".mp4", ".webm", ".mov"};
    if (const auto index = findName(extensions, toText(path.extension())))
        return static_cast<FileFormat>(*index);
    throw InputError(
        fmt::format("the name \"{}\" must end in one of {}", toText(path), fmt::join(extensions, ", ")));
}

}  // namespace

Destination::Destination(const std::filesystem::path& path)
    : folder_(path.parent_path()),
      before_(toText(path.stem())),
      after_(toText(path.extension())),
      format_(formatOf(path)) {
    // A bare %d before a letter is part of a word, as in "100%done".
    static const std::regex kNumber(R"(%(?:(\d{1,2})d|d(?![A-Za-z])))");
    std::smatch number;
    if (!std::regex_search(before_, number, kNumber)) return;
    digits_ = number[1].matched ? std::stoi(number[1]) : 0;
    after_.insert(0, number.suffix());
    before_ = number.prefix().str();
}

Destination Destination::forSeed(std::uint32_t seed) const {
    Destination named = *this;
    named.before_ += isSequence() ? fmt::format("seed{}_", seed) : fmt::format("_seed{}", seed);
    return named;
}

std::filesystem::path Destination::file(std::int64_t number) const {
    const std::string digits = digits_ ? fmt::format("{:0{}}", number, std::max(*digits_, 1)) : "";
    return folder_ / toPath(before_ + digits + after_);
}

std::vector<std::int64_t> Destination::framesOnDisk() const {
    std::set<std::int64_t> numbers;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(absolutePath(folder_), unreadable)) {
        // The disk is asked about the name, as only it knows whether case matters.
        const std::string name = toText(entry.path().filename());
        std::int64_t number = -1;
        std::from_chars(name.data() + std::min(before_.size(), name.size()), name.data() + name.size(),
                        number);
        if (number >= 0 && std::filesystem::exists(file(number), unreadable)) numbers.insert(number);
    }
    return {numbers.begin(), numbers.end()};
}

}  // namespace arclight
