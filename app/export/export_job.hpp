#pragma once

#include <list>

#include "app/export/export_task.hpp"
#include "app/saving/sources.hpp"

namespace arclight {

/// One export or a whole delivery, done a step at a time by the command line and by the editor alike.
///
/// The exports share one renderer, and each is drawn while those before it are still being encoded. No file
/// is put in place until all are complete, so destroying an unfinished job leaves the disk as it was.
class ExportJob {
public:
    /// Checks every order, and throws InputError if one cannot be carried out. `source` is the preset's own
    /// file, which must not be overwritten. Only `step` needs a GL context.
    ExportJob(std::vector<ExportOrder> orders, std::filesystem::path source, Staging::Folders folders);
    ExportJob(const Scene& scene, const std::filesystem::path& output, std::filesystem::path source = {})
        : ExportJob({{scene, output}}, std::move(source), Staging::Folders::Existing) {}
    ExportJob(const ExportJob&) = delete;
    ExportJob& operator=(const ExportJob&) = delete;

    /// Does about a frame's work. Returns false once the files are in place.
    bool step();

    /// From 0 to 1.
    [[nodiscard]] float progress() const;

    /// `step` may add more. Each starts with its order's name, if that has one.
    [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }
    /// The files on disk that have been packed into a page or a preset.
    [[nodiscard]] const std::set<std::filesystem::path>& packed() const { return packed_; }
    /// The files that the job has written. Call it once the job is done.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

private:
    struct Running {
        std::size_t order = 0;
        std::unique_ptr<ExportTask> task;
    };

    /// Runs `work`, and names the order in its complaint.
    template <class Work>
    auto forOrder(std::size_t order, Work work) const;
    [[nodiscard]] std::string labelOf(std::size_t order) const;
    [[nodiscard]] Sources sources() const;
    void begin(std::unique_ptr<ExportTask> task);
    void takeNotices(const Running& running);
    void collectEncoded(std::chrono::milliseconds patience);
    void commit();

    std::vector<ExportOrder> orders_;
    std::filesystem::path source_;
    std::vector<std::string> notices_;
    std::set<std::filesystem::path> packed_;
    std::size_t begun_ = 0;
    bool done_ = false;
    std::unique_ptr<Staging> staging_;
    std::unique_ptr<Renderer> renderer_;
    Running drawing_;
    std::list<Running> encoding_;
};

}  // namespace arclight
