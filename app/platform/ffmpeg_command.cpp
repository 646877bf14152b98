#include "app/platform/ffmpeg_command.hpp"

#include <fmt/format.h>

#include "app/platform/subprocess.hpp"
#include "effects/kit/files.hpp"

namespace arclight {

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string asUrl(const std::filesystem::path& file) {
    return "file:" + toText(file);
}

Arguments asInput(const std::filesystem::path& file) {
    return {"-protocol_whitelist", "file", "-i", asUrl(file)};
}

std::string missingProgram(std::string_view program, const std::system_error& error) {
    return fmt::format("the {} program, which cannot be started ({}). {}", program, error.code().message(),
                       howToGetFfmpeg());
}

}  // namespace arclight
