#include "tests/support/programs.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <ctime>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arclight::test {
namespace {

namespace fs = std::filesystem;

fs::path makeFolder() {
    std::string pattern = fs::temp_directory_path() / "my fx 100% 雷é XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
    return pattern;
}

}  // namespace

Folder::Folder() : path(makeFolder()) {}

Folder::~Folder() {
    std::error_code ignored;
    fs::permissions(path, fs::perms::owner_all, ignored);
    fs::remove_all(path, ignored);
}

std::string Folder::write(std::string_view name, std::string_view bytes) const {
    fs::create_directories((path / name).parent_path());
    std::ofstream(path / name, std::ios::binary) << bytes;
    return path / name;
}

std::string Folder::read(std::string_view name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path / name, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> Folder::names() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(path))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

Process::Process(const Command& command, const Folder& folder, const std::function<void()>& prepare) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command) arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ != 0) return;
    dup2(creat((logs_ / "out").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((logs_ / "err").c_str(), 0600), STDERR_FILENO);
    fs::current_path(folder.path);
    if (prepare) prepare();
    execvp(arguments[0], arguments.data());
    _exit(127);
}

Process::~Process() {
    if (id_ <= 0) return;
    signal(SIGTERM);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

double Process::processorSeconds() const {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

Outcome Process::wait() {
    int status = 0;
    rusage usage{};
    wait4(std::exchange(id_, 0), &status, 0, &usage);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), logs_.read("out"),
            logs_.read("err"), usage.ru_maxrss};
}

Outcome run(const Command& command, const Folder& folder, const std::function<void()>& prepare) {
    return Process(command, folder, prepare).wait();
}

Outcome arclight(Command arguments, const Folder& folder, const std::function<void()>& prepare) {
    arguments.insert(arguments.begin(), ARCLIGHT_PROGRAM);
    return run(arguments, folder, prepare);
}

void limitFileSize(std::size_t bytes) {
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + minutes(1);
    while (!condition()) {
        if (steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(milliseconds(10));
    }
    return true;
}

}  // namespace arclight::test
