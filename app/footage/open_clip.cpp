#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "app/footage/sequence.hpp"
#include "app/footage/video.hpp"
#include "effects/kit/assets.hpp"
#include "effects/kit/files.hpp"

namespace arclight {
namespace {

/// Each file is one frame, and holds through any gap after it.
class Sequence final : public Clip {
public:
    Sequence(const std::filesystem::path& path, const SequenceName& name, double rate)
        : info_{path}, rate_(rate), files_(name.frames()) {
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
    if (const auto pattern = SequenceName::in(path))
        return std::make_unique<Sequence>(path, *pattern, sequenceRate);
    throw InputError(fmt::format("there is no such file (at {})", toText(path)));
}

}  // namespace arclight
