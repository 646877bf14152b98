#include "app/footage/frame_file.hpp"

#include "app/footage/video.hpp"
#include "effects/kit/assets/assets.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/exr.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {

TextureDataPtr readFrameFile(const std::filesystem::path& file) {
    const std::string name = toText(file);
    Assets assets(std::make_shared<Host>(Host{.readFile = readFile, .pictures = pictureLibraries()}));
    const std::string bytes = assets.bytes(name);
    if (bytes.starts_with("SDPX") || bytes.starts_with("XPDS")) return Video(probeVideo(file)).read(0);
    if (!isUnsupportedExr(bytes)) return assets.image(name);

    // Renders are often compressed in ways that tinyexr lacks, so ffmpeg writes those out plain.
    const std::unique_ptr<Subprocess> ffmpeg = startReading(
        "ffmpeg", asInput(file) + Arguments{"-frames:v", "1", "-c:v", "exr", "-f", "image2pipe", "pipe:1"});
    const std::string plain = outputOf(*ffmpeg);
    if (!ffmpeg->finish() || !ffmpeg->messages().empty())
        throw AssetError(name, "ffmpeg cannot read this kind of EXR: " + complaintOf(*ffmpeg));
    return TextureData::fromImage(decodeExr(plain, false, requireModestSize));
}

}  // namespace arclight
