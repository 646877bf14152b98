#include "gfx/image/display_hints.hpp"

namespace arclight {

DisplayHints readDisplayHints(std::string_view file) {
    using namespace std::string_view_literals;
    const auto holds = [&](std::string_view mark) { return file.find(mark) != std::string_view::npos; };
    DisplayHints hints;
    if (holds("Exif\0\0"sv) || holds("eXIfMM") || holds("eXIfII"))
        hints.ignored.emplace_back(
            "the library ignores its Exif orientation; `arclight check` says if that matters");
    if (holds("ICC_PROFILE\0"sv) || holds("iCCP"))
        hints.ignoredColor.emplace_back(
            "the library ignores its colour profile; `arclight check` says if that matters");
    return hints;
}

}  // namespace arclight
