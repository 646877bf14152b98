#include "app/platform/ffmpeg_command.hpp"

#include <fmt/format.h>

#include "app/platform/subprocess.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string asUrl(const std::filesystem::path& file) {
    return "file:" + toText(file);
}

Arguments asInput(const std::filesystem::path& file, std::uint64_t first, std::uint64_t end) {
    // image2 is left out, as it takes a name for a pattern, and any bytes for pixels.
    constexpr const char* kFormats =
        "mov,matroska,avi,mpegts,mpeg,mxf,flv,asf,ogg,nut,dv,rm,wtv,gxf,nsv,dhav,bink,smk,flic,roq,cine,ivf,"
        "yuv4mpegpipe,h264,hevc,vvc,av1,obu,apv,m4v,mpegvideo,h263,vc1,dirac,dnxhd,mjpeg,mpjpeg,"
        "gif,apng,webp_anim,jpegxl_anim,gif_pipe,png_pipe,jpeg_pipe,webp_pipe,tiff_pipe,bmp_pipe,exr_pipe,"
        "dpx_pipe,"
        "j2k_pipe,jpegxl_pipe,psd_pipe,dds_pipe,hdr_pipe,qoi_pipe,sgi_pipe,pcx_pipe,pam_pipe,ppm_pipe,pgm_"
        "pipe";
    const std::string part =
        first == 0 && end == 0 ? "" : fmt::format("subfile,,start,{},end,{},,:", first, end);
    return {"-protocol_whitelist", "file,subfile", "-format_whitelist", kFormats, "-i", part + asUrl(file)};
}

std::string missingProgram(std::string_view program, const std::system_error& error) {
    return fmt::format("the {} program, which cannot be started ({}). {}", program, error.code().message(),
                       howToGetFfmpeg());
}

}  // namespace arclight
