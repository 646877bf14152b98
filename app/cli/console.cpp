#include "app/cli/console.hpp"

#include <cerrno>
#include <cstdio>

#include <fmt/format.h>

#include "app/platform/dialogs.hpp"
#include "app/platform/system.hpp"

namespace arclight::cli {

constexpr const char* kClearLine = "\r\033[K";

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    }
}

void printMessage(std::string_view kind, std::string_view text) {
    std::fputs(fmt::format("arclight: {}: {}\n", kind, text).c_str(), stderr);
}

void reportFailure(const std::string& text) {
    printMessage("error", text);
    if (!stderrIsOpen() && systemDialogs() != nullptr) systemDialogs()->alert(text);
}

Progress::Progress(std::string_view label)
    : label_(label), onInterrupt_([] {
          if (stderrIsTerminal()) std::fputs(kClearLine, stderr);
          printMessage("error", "cancelled");
      }) {}

Progress::~Progress() {
    if (percent_ >= 0) std::fputs(kClearLine, stderr);
}

void Progress::show(float done) {
    constexpr int kWidth = 40;
    const auto percent = static_cast<int>(done * 100);
    if (percent == percent_ || !stderrIsTerminal()) return;
    percent_ = percent;
    const std::string bar(static_cast<std::size_t>(percent * kWidth / 100), '#');
    std::fputs(fmt::format("\r{} [{:<{}}] {:3}%", label_, bar, kWidth, percent).c_str(), stderr);
}

}  // namespace arclight::cli
