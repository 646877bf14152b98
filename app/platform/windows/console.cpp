#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

#include "app/platform/system.hpp"
#include "app/platform/windows/win32.hpp"

namespace arclight {
namespace {

HANDLE interruptEvent = nullptr;
UINT shellsCodePage = 0;

BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    SetEvent(interruptEvent);
    // When its console closes, a process ends as soon as this returns. The clean-ups end it instead.
    Sleep(INFINITE);
    return TRUE;
}

void restoreCodePage() {
    if (shellsCodePage != 0) SetConsoleOutputCP(shellsCodePage);
}

bool isOpen(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

}  // namespace

void prepareOutput() {
    // A program with windows gets no console of its own, so it borrows the one that it was started from.
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (std::FILE* stream : {stdout, stderr}) {
        if (attached && !isOpen(stream) && std::freopen("CONOUT$", "w+", stream) == nullptr) continue;
        if (!isOpen(stream)) continue;
        _setmode(_fileno(stream), _O_BINARY);
        std::setvbuf(stream, nullptr, _IONBF, 0);  // Here even stderr is buffered when it goes to a file.
        auto* const handle =
            reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));  // NOLINT(*-int-to-ptr)
        if (DWORD mode = 0; GetConsoleMode(handle, &mode) != FALSE)
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    if (!attached) return;
    shellsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
}

bool stderrIsOpen() {
    return isOpen(stderr);
}

bool stderrIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

void catchInterrupts() {
    interruptEvent = win32::Handle(CreateEventW(nullptr, TRUE, FALSE, nullptr)).release();
    win32::check(SetConsoleCtrlHandler(onConsoleEvent, TRUE));
}

void waitForInterrupt() {
    WaitForSingleObject(interruptEvent, INFINITE);
}

void failAtOnce() {
    restoreCodePage();
    // std::_Exit would unload the GL driver under its own threads.
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

}  // namespace arclight
