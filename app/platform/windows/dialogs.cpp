#include "app/platform/dialogs.hpp"

#include "app/platform/windows/win32.hpp"
// It needs windows.h first.
#include <algorithm>

#include <commdlg.h>

namespace arclight {
namespace {

/// Pairs of a label and its patterns, each ended by a null.
std::wstring filterFor(const std::vector<std::string>& extensions) {
    std::string patterns;
    for (const std::string& extension : extensions) patterns += (patterns.empty() ? "*" : ";*") + extension;
    std::string filter;
    for (const char* part : {patterns.c_str(), patterns.c_str(), "All files", "*"})
        filter.append(part) += '\0';
    return win32::widen(filter);
}

class WindowsDialogs final : public SystemDialogs {
public:
    [[nodiscard]] std::optional<std::filesystem::path> askForFile(
        const FileQuestion& question) const override {
        const std::wstring title = win32::widen(question.title);
        const std::wstring filter = filterFor(question.extensions);
        const std::wstring extension = win32::widen(question.extensions.front().substr(1));
        const std::filesystem::path folder = std::filesystem::path(question.folder).make_preferred();
        // The dialog would not open on a name that no file can have.
        std::wstring name = win32::widen(question.name);
        std::ranges::replace_if(
            name,
            [](wchar_t c) {
                return c < L' ' || std::wstring_view(LR"(<>:"/\|?*)").find(c) != std::wstring_view::npos;
            },
            L'-');
        name.resize(win32::kLongestPath);

        OPENFILENAMEW dialog{
            .lStructSize = sizeof dialog,
            .hwndOwner = GetActiveWindow(),
            .lpstrFilter = filter.c_str(),
            .lpstrFile = name.data(),
            .nMaxFile = win32::kLongestPath,
            .lpstrInitialDir = folder.c_str(),
            .lpstrTitle = title.c_str(),
            .Flags = OFN_EXPLORER | OFN_ENABLESIZING | OFN_HIDEREADONLY | OFN_NOCHANGEDIR | OFN_PATHMUSTEXIST,
            .lpstrDefExt = extension.c_str()};
        if ((question.saving ? GetSaveFileNameW : GetOpenFileNameW)(&dialog) == FALSE) return std::nullopt;
        return name.substr(0, name.find(L'\0'));
    }

    [[nodiscard]] bool confirm(const std::string& question) const override {
        return show(question, MB_YESNO | MB_DEFBUTTON2 | MB_ICONWARNING) == IDYES;
    }

    void alert(const std::string& problem) const override { show(problem, MB_OK | MB_ICONERROR); }

private:
    static int show(const std::string& text, UINT kind) {
        return MessageBoxW(GetActiveWindow(), win32::widen(text).c_str(), L"Arclight", kind);
    }
};

}  // namespace

const SystemDialogs* systemDialogs() {
    static const WindowsDialogs kDialogs;
    return &kDialogs;
}

}  // namespace arclight
