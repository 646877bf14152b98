#pragma once

#include <set>

#include "app/editor/export_view.hpp"
#include "app/export/export_job.hpp"

namespace arclight::editor {

/// Edits the preset's export block beside what that would write, and runs the same job as `arclight render`.
class ExportDialog {
public:
    bool open = false;

    /// Also does some of the export, or of its preview. Returns whether more is left.
    bool draw(Workspace& workspace);
    [[nodiscard]] bool running() const { return job_ != nullptr; }

    /// Writes this document to where it last went. The dialog opens if it has not gone anywhere under its
    /// present name, or if that would replace a file that it did not write itself.
    void again(Workspace& workspace);

private:
    struct Sent {
        std::filesystem::path file;
        Product product = Product::Sheet;
        int document = 0;
        std::filesystem::path preset;  ///< The document's file at the time.
        std::set<std::filesystem::path> written;

        [[nodiscard]] bool belongsTo(const Workspace& workspace) const {
            return document == workspace.documentsOpened && preset == workspace.document.path();
        }
    };

    void drawSettings(Workspace& workspace);
    void drawActions(Workspace& workspace);
    void chooseFile(Workspace& workspace, const std::string& name);
    void start(Workspace& workspace, const Sent& sent);
    void work(Workspace& workspace);

    Product product_ = Product::Sheet;
    ExportView view_;
    Sent last_;
    std::unique_ptr<ExportJob> job_;
    std::vector<std::string> notices_;
    std::string outcome_;
    bool failed_ = false;
};

}  // namespace arclight::editor
