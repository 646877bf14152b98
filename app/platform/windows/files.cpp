#include "app/platform/system.hpp"
#include "app/platform/windows/win32.hpp"

namespace arclight {

namespace fs = std::filesystem;

namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE openExisting(const fs::path& file, DWORD access) {
    return CreateFileW(file.c_str(), access, kShareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       nullptr);
}

bool hasAttribute(const fs::path& file, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(file.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

fs::path folderIn(const wchar_t* variable) {
    const fs::path folder = win32::variable(variable);
    return folder.empty() ? fs::temp_directory_path() : folder;
}

}  // namespace

fs::path homeFolder() {
    return folderIn(L"USERPROFILE");
}

fs::path configFolder() {
    return folderIn(L"APPDATA") / "Arclight";
}

std::optional<fs::path> programFolder() {
    return fs::path(win32::programFile()).parent_path();
}

fs::path absolutePath(const fs::path& file) {
    const wchar_t* name = file.empty() ? L"." : file.c_str();
    return win32::textFrom(
        [&](wchar_t* text, DWORD room) { return GetFullPathNameW(name, room, text, nullptr); });
}

fs::path canonicalPath(const fs::path& file) {
    return absolutePath(file);
}

fs::path followLinks(const fs::path& file) {
    if (!hasAttribute(file, FILE_ATTRIBUTE_REPARSE_POINT)) return absolutePath(file);
    const win32::Handle target(openExisting(file, 0));
    std::wstring name = win32::textFrom(
        [&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(target.get(), text, room, 0); });
    // It comes as \\?\C:\folder, or \\?\UNC\server\share.
    return name.starts_with(LR"(\\?\UNC\)") ? name.erase(2, 6) : name.erase(0, 4);
}

bool isWritable(const fs::path& file) {
    return !hasAttribute(file, FILE_ATTRIBUTE_READONLY);
}

std::optional<std::int64_t> writeStamp(const fs::path& file) try {
    FILE_BASIC_INFO about{};
    win32::check(GetFileInformationByHandleEx(win32::Handle(openExisting(file, FILE_READ_ATTRIBUTES)).get(),
                                              FileBasicInfo, &about, sizeof about));
    return about.LastWriteTime.QuadPart;
} catch (const std::system_error&) {
    return std::nullopt;
}

void syncToDisk(const fs::path& file) {
    win32::check(FlushFileBuffers(win32::Handle(openExisting(file, GENERIC_WRITE)).get()));
}

void replaceFile(const fs::path& file, const fs::path& destination) {
    // A virus scanner, or a game that reloads the file, keeps it from being replaced for a moment.
    constexpr int kTries = 100;
    for (int tries = 1; MoveFileExW(file.c_str(), destination.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE;
         ++tries) {
        const DWORD error = GetLastError();
        if (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) win32::failWith(error);
        if (tries == kTries) win32::failWith(ERROR_SHARING_VIOLATION);
        Sleep(10);
    }
}

FileLock tryLock(const fs::path& file) {
    // The lock is that nobody else may open it for writing.
    HANDLE held = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, nullptr);
    if (held == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION) return win32::Handle();
    return win32::Handle(held);
}

}  // namespace arclight
