#include "app/editor/dialogs/export_runner.hpp"

#include <fmt/format.h>

#include "app/editor/widgets/widgets.hpp"
#include "app/export/delivery.hpp"
#include "app/export/destination.hpp"
#include "app/export/planned_files.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

/// Trying a shader for a browser needs a GL context of another kind, which cannot live beside the editor's.
bool hasUntriedShaders(const ExportOrder& order) {
    const auto own = [](const auto& shader) { return !shader.first.starts_with(kBuiltInPrefix); };
    return productOf(order.file, order.scene.exporting) == Product::WebPage &&
           std::ranges::any_of(shadersOf(order.scene), own);
}

}  // namespace

bool ExportRunner::isCurrent(const Sent& sent) const {
    return !sent.place.empty() && sent.document == files_.documentsOpened && sent.preset == document_.path();
}

std::vector<ExportOrder> ExportRunner::ordersFor(const Sent& sent) const {
    if (!sent.product) return planDelivery(document_.scene, sent.place).orders;
    return {{forProduct(document_.scene, *sent.product), sent.place}};
}

std::vector<std::filesystem::path> ExportRunner::replacedBy(const Sent& sent) const {
    std::vector<std::filesystem::path> files;
    for (const ExportOrder& order : ordersFor(sent))
        std::ranges::copy(filesReplacedBy(order.scene, order.file), std::back_inserter(files));
    return files;
}

void ExportRunner::exportAs(Product product) {
    askForFile(product, document_.name() + std::string(endingOf(product)));
}

void ExportRunner::askForFile(Product product, const std::string& name) {
    const auto sentTo = [this, product](std::filesystem::path file) {
        const bool sequence = product == Product::PngSequence || product == Product::ExrSequence;
        if (sequence && !Destination(file).isSequence())
            file.replace_filename(toPath(toText(file.stem()) + "_%04d" + toText(file.extension())));
        return Sent{file, product, files_.documentsOpened, document_.path()};
    };
    files_.dialog.open(
        {.title = "Export to",
         .folder = export_.place.empty() ? document_.scene.folder : export_.place.parent_path(),
         .name = name,
         .extensions = {toText(toPath(name).extension())},
         .saving = true,
         .replaces = [this, sentTo](const auto& file) { return replacedBy(sentTo(file)); },
         .accept = [this, sentTo](const auto& file) { start(sentTo(file)); }});
}

void ExportRunner::deliverTo() {
    const auto sentTo = [this](const std::filesystem::path& folder) {
        return Sent{folder, std::nullopt, files_.documentsOpened, document_.path()};
    };
    const bool known = isCurrent(delivery_);
    files_.dialog.open({.title = "Deliver to a folder",
                        .folder = known ? delivery_.place.parent_path() : document_.scene.folder,
                        .name = known ? toText(delivery_.place.filename()) : document_.name() + "-pack",
                        .saving = true,
                        .wantsFolder = true,
                        .replaces = [this, sentTo](const auto& folder) { return replacedBy(sentTo(folder)); },
                        .accept = [this, sentTo](const auto& folder) { start(sentTo(folder)); }});
}

void ExportRunner::deliver() {
    isCurrent(delivery_) ? repeat(delivery_) : deliverTo();
}

bool ExportRunner::again() {
    if (!isCurrent(last())) return false;
    repeat(last());
    return true;
}

void ExportRunner::repeat(const Sent& sent) {
    const auto foreign = [&](const std::filesystem::path& file) { return !sent.written.contains(file); };
    if (std::ranges::none_of(replacedBy(sent), foreign)) return start(Sent(sent));
    sent.product ? askForFile(*sent.product, toText(sent.place.filename())) : deliverTo();
}

void ExportRunner::start(const Sent& sent) {
    job_.reset();
    notices_.clear();
    Delivery plan = sent.product ? Delivery{ordersFor(sent)} : planDelivery(document_.scene, sent.place);
    if (std::ranges::any_of(plan.orders, hasUntriedShaders))
        plan.warnings.insert("its shaders were not tried for browsers; `arclight check` does that");
    job_ = std::make_unique<ExportJob>(std::move(plan.orders), document_.path(),
                                       sent.product ? Staging::Folders::Existing : Staging::Folders::Made);
    notices_.assign(plan.warnings.begin(), plan.warnings.end());
    delivered_ = !sent.product;
    last() = sent;
    preview_.playing = false;
}

void ExportRunner::report(const std::string& outcome, bool failed) {
    actions_.message = outcome_ = outcome;
    failed_ = failed;
    job_.reset();
}

void ExportRunner::finish() {
    const std::vector<std::filesystem::path> files = job_->files();
    last().written.insert(files.begin(), files.end());
    std::ranges::copy(job_->notices(), std::back_inserter(notices_));
    const std::string name = toText(last().place.filename());
    report(delivered_ ? fmt::format("Wrote {} files in {}. F6 delivers again.", files.size(), name)
                      : fmt::format(
                            "Wrote {}{}. F5 exports again.", name,
                            files.size() == 1 ? "" : fmt::format(" and {} more beside it", files.size() - 1)),
           false);
}

void ExportRunner::work() try {
    if (!isCurrent(last())) outcome_.clear();
    if (!job_) return;
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    while (std::chrono::steady_clock::now() < until) {
        if (!job_->step()) return finish();
    }
    actions_.message = fmt::format("Exporting… {:.0f}%", job_->progress() * 100);
} catch (const std::exception& error) {
    report(error.what(), true);
}

void ExportRunner::drawProgress() {
    ImGui::ProgressBar(job_->progress(), {-em(5), 0});
    ImGui::SameLine();
    if (button("Stop")) report("Cancelled. No file was changed.", true);
}

void ExportRunner::drawOutcome() const {
    if (outcome_.empty()) return;
    std::string whole = outcome_;
    for (const std::string& notice : notices_) whole += "\n" + notice;
    ImGui::SameLine(0, em(1));
    const float room = std::max(ImGui::GetContentRegionAvail().x, 1.0f);
    const std::string shown =
        notices_.empty() ? outcome_ : fmt::format("{} Point here for {} to note.", outcome_, notices_.size());
    drawFitted(shown, toVector(ImGui::GetCursorScreenPos()) + glm::vec2(0, ImGui::GetStyle().FramePadding.y),
               room, failed_ ? kDangerColor : kAccent);
    ImGui::Dummy({room, ImGui::GetFrameHeight()});
    nameWidget(failed_ ? "Export failed" : "Exported");
    hint(whole);
}

}  // namespace arclight::editor
