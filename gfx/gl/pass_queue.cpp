#include "gfx/gl/pass_queue.hpp"

#include <algorithm>
#include <numeric>

namespace arclight::gl {

PassQueue::Use& PassQueue::useOf(const Texture* texture) {
    const auto found = std::ranges::find(uses_, texture, &Use::texture);
    return found != uses_.end() ? *found : uses_.emplace_back(Use{texture});
}

template <class Visit>
void PassQueue::forEachInput(const Command& command, Visit visit) {
    for (const Uniform& uniform : uniformsOf(command)) {
        const auto* input = std::get_if<Input>(&uniform.value);
        if (input != nullptr && input->texture != nullptr) visit(useOf(input->texture));
    }
}

bool PassQueue::fitsIn(const Command& command, std::size_t run) {
    bool fits = true;
    forEachInput(command, [&](const Use& use) { fits = fits && use.drawn <= run; });
    return fits;
}

void PassQueue::putIn(std::size_t index, std::size_t run) {
    runs_[index] = run;
    forEachInput(commands_[index], [&](Use& use) { use.read = std::max(use.read, run); });
}

void PassQueue::postpone(std::size_t run, std::size_t until) {
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        if (runs_[i] == run && !fitsIn(commands_[i], run)) return;
    }
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        if (runs_[i] == run) putIn(i, until);
    }
}

void PassQueue::add(Command command, std::span<const Uniform> uniforms) {
    command.firstUniform = uniforms_.size();
    command.uniformCount = uniforms.size();
    uniforms_.insert(uniforms_.end(), uniforms.begin(), uniforms.end());

    const Target* target = command.target.target;
    const Texture* drawn = target != nullptr ? &target->texture() : nullptr;
    std::size_t run = useOf(drawn).drawn;
    const bool unread = run > 0 && target != nullptr && useOf(drawn).read <= run;
    if (!unread || !fitsIn(command, run)) {
        useOf(drawn).drawn = ++runCount_;
        if (unread) postpone(run, runCount_);
        run = runCount_;
    }
    commands_.push_back(command);
    runs_.push_back(run);
    putIn(commands_.size() - 1, run);
}

void PassQueue::finished(Stage stage) {
    for (; staged_ < commands_.size(); ++staged_) commands_[staged_].stage = stage;
}

std::span<const Command* const> PassQueue::ordered() {
    // This is a counting sort, so the commands of a run keep their order.
    places_.assign(runCount_ + 1, 0);
    for (const std::size_t run : runs_) ++places_[run];
    std::exclusive_scan(places_.begin(), places_.end(), places_.begin(), std::size_t{0});
    ordered_.resize(commands_.size());
    for (std::size_t i = 0; i < commands_.size(); ++i) ordered_[places_[runs_[i]]++] = &commands_[i];
    return ordered_;
}

void PassQueue::clear() {
    commands_.clear();
    runs_.clear();
    uniforms_.clear();
    uses_.clear();
    runCount_ = staged_ = 0;
}

}  // namespace arclight::gl
