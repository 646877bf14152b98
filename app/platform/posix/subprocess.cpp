#include "app/platform/subprocess.hpp"

#include <array>
#include <csignal>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/platform/posix/descriptors.hpp"

extern char** environ;

namespace arclight {

struct Subprocess::Child {
    posix::File pipe{nullptr, std::fclose};
    posix::File log = posix::owned(std::tmpfile());
    pid_t id = 0;
};

Subprocess::Subprocess(const std::vector<std::string>& command, Pipe direction)
    : child_(std::make_unique<Child>()) {
    std::array<int, 2> ends{};
    // The lock also keeps a program that another thread starts from inheriting this pipe.
    const auto held = deferInterrupts();
    if (pipe(ends.data()) != 0) posix::failWith(errno);
    posix::File theirEnd = posix::owned(fdopen(ends[0], "rb"));
    child_->pipe = posix::owned(fdopen(ends[1], "wb"));
    if (direction == Pipe::FromOutput) std::swap(theirEnd, child_->pipe);

    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = const_cast<char*>(command[i].c_str());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, fileno(child_->log.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(child_->log.get()), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(theirEnd.get()),
                                     direction == Pipe::ToInput ? STDIN_FILENO : STDOUT_FILENO);
    // In a group of its own, Ctrl+C reaches only us, and a wrapper script dies with its children.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(&child_->id, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) posix::failWith(error);
    killer_.emplace([this] { stop(); });
}

Subprocess::~Subprocess() {
    const auto held = deferInterrupts();
    killer_.reset();
    stop();
}

void Subprocess::stop() const {
    kill();
    waitpid(child_->id, nullptr, 0);
}

bool Subprocess::write(const void* bytes, std::size_t count) {
    return std::fwrite(bytes, 1, count, child_->pipe.get()) == count;
}

std::size_t Subprocess::read(void* bytes, std::size_t count) {
    return std::fread(bytes, 1, count, child_->pipe.get());
}

bool Subprocess::finish() {
    child_->pipe.reset();
    // It is left unreaped, so that `kill` can never hit another process that took its id.
    siginfo_t outcome{};
    waitid(P_PID, static_cast<id_t>(child_->id), &outcome, WEXITED | WNOWAIT);
    return outcome.si_code == CLD_EXITED && outcome.si_status == 0;
}

std::string Subprocess::messages(std::size_t most) {
    std::string text(most, '\0');
    const ssize_t count = pread(fileno(child_->log.get()), text.data(), text.size(), 0);
    text.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return text;
}

void Subprocess::kill() const {
    ::kill(-child_->id, SIGKILL);
}

std::string howToGetFfmpeg() {
    return R"(Install it with "sudo apt install ffmpeg" or "brew install ffmpeg", or from ffmpeg.org)";
}

}  // namespace arclight
