#pragma once

#include <set>

#include "app/editor/dialogs/export_view.hpp"
#include "app/editor/state/document_files.hpp"
#include "app/export/export_job.hpp"

namespace arclight::editor {

/// Edits the preset's export block beside a preview of the result, and runs the same job as `arclight
/// render`.
class ExportDialog {
public:
    ExportDialog(Document& document, Preview& preview, DocumentFiles& files, Actions& actions,
                 Renderer& renderer)
        : document_(document), preview_(preview), files_(files), actions_(actions), renderer_(renderer) {}

    bool open = false;

    /// Draws the dialog, and advances the export or its preview. Returns whether another frame is needed.
    bool draw();
    [[nodiscard]] bool running() const { return job_ != nullptr; }

    /// Repeats the last export. Opens the dialog instead if this document has not been exported under its
    /// present name, or if repeating would replace a file that the last export did not write.
    void again();

private:
    /// What was exported, and where to.
    struct Sent {
        std::filesystem::path file;
        Product product = Product::Sheet;
        int document = 0;
        std::filesystem::path preset;  ///< The document's file at the time.
        std::set<std::filesystem::path> written;
    };

    /// Whether the last export was of this document, under its present name.
    [[nodiscard]] bool sentBefore() const {
        return last_.document == files_.documentsOpened && last_.preset == document_.path();
    }
    void drawSettings();
    void drawActions();
    void chooseFile(const std::string& name);
    void start(const Sent& sent);
    void work();
    void finish(const std::vector<std::filesystem::path>& files);

    Document& document_;
    Preview& preview_;
    DocumentFiles& files_;
    Actions& actions_;
    Renderer& renderer_;
    Product product_ = Product::Sheet;
    ExportView view_;
    Sent last_;
    std::unique_ptr<ExportJob> job_;
    std::vector<std::string> notices_;
    std::string outcome_;
    bool failed_ = false;
};

}  // namespace arclight::editor
