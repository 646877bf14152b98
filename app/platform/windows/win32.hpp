#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <windows.h>

namespace arclight::win32 {

// Small wrappers round the Win32 API, shared by the sources in this folder.

constexpr DWORD kLongestPath = 32768;

[[noreturn]] inline void failWith(DWORD error) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

/// Throws the last error if a Win32 call has returned zero, meaning failure.
inline void check(BOOL succeeded) {
    if (succeeded == FALSE) failWith(GetLastError());
}

inline void close(HANDLE handle) {
    CloseHandle(handle);
}

/// Owns a Win32 handle, and closes it when destroyed.
struct Handle : std::unique_ptr<void, void (*)(void*)> {
    Handle() : unique_ptr(nullptr, close) {}
    /// Takes the handle that a call has just returned. Throws the last error if the handle is null or
    /// invalid.
    explicit Handle(HANDLE handle) : unique_ptr(handle == INVALID_HANDLE_VALUE ? nullptr : handle, close) {
        if (get() == nullptr) failWith(GetLastError());
    }
};

/// Runs a Win32 call that fills a buffer with a path or a variable and returns the length. Returns the text,
/// which is empty if the call fails.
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

/// Makes a job object. Its processes are killed when the job is closed, and so also when this process dies.
inline Handle makeJob() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    check(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return job;
}

/// Waits for the process to end, and returns its exit status.
inline DWORD waitFor(const Handle& process) {
    DWORD status = 1;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return status;
}

/// Converts UTF-8 to UTF-16.
std::wstring widen(std::string_view text);

/// One line that the started program's C runtime splits back into exactly these arguments.
std::wstring commandLine(const std::vector<std::string>& arguments);

}  // namespace arclight::win32
