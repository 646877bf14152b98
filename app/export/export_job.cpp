#include "app/export/export_job.hpp"

#include "app/export/destination.hpp"
#include "app/export/planned_files.hpp"
#include "app/export/products.hpp"

namespace arclight {
namespace {

/// Each holds a sheet's page or an encoder, so more would only take memory.
constexpr std::size_t kMostEncoding = 3;

std::unique_ptr<ExportTask> taskFor(const ExportOrder& order) {
    switch (productOf(order.file, order.scene.exporting)) {
        case Product::WebPage: return makePageTask(order);
        case Product::LiveEffect:
        case Product::PackedPreset: return makePackTask(order);
        default: return makePictureTask(order);
    }
}

/// The file by which a second job that writes the same is noticed.
std::filesystem::path leadFileOf(const ExportOrder& order) {
    return isPictures(productOf(order.file, order.scene.exporting)) ? Destination(order.file).file()
                                                                    : order.file;
}

}  // namespace

std::string ExportJob::labelOf(std::size_t order) const {
    return orders_[order].name.empty() ? "" : orders_[order].name + ": ";
}

template <class Work>
auto ExportJob::forOrder(std::size_t order, Work work) const try {
    return work();
} catch (const InputError& error) {
    throw InputError(labelOf(order) + error.what());
}

ExportJob::ExportJob(std::vector<ExportOrder> orders, std::filesystem::path source, Staging::Folders folders)
    : orders_(std::move(orders)), source_(std::move(source)) {
    const Sources own = sources();
    std::unique_ptr<ExportTask> first;
    for (std::size_t i = 0; i < orders_.size(); ++i) {
        forOrder(i, [&] {
            for (const auto& file : plannedFiles(orders_[i].scene, orders_[i].file)) own.protect(file);
            // The others are made again in their turn, so that only one scene's pictures are held at a time.
            std::unique_ptr<ExportTask> task = taskFor(orders_[i]);
            if (i == 0) first = std::move(task);
        });
    }
    staging_ = std::make_unique<Staging>(leadFileOf(orders_.front()), folders);
    forOrder(0, [&] { begin(std::move(first)); });
}

Sources ExportJob::sources() const {
    Sources all(orders_.front().scene, source_);
    for (const ExportOrder& order : std::span(orders_).subspan(1)) all.add(order.scene);
    return all;
}

void ExportJob::begin(std::unique_ptr<ExportTask> task) {
    drawing_ = {begun_++, std::move(task)};
    drawing_.task->begin(*staging_);
    takeNotices(drawing_);
}

void ExportJob::takeNotices(const Running& running) {
    for (const Notice& notice : std::exchange(running.task->notices, {}))
        notices_.push_back(labelOf(running.order) + notice.text);
    packed_.merge(running.task->packed);
}

void ExportJob::collectEncoded(std::chrono::milliseconds patience) {
    if (encoding_.empty()) return;
    const Running& oldest = encoding_.front();
    if (!forOrder(oldest.order, [&] { return oldest.task->finish(patience); })) return;
    takeNotices(oldest);
    encoding_.pop_front();
}

bool ExportJob::step() {
    using namespace std::chrono_literals;
    if (!renderer_) renderer_ = std::make_unique<Renderer>();
    if (drawing_.task) {
        if (!forOrder(drawing_.order, [&] { return drawing_.task->draw(*renderer_); }))
            encoding_.push_back(std::exchange(drawing_, {}));
        collectEncoded(0ms);
    } else if (begun_ < orders_.size() && encoding_.size() < kMostEncoding) {
        forOrder(begun_, [&] { begin(taskFor(orders_[begun_])); });
    } else if (!encoding_.empty()) {
        collectEncoded(20ms);
    } else if (!done_) {
        commit();
    }
    return !done_;
}

void ExportJob::commit() {
    // Only now are all of a sheet's pages known, and a long export leaves time for the folder to change.
    const Sources own = sources();
    for (const StagedFile& file : staging_->files()) own.protect(file.destination);
    for (const std::filesystem::path& file : staging_->removals()) own.protect(file);
    staging_->commit();
    done_ = true;
}

std::vector<std::filesystem::path> ExportJob::files() const {
    std::vector<std::filesystem::path> names;
    std::ranges::transform(staging_->files(), std::back_inserter(names), &StagedFile::destination);
    std::ranges::sort(names);
    return names;
}

float ExportJob::progress() const {
    constexpr float kBeforeEncoding = 0.99f;
    const float drawn = static_cast<float>(begun_) - (drawing_.task ? 1 - drawing_.task->progress() : 0);
    return done_ ? 1 : kBeforeEncoding * drawn / static_cast<float>(orders_.size());
}

}  // namespace arclight
