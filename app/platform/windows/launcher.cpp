// arclight.com. A shell does not wait for arclight.exe, which is a program with windows. It does wait for
// this, and prefers it when `arclight` is typed, so commands keep their order and their exit status.
#include <cstdio>

#include "app/platform/windows/win32.hpp"

int main() try {
    using namespace arclight::win32;
    std::wstring program = programFile();
    program.replace(program.rfind(L'.'), std::wstring::npos, L".exe");

    // arclight.exe joins this console, and deals with Ctrl+C itself.
    check(SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE));
    const UINT codePage = GetConsoleOutputCP();
    const Handle job = makeJob();
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    check(CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                         &startup, &started));
    AssignProcessToJobObject(job.get(), started.hProcess);
    const DWORD status = waitFor(Handle(started.hProcess));
    SetConsoleOutputCP(codePage);
    return static_cast<int>(status);
} catch (const std::exception& error) {
    std::fprintf(stderr, "arclight: error: cannot start arclight.exe: %s\n", error.what());
    return 1;
}
