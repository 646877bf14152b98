#include <algorithm>
#include <charconv>
#include <map>

#include <fmt/format.h>

#include "app/footage/video.hpp"
#include "app/platform/system.hpp"
#include "effects/kit/assets.hpp"
#include "effects/kit/files.hpp"

namespace arclight {
namespace {

/// A file name with a frame number in it, as in "shot_%04d.png". Any other % stands for itself, and so does
/// %%.
struct NamePattern {
    std::string before;
    std::string after;
    std::size_t digits = 0;

    static std::optional<NamePattern> in(std::string_view name) {
        NamePattern pattern;
        bool numbered = false;
        while (!name.empty()) {
            const std::size_t end = std::min(name.find_first_not_of("0123456789", 1), name.size());
            if (!numbered && name.starts_with('%') && name.substr(end).starts_with('d')) {
                std::from_chars(name.data() + 1, name.data() + end, pattern.digits);
                name.remove_prefix(end + 1);
                numbered = true;
            } else {
                (numbered ? pattern.after : pattern.before) += name.front();
                name.remove_prefix(name.starts_with("%%") ? 2 : 1);
            }
        }
        return numbered ? std::optional(pattern) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> numberIn(const std::string& name) const {
        std::size_t number = 0;
        if (name.size() < digits || !name.starts_with(before)) return std::nullopt;
        std::from_chars(name.data() + before.size(), name.data() + name.size(), number);
        return name == fmt::format("{}{:0>{}}{}", before, number, digits, after) ? std::optional(number)
                                                                                 : std::nullopt;
    }
};

/// Each file is one frame, and holds through any gap after it.
class Sequence final : public Clip {
public:
    Sequence(const std::filesystem::path& path, const NamePattern& pattern, double rate)
        : info_{path}, rate_(rate) {
        std::error_code unreadable;
        for (const auto& entry :
             std::filesystem::directory_iterator(absolutePath(path).parent_path(), unreadable)) {
            if (const auto number = pattern.numberIn(toText(entry.path().filename())))
                files_[*number] = entry.path();
        }
        if (files_.empty()) throw InputError("no file has that name with a frame number in it");
        const std::size_t count = files_.rbegin()->first - files_.begin()->first + 1;
        info_.duration = static_cast<double>(count) / rate;
        if (count > files_.size())
            info_.warnings.push_back(
                fmt::format("{} of the sequence's frames are missing; the one before each is held",
                            count - files_.size()));
    }

    [[nodiscard]] const Info& info() const override { return info_; }

    [[nodiscard]] std::size_t frameAt(double seconds) const override {
        const auto passed = static_cast<std::size_t>(std::clamp(seconds, 0.0, info_.duration) * rate_);
        return std::prev(files_.upper_bound(files_.begin()->first + passed))->first;
    }

    TextureDataPtr read(std::size_t frame) override {
        const std::filesystem::path& file = files_.at(frame);
        const bool needsFfmpeg = file.extension() == ".exr" || file.extension() == ".dpx";
        return needsFfmpeg ? Video(file).read(0) : Assets().image(toText(file));
    }

private:
    Info info_;
    double rate_;
    std::map<std::size_t, std::filesystem::path> files_;
};

}  // namespace

std::unique_ptr<Clip> openClip(const std::filesystem::path& folder, const std::string& name,
                               double sequenceRate) {
    if (!isOnDisk(name)) throw InputError("footage must be a file on disk");
    const std::filesystem::path path = fileIn(folder, name);
    if (std::error_code unreadable; std::filesystem::is_regular_file(path, unreadable))
        return std::make_unique<Video>(path);
    if (const auto pattern = NamePattern::in(toText(path.filename())))
        return std::make_unique<Sequence>(path, *pattern, sequenceRate);
    throw InputError(fmt::format("there is no such file (at {})", toText(path)));
}

}  // namespace arclight
