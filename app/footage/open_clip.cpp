#include "app/footage/open_clip.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <fmt/format.h>

#include "app/footage/frame_file.hpp"
#include "app/footage/sequence.hpp"
#include "app/footage/video.hpp"
#include "effects/kit/assets/assets.hpp"
#include "gfx/base/files.hpp"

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

    TextureDataPtr read(std::size_t frame) override { return readFrameFile(files_.at(frame)); }

private:
    Info info_;
    double rate_;
    std::map<std::size_t, std::filesystem::path> files_;
};

/// One picture, which shows as it does in an image layer.
class Still final : public Clip {
public:
    explicit Still(const std::filesystem::path& file) : info_{file, 1}, art_(readFrameFile(file)) {}

    [[nodiscard]] const Info& info() const override { return info_; }
    [[nodiscard]] std::size_t frameAt(double /*seconds*/) const override { return 0; }
    TextureDataPtr read(std::size_t /*frame*/) override { return art_; }

private:
    Info info_;
    TextureDataPtr art_;
};

std::unique_ptr<Clip> openFile(const std::filesystem::path& file) {
    std::string ending = toText(file.extension());
    for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const char* still : {".bmp", ".exr", ".jpeg", ".jpg", ".tga", ".tif", ".tiff"}) {
        if (ending == still) return std::make_unique<Still>(file);
    }
    // Only its contents tell whether a PNG or a WebP moves.
    std::vector<VideoIndex> recordings = probeVideo(file);
    const VideoIndex& first = recordings.front();
    if (first.times.size() == 1 && (first.container == "png_pipe" || first.container == "webp_pipe"))
        return std::make_unique<Still>(file);
    return std::make_unique<Video>(std::move(recordings));
}

}  // namespace

std::unique_ptr<Clip> openClip(const std::filesystem::path& folder, const std::string& name,
                               double sequenceRate) {
    if (!isOnDisk(name)) throw InputError("footage must be a file on disk");
    const std::filesystem::path path = fileIn(folder, name);
    if (std::error_code unreadable; std::filesystem::is_regular_file(path, unreadable)) return openFile(path);
    if (const auto pattern = SequenceName::in(path))
        return std::make_unique<Sequence>(path, *pattern, sequenceRate);
    throw InputError(fmt::format("there is no such file (at {})", toText(path)));
}

}  // namespace arclight
