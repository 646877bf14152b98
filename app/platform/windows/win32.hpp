#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <windows.h>

namespace arclight::win32 {

constexpr DWORD kLongestPath = 32768;

[[noreturn]] inline void failWith(DWORD error) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

/// For the calls that return zero when they fail.
inline void check(BOOL succeeded) {
    if (succeeded == FALSE) failWith(GetLastError());
}

inline void close(HANDLE handle) {
    CloseHandle(handle);
}

struct Handle : std::unique_ptr<void, void (*)(void*)> {
    Handle() : unique_ptr(nullptr, close) {}
    /// Takes what a call has just returned, and throws if that is its failure.
    explicit Handle(HANDLE handle) : unique_ptr(handle == INVALID_HANDLE_VALUE ? nullptr : handle, close) {
        if (get() == nullptr) failWith(GetLastError());
    }
};

/// For the calls that fill a buffer with a path or a variable, and return its length. Empty if that fails.
template <class Call>
std::wstring textFrom(Call call) {
    std::wstring text(kLongestPath, L'\0');
    text.resize(call(text.data(), kLongestPath) % kLongestPath);
    return text;
}

inline std::wstring variable(const wchar_t* name) {
    return textFrom([&](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(name, text, room); });
}

inline std::wstring programFile() {
    return textFrom([](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); });
}

/// What is put in it ends when it is closed, and so when this process dies.
inline Handle makeJob() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    check(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return job;
}

/// Returns its exit status.
inline DWORD waitFor(const Handle& process) {
    DWORD status = 1;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return status;
}

/// From UTF-8.
std::wstring widen(std::string_view text);

/// One line that the started program's C runtime splits back into exactly these arguments.
std::wstring commandLine(const std::vector<std::string>& arguments);

}  // namespace arclight::win32
