#include <array>
#include <csignal>
#include <ctime>
#include <utility>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/programs.hpp"

namespace arclight::test {

void changeEnvironment(const Environment& changes) {
    for (const auto& [name, value] : changes)
        value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
}

struct Process::Child {
    pid_t id = 0;
};

Process::Process(const Command& command, const Folder& folder, const Environment& environment)
    : child_(std::make_unique<Child>()) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command) arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);

    child_->id = fork();
    if (child_->id != 0) return;
    dup2(creat((logs_ / "out").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((logs_ / "err").c_str(), 0600), STDERR_FILENO);
    std::filesystem::current_path(folder.path);
    changeEnvironment(environment);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

Process::~Process() {
    if (child_->id <= 0) return;
    send(Signal::Terminate);
    waitpid(child_->id, nullptr, 0);
}

void Process::send(Signal signal) const {
    constexpr std::array kNumbers{SIGINT, SIGTERM, SIGKILL};
    if (child_->id > 0) kill(child_->id, kNumbers[static_cast<std::size_t>(signal)]);
}

double Process::processorSeconds() const {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(child_->id, &clock) == 0) clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

Outcome Process::wait() {
    int status = 0;
    rusage usage{};
    wait4(std::exchange(child_->id, 0), &status, 0, &usage);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), logs_.read("out"),
            logs_.read("err"), usage.ru_maxrss};
}

}  // namespace arclight::test
