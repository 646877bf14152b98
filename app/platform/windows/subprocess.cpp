#include "app/platform/subprocess.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "app/platform/system.hpp"
#include "app/platform/windows/win32.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

constexpr DWORD kPipeBytes = 1U << 20U;

/// Windows's own search would try the working folder, where a downloaded preset may lie, and batch files.
std::wstring findProgram(const std::string& name) {
    const std::wstring file = win32::widen(name) + L".exe";
    const std::filesystem::path beside = programFolder().value_or("") / file;
    if (std::filesystem::exists(beside)) return beside;
    const std::wstring folders = win32::variable(L"PATH");
    std::wstring found = win32::textFrom([&](wchar_t* text, DWORD room) {
        return folders.empty() ? 0 : SearchPathW(folders.c_str(), file.c_str(), nullptr, room, text, nullptr);
    });
    if (found.empty()) throw std::system_error(make_error_code(std::errc::no_such_file_or_directory));
    return found;
}

win32::Handle makeLog() {
    std::array<wchar_t, MAX_PATH> name{};
    win32::check(GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"arc", 0, name.data()) != 0
                     ? TRUE
                     : FALSE);
    return win32::Handle(CreateFileW(name.data(), GENERIC_READ | FILE_APPEND_DATA, 0, nullptr, OPEN_EXISTING,
                                     FILE_FLAG_DELETE_ON_CLOSE, nullptr));
}

/// It inherits its standard input, output and error, and no other file that is open here.
PROCESS_INFORMATION startSuspended(const std::vector<std::string>& command, std::array<HANDLE, 3> standard) {
    const std::wstring program = findProgram(command.front());
    STARTUPINFOEXW startup{.StartupInfo{.cb = sizeof startup,
                                        .dwFlags = STARTF_USESTDHANDLES,
                                        .hStdInput = standard[0],
                                        .hStdOutput = standard[1],
                                        .hStdError = standard[2]}};
    for (HANDLE handle : standard)
        win32::check(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));

    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    std::vector<std::byte> storage(bytes);
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    win32::check(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &bytes));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> attributes(
        startup.lpAttributeList, DeleteProcThreadAttributeList);
    const std::size_t distinct = standard[1] == standard[2] ? 2 : 3;
    win32::check(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                           static_cast<void*>(standard.data()), distinct * sizeof(HANDLE),
                                           nullptr, nullptr));

    // With a console of its own, which has no window, Ctrl+C reaches only us.
    PROCESS_INFORMATION started{};
    win32::check(CreateProcessW(program.c_str(), win32::commandLine(command).data(), nullptr, nullptr, TRUE,
                                CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                                nullptr, &startup.StartupInfo, &started));
    return started;
}

/// Repeats ReadFile or WriteFile until all is done or the pipe has closed, and returns how much was.
template <class Byte, class Call>
std::size_t transfer(Call call, const win32::Handle& pipe, Byte* bytes, std::size_t count) {
    std::size_t done = 0;
    for (DWORD moved = 0; done < count; done += moved) {
        const auto part = static_cast<DWORD>(std::min<std::size_t>(count - done, kPipeBytes));
        if (call(pipe.get(), bytes + done, part, &moved, nullptr) == FALSE) break;
    }
    return done;
}

}  // namespace

struct Subprocess::Child {
    win32::Handle pipe;
    win32::Handle log = makeLog();
    win32::Handle job = win32::makeJob();  ///< A package manager's shim dies with the program that it starts.
    win32::Handle process;
};

Subprocess::Subprocess(const std::vector<std::string>& command, Pipe direction)
    : child_(std::make_unique<Child>()) {
    std::array<HANDLE, 2> ends{};
    win32::check(CreatePipe(ends.data(), &ends[1], nullptr, kPipeBytes));
    win32::Handle theirEnd(ends[0]);
    child_->pipe = win32::Handle(ends[1]);
    if (direction == Pipe::FromOutput) theirEnd.swap(child_->pipe);
    const win32::Handle nothing(CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                            OPEN_EXISTING, 0, nullptr));

    const auto held = deferInterrupts();
    HANDLE log = child_->log.get();
    const PROCESS_INFORMATION started =
        startSuspended(command, direction == Pipe::ToInput ? std::array{theirEnd.get(), log, log}
                                                           : std::array{nothing.get(), theirEnd.get(), log});
    child_->process = win32::Handle(started.hProcess);
    AssignProcessToJobObject(child_->job.get(), started.hProcess);
    ResumeThread(win32::Handle(started.hThread).get());
    killer_.emplace([this] { stop(); });
}

Subprocess::~Subprocess() {
    const auto held = deferInterrupts();
    killer_.reset();
    stop();
}

void Subprocess::stop() const {
    kill();
    win32::waitFor(child_->process);
}

bool Subprocess::write(const void* bytes, std::size_t count) {
    return transfer(WriteFile, child_->pipe, static_cast<const std::byte*>(bytes), count) == count;
}

std::size_t Subprocess::read(void* bytes, std::size_t count) {
    return transfer(ReadFile, child_->pipe, static_cast<std::byte*>(bytes), count);
}

bool Subprocess::finish() {
    child_->pipe.reset();
    return win32::waitFor(child_->process) == 0;
}

std::string Subprocess::messages(std::size_t most) {
    std::string text(most, '\0');
    OVERLAPPED fromStart{};
    DWORD count = 0;
    ReadFile(child_->log.get(), text.data(), static_cast<DWORD>(most), &count, &fromStart);
    text.resize(count);
    std::erase(text, '\r');
    return text;
}

void Subprocess::kill() const {
    TerminateJobObject(child_->job.get(), 1);
    TerminateProcess(child_->process.get(), 1);  // In case the job would not take it.
}

std::string howToGetFfmpeg() {
    return "Get it from ffmpeg.org, and put ffmpeg.exe and ffprobe.exe in \"" +
           toText(programFolder().value_or("")) + "\" or on the PATH; or run \"winget install ffmpeg\"";
}

}  // namespace arclight
