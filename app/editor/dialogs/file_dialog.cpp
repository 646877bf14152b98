#include "app/editor/dialogs/file_dialog.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/editor/widgets/widgets.hpp"
#include "app/platform/dialogs.hpp"
#include "app/platform/system.hpp"
#include "effects/kit/json/names.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {

namespace fs = std::filesystem;

namespace {

/// Says which files choosing `path` would replace. Empty if there are none.
std::string whatIsReplaced(const FileRequest& request, const fs::path& path) {
    if (!request.saving) return {};
    const std::vector<fs::path> files = request.replaces   ? request.replaces(path)
                                        : fs::exists(path) ? std::vector{path}
                                                           : std::vector<fs::path>();
    if (files.empty()) return {};
    const std::string first = toText(files.front().filename());
    return files.size() == 1 ? fmt::format("\"{}\" would be replaced.", first)
                             : fmt::format("\"{}\" and {} more would be replaced.", first, files.size() - 1);
}

/// Asks until a file is accepted, or the user gives up.
void askSystem(const SystemDialogs& system, const FileRequest& request) {
    if (!request.reason.empty()) system.alert(request.reason);
    FileQuestion question{request.title, request.folder, request.name, request.extensions, request.saving};
    while (const std::optional<fs::path> path = system.askForFile(question)) {
        try {
            const std::string replaced = whatIsReplaced(request, *path);
            if (replaced.empty() || system.confirm(replaced + " Go on?")) {
                request.accept(*path);
                return;
            }
        } catch (const std::exception& error) {
            system.alert(error.what());
        }
        question.folder = path->parent_path();
        question.name = toText(path->filename());
    }
}

const SystemDialogs* systemDialogsFor(const FileRequest& request) {
    return request.wantsFolder ? nullptr : systemDialogs();
}

}  // namespace

void FileDialog::open(FileRequest request) {
    request.folder = absolutePath(request.folder);
    if (systemDialogsFor(request) == nullptr) enter(request, request.folder);
    request_ = std::move(request);
}

void FileDialog::enter(FileRequest& request, const fs::path& folder) {
    request.folder = (folder / "").lexically_normal();
    entries_.clear();
    askedToReplace_.clear();
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(request.folder, error)) {
        std::error_code unreadable;
        const bool isFile = !entry.is_directory(unreadable);
        const std::string name = toText(entry.path().filename());
        if (name.starts_with('.') ||
            (isFile && !findName(request.extensions, toText(entry.path().extension()))))
            continue;
        entries_.push_back({isFile, name});
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(entry.isFile, foldName(entry.name)); });
    problem_ = error ? error.message() : "";
}

void FileDialog::drawPlaces(FileRequest& request) {
    if (button("↑ Up")) enter(request, request.folder / "..");
    ImGui::SameLine();
    if (button("Home")) enter(request, homeFolder());
    ImGui::SameLine();
    wrapped(toText(request.folder), ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

bool FileDialog::drawEntries(FileRequest& request) {
    bool chosen = false;
    std::optional<fs::path> next;
    if (ImGui::BeginListBox("##entries", {-1, em(16)})) {
        for (const Entry& entry : entries_) {
            // Drawn apart from its row, as ImGui would cut a label at "##".
            ImGui::PushID(&entry);
            if (ImGui::Selectable("##row", entry.name == request.name,
                                  ImGuiSelectableFlags_AllowDoubleClick)) {
                if (entry.isFile) request.name = entry.name;
                if (!entry.isFile) next = request.folder / toPath(entry.name);
                chosen = entry.isFile && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
            }
            ImGui::SameLine();
            ImGui::Text("%s%s", entry.name.c_str(), entry.isFile ? "" : "/");
            ImGui::PopID();
        }
        ImGui::EndListBox();
    }
    if (next) enter(request, *next);
    if (next && request.wantsFolder) request.name.clear();
    return chosen;
}

bool FileDialog::choose(FileRequest& request) try {
    fs::path path = request.name.starts_with("~/") ? homeFolder() / toPath(request.name.substr(2))
                                                   : request.folder / toPath(request.name);
    if (request.wantsFolder) {
        path = (path / "").lexically_normal().parent_path();
    } else if (fs::is_directory(path)) {
        enter(request, path);
        request.name.clear();
        return false;
    } else if (request.saving && !path.has_extension()) {
        path += request.extensions.front();
    }
    if (const std::string replaced = whatIsReplaced(request, path);
        !replaced.empty() && askedToReplace_ != path) {
        askedToReplace_ = path;
        problem_ = replaced + " Choose the name again to go on.";
        return false;
    }
    request.accept(path);
    return true;
} catch (const std::exception& error) {
    problem_ = error.what();
    return false;
}

void FileDialog::draw(bool escaped) {
    if (!request_) return;
    FileRequest& request = *request_;
    if (const SystemDialogs* system = systemDialogsFor(request)) {
        askSystem(*system, request);
        request_.reset();
        return;
    }
    if (!beginModal(request.title.c_str(), 38)) return;

    if (!request.reason.empty()) ImGui::TextWrapped("%s", request.reason.c_str());
    drawPlaces(request);
    bool chosen = drawEntries(request);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    chosen |= ImGui::InputTextWithHint(
        "##name", request.wantsFolder ? "This folder, or type a new one" : "File name or path", &request.name,
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    nameWidget("File name");
    if (!problem_.empty()) {
        wrapped(problem_, kKeyColor);
        nameWidget("File problem");
    }
    chosen |= button(request.saving ? "Save here" : "Choose");
    ImGui::SameLine();
    if (button("Cancel") || escaped || (chosen && choose(request))) {
        request_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace arclight::editor
