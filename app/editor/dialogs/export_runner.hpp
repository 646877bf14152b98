#pragma once

#include "app/editor/state/document_files.hpp"
#include "app/export/export_job.hpp"
#include "app/export/products.hpp"

namespace arclight::editor {

/// Asks where to export, runs the same job as `arclight render`, and remembers it so that one key repeats it.
class ExportRunner {
public:
    ExportRunner(Document& document, Preview& preview, DocumentFiles& files, Actions& actions)
        : document_(document), preview_(preview), files_(files), actions_(actions) {}

    /// Asks for a file, and exports the export block to it.
    void exportAs(Product product);
    /// Asks for a folder, and writes all the outputs there.
    void deliverTo();

    // These ask first if repeating would replace a file that they did not write before.

    /// Writes all the outputs where they last went, or asks where.
    void deliver();
    /// Repeats the last export or delivery. Returns false if this document has had none under its present
    /// name.
    bool again();

    /// Does a little of the job, if there is one.
    void work();
    [[nodiscard]] bool running() const { return job_ != nullptr; }

    /// Draws the progress bar of the running job.
    void drawProgress();
    /// Draws how the last job ended, on the rest of the line.
    void drawOutcome() const;

private:
    /// What was exported, and where to.
    struct Sent {
        std::filesystem::path place;     ///< The file, or a delivery's folder.
        std::optional<Product> product;  ///< Nothing for a delivery.
        int document = 0;
        std::filesystem::path preset;  ///< The document's file at the time.
        std::set<std::filesystem::path> written;
    };

    /// Whether it was of this document, under its present name.
    [[nodiscard]] bool isCurrent(const Sent& sent) const;
    [[nodiscard]] Sent& last() { return delivered_ ? delivery_ : export_; }
    [[nodiscard]] std::vector<ExportOrder> ordersFor(const Sent& sent) const;
    [[nodiscard]] std::vector<std::filesystem::path> replacedBy(const Sent& sent) const;
    void askForFile(Product product, const std::string& name);
    void repeat(const Sent& sent);
    void start(const Sent& sent);
    void finish();
    void report(const std::string& outcome, bool failed);

    Document& document_;
    Preview& preview_;
    DocumentFiles& files_;
    Actions& actions_;
    Sent export_;
    Sent delivery_;
    bool delivered_ = false;  ///< Whether the delivery came after the export.
    std::unique_ptr<ExportJob> job_;
    std::vector<std::string> notices_;
    std::string outcome_;
    bool failed_ = false;
};

}  // namespace arclight::editor
