#pragma once

#include "app/editor/export_view.hpp"
#include "app/export/export_job.hpp"

namespace arclight::editor {

/// Edits the preset's export block beside what that would write, and runs the same job as `arclight render`.
class ExportDialog {
public:
    bool open = false;

    /// Also does some of the export, or of its preview. Returns whether more is left.
    bool draw(Workspace& workspace);

    /// Writes this document to where it last went. If it has not gone anywhere yet, the dialog opens.
    void again(Workspace& workspace);

private:
    struct Sent {
        std::filesystem::path file;
        Product product = Product::Sheet;
        int document = 0;
    };

    void drawSettings(Workspace& workspace);
    void drawActions(Workspace& workspace);
    void chooseFile(Workspace& workspace);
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
