#include "app/platform/system.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;

namespace arclight {
namespace {

/// A signal handler may do little more than write to a pipe.
std::array<int, 2> interruptPipe{};

[[noreturn]] void failWith(int error) {
    throw std::system_error(error, std::generic_category());
}

std::optional<std::filesystem::path> pathIn(const char* variable) {
    const char* value = std::getenv(variable);
    if (value == nullptr || value[0] != '/') return std::nullopt;
    return value;
}

File owned(std::FILE* file) {
    if (file == nullptr) failWith(errno);
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return {file, std::fclose};
}

}  // namespace

void syncToDisk(const std::filesystem::path& file) {
    if (fsync(fileno(owned(std::fopen(file.c_str(), "r+b")).get())) != 0) failWith(errno);
}

bool isWritable(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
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

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void catchInterrupts() {
    if (pipe(interruptPipe.data()) != 0) failWith(errno);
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

File tryLock(const std::filesystem::path& file) {
    File held = owned(std::fopen(file.c_str(), "ab"));
    // Some network drives have no locks at all, which must not keep anyone from saving.
    const bool taken = flock(fileno(held.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have removed the file since we opened it.
    struct stat status{};
    if (taken || (fstat(fileno(held.get()), &status) == 0 && status.st_nlink == 0)) held.reset();
    return held;
}

Subprocess::Subprocess(const std::vector<std::string>& command, Pipe direction)
    : pipe_(nullptr, std::fclose), log_(owned(std::tmpfile())) {
    std::array<int, 2> ends{};
    // The lock also keeps a program that another thread starts from inheriting this pipe.
    const auto held = deferInterrupts();
    if (pipe(ends.data()) != 0) failWith(errno);
    File theirEnd = owned(fdopen(ends[0], "rb"));
    pipe_ = owned(fdopen(ends[1], "wb"));
    if (direction == Pipe::FromOutput) std::swap(theirEnd, pipe_);

    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = const_cast<char*>(command[i].c_str());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, fileno(log_.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(log_.get()), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(theirEnd.get()),
                                     direction == Pipe::ToInput ? STDIN_FILENO : STDOUT_FILENO);
    // In a group of its own, Ctrl+C reaches only us, and a wrapper script dies with its children.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&id_, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) failWith(error);
    killer_.emplace([this] { stop(); });
}

Subprocess::~Subprocess() {
    const auto held = deferInterrupts();
    killer_.reset();
    stop();
}

void Subprocess::stop() const {
    kill();
    waitpid(id_, nullptr, 0);
}

bool Subprocess::write(const void* bytes, std::size_t count) {
    return std::fwrite(bytes, 1, count, pipe_.get()) == count;
}

std::size_t Subprocess::read(void* bytes, std::size_t count) {
    return std::fread(bytes, 1, count, pipe_.get());
}

bool Subprocess::finish() {
    pipe_.reset();
    // It is left unreaped, so that `kill` can never hit another process that took its id.
    siginfo_t outcome{};
    waitid(P_PID, static_cast<id_t>(id_), &outcome, WEXITED | WNOWAIT);
    return outcome.si_code == CLD_EXITED && outcome.si_status == 0;
}

std::string Subprocess::messages() {
    std::string text(1000, '\0');
    const ssize_t count = pread(fileno(log_.get()), text.data(), text.size(), 0);
    text.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return text;
}

void Subprocess::kill() const {
    ::kill(-id_, SIGKILL);
}

std::optional<std::filesystem::path> programFolder() {
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    return unknown ? std::nullopt : std::optional(program.parent_path());
}

}  // namespace arclight
