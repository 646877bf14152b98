#include "app/platform/windows/win32.hpp"
// It needs windows.h first.
#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include <psapi.h>

#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

win32::Handle inheritableFile(const std::filesystem::path& file) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return win32::Handle(CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                     &inherited, CREATE_ALWAYS, 0, nullptr));
}

/// Ctrl+C goes to all who share a console, so this keeps it from whoever started us, and from ourselves.
void takeOwnConsole() {
    FreeConsole();
    AllocConsole();
    SetConsoleCtrlHandler(nullptr, FALSE);
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
}

}  // namespace

void changeEnvironment(const Environment& changes) {
    for (const auto& [name, value] : changes)
        _wputenv_s(win32::widen(name).c_str(), win32::widen(value).c_str());
}

struct Process::Child {
    win32::Handle job = win32::makeJob();
    win32::Handle process;
    win32::Handle mainThread;
};

Process::Process(const Command& command, const Folder& folder, const Environment& environment)
    : child_(std::make_unique<Child>()) {
    static std::once_flag once;
    std::call_once(once, takeOwnConsole);
    const win32::Handle out = inheritableFile(logs_.path / "out");
    const win32::Handle err = inheritableFile(logs_.path / "err");
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdOutput = out.get(),
                         .hStdError = err.get()};

    Environment before;
    for (const auto& [name, value] : environment) {
        const char* old = std::getenv(name.c_str());
        before[name] = old != nullptr ? old : "";
    }
    changeEnvironment(environment);
    PROCESS_INFORMATION started{};
    const BOOL running = CreateProcessW(nullptr, win32::commandLine(command).data(), nullptr, nullptr, TRUE,
                                        0, nullptr, folder.path.c_str(), &startup, &started);
    const auto error = static_cast<int>(GetLastError());
    changeEnvironment(before);
    if (running == FALSE)
        throw std::system_error(error, std::system_category(), "cannot start " + command.front());
    child_->mainThread = win32::Handle(started.hThread);
    child_->process = win32::Handle(started.hProcess);
    AssignProcessToJobObject(child_->job.get(), started.hProcess);
}

Process::~Process() {
    send(Signal::Kill);
    win32::waitFor(child_->process);
}

void Process::send(Signal signal) const {
    if (signal == Signal::Kill) {
        TerminateProcess(child_->process.get(), 128 + 9);
    } else {
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    }
}

double Process::processorSeconds() const {
    FILETIME ignored{};
    FILETIME used{};
    // Wine tells no other process's times as a whole.
    GetThreadTimes(child_->mainThread.get(), &ignored, &ignored, &ignored, &used);
    return (used.dwHighDateTime * 0x1p32 + used.dwLowDateTime) / 1e7;
}

Outcome Process::wait() {
    // Wine forgets the peak once the process ends.
    SIZE_T peak = 0;
    while (WaitForSingleObject(child_->process.get(), 10) == WAIT_TIMEOUT) {
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(child_->process.get(), &memory, sizeof memory);
        peak = std::max(peak, memory.PeakWorkingSetSize);
    }
    const auto status = static_cast<int>(win32::waitFor(child_->process));
    return {status, logs_.read("out"), logs_.read("err"), static_cast<long>(peak / 1024)};
}

}  // namespace arclight::test
