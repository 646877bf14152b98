#include "app/platform/system.hpp"

#include <array>
#include <csignal>
#include <cstdlib>

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "app/platform/dialogs.hpp"
#include "app/platform/posix/descriptors.hpp"

namespace arclight {
namespace {

/// A signal handler may do little more than write to a pipe.
std::array<int, 2> interruptPipe{};

std::optional<std::filesystem::path> pathIn(const char* variable) {
    const char* value = std::getenv(variable);
    if (value == nullptr || value[0] != '/') return std::nullopt;
    return value;
}

}  // namespace

void syncToDisk(const std::filesystem::path& file) {
    if (fsync(fileno(posix::owned(std::fopen(file.c_str(), "r+b")).get())) != 0) posix::failWith(errno);
}

void replaceFile(const std::filesystem::path& file, const std::filesystem::path& destination) {
    if (std::filesystem::exists(destination))
        std::filesystem::permissions(file, std::filesystem::status(destination).permissions());
    std::filesystem::rename(file, destination);
}

std::filesystem::path absolutePath(const std::filesystem::path& file) {
    return std::filesystem::absolute(file.empty() ? "." : file);
}

std::filesystem::path canonicalPath(const std::filesystem::path& file) {
    return std::filesystem::weakly_canonical(absolutePath(file));
}

std::filesystem::path followLinks(const std::filesystem::path& file) {
    return canonicalPath(file);
}

std::optional<std::int64_t> writeStamp(const std::filesystem::path& file) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(file, missing).time_since_epoch();
    return missing ? std::nullopt : std::optional<std::int64_t>(time.count());
}

bool isWritable(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

bool stderrIsOpen() {
    return fcntl(STDERR_FILENO, F_GETFD) != -1;
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::filesystem::path homeFolder() {
    return pathIn("HOME").value_or(std::filesystem::temp_directory_path());
}

std::filesystem::path configFolder() {
#ifdef __APPLE__
    return homeFolder() / "Library/Application Support/Arclight";
#else
    return pathIn("XDG_CONFIG_HOME").value_or(homeFolder() / ".config") / "arclight";
#endif
}

void prepareOutput() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void prepareWindowSystem() {}

void catchInterrupts() {
    if (pipe(interruptPipe.data()) != 0) posix::failWith(errno);
    for (const int end : interruptPipe) fcntl(end, F_SETFD, FD_CLOEXEC);
    const auto handler = [](int) { [[maybe_unused]] const auto written = write(interruptPipe[1], "!", 1); };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, handler) == SIG_IGN && number == SIGHUP) std::signal(number, SIG_IGN);
    }
}

void waitForInterrupt() {
    char byte = 0;
    while (read(interruptPipe[0], &byte, 1) != 1) continue;
}

void failAtOnce() {
    std::_Exit(EXIT_FAILURE);
}

FileLock tryLock(const std::filesystem::path& file) {
    posix::File held = posix::owned(std::fopen(file.c_str(), "ab"));
    // Some network drives have no locks at all, which must not keep anyone from saving.
    const bool taken = flock(fileno(held.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have removed the file since we opened it.
    struct stat status{};
    if (taken || (fstat(fileno(held.get()), &status) == 0 && status.st_nlink == 0)) held.reset();
    return {held.release(), [](void* lock) { std::fclose(static_cast<std::FILE*>(lock)); }};
}

std::optional<std::filesystem::path> programFolder() {
#ifdef __APPLE__
    std::array<char, 4096> name{};
    if (std::uint32_t size = name.size(); _NSGetExecutablePath(name.data(), &size) != 0) return std::nullopt;
    const std::filesystem::path link = name.data();
#else
    const std::filesystem::path link = "/proc/self/exe";
#endif
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::canonical(link, unknown);
    return unknown ? std::nullopt : std::optional(program.parent_path());
}

const SystemDialogs* systemDialogs() {
    return nullptr;
}

}  // namespace arclight
