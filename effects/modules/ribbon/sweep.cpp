#include "effects/modules/ribbon/sweep.hpp"

namespace arclight {
namespace {

float gapBetween(const Blade& a, const Blade& b) {
    return std::max(glm::distance(a.from, b.from), glm::distance(a.to, b.to));
}

/// How far `middle` lies from where an even motion between the other two would put it.
float strayOf(const Blade& before, const Blade& middle, const Blade& after) {
    const float part = (before.age - middle.age) / std::max(before.age - after.age, 1e-6f);
    return gapBetween(middle, {glm::mix(before.from, after.from, part), glm::mix(before.to, after.to, part)});
}

}  // namespace

Blade Sweep::Stretch::at(double time) const {
    now.work.spend(WorkBudget::kTick);
    const Tick tick = wholeTicks(time);
    Blade blade =
        bladeAt({tick, repeat, static_cast<float>(time - static_cast<double>(tick)), OverrideView::Smooth});
    blade.age = static_cast<float>(now.time.exact() - time);
    return blade;
}

std::span<Blade> Sweep::trace(const EvalContext& now, double life, float tolerance, const BladeAt& bladeAt) {
    // Its ramps are read at least this many times along it.
    constexpr double kLeastSteps = 12;
    // It starts on a tick, so that its tail is sampled at the same times on every frame.
    const double first = std::floor(now.time.exact() - life);
    const double last = std::min(now.time.exact(), static_cast<double>(now.input.stoppedAt()));
    blades_.clear();
    now.layer.forEachSpan({wholeTicks(first), wholeTicks(last)}, [&](TickRange span, Tick repeat) {
        addStretch({now, bladeAt, repeat, tolerance, static_cast<float>(life / kLeastSteps)},
                   std::max(first, static_cast<double>(span.first)),
                   std::min(last, static_cast<double>(span.last + 1)));
    });
    return youngerThan(static_cast<float>(life));
}

std::span<Blade> Sweep::youngerThan(float life) {
    auto first = std::ranges::find_if(blades_, [&](const Blade& blade) { return blade.age <= life; });
    if (first != blades_.begin() && first != blades_.end() && !first->jumps && first->age < life) {
        const Blade& young = *first--;
        const float part = (first->age - life) / (first->age - young.age);
        *first = {glm::mix(first->from, young.from, part), glm::mix(first->to, young.to, part),
                  glm::mix(first->width, young.width, part), life};
    }
    return {first, blades_.end()};
}

std::span<Blade> Sweep::thinned(std::span<Blade> blades, float stride, float tolerance) {
    // However short it is, its ramps are read a few times along it.
    const float longestStep = (blades.front().age - blades.back().age) / 6;
    std::size_t kept = 1;
    for (std::size_t i = 1; i < blades.size(); ++i) {
        const Blade& last = blades[kept - 1];
        const bool idle = i + 1 < blades.size() && gapBetween(last, blades[i + 1]) < stride &&
                          last.age - blades[i + 1].age < longestStep &&
                          strayOf(last, blades[i], blades[i + 1]) < tolerance;
        if (!idle) blades[kept++] = blades[i];
    }
    return blades.first(kept);
}

void Sweep::addStretch(const Stretch& stretch, double first, double last) {
    if (last - first < 1e-3) return;
    ticks_.assign(1, stretch.at(first));
    for (Tick tick = wholeTicks(first + 1e-3) + 1; static_cast<double>(tick) < last - 1e-3; ++tick)
        ticks_.push_back(stretch.at(static_cast<double>(tick)));
    ticks_.push_back(stretch.at(last));

    // A loop's seam is no jump if the motion closes.
    if (blades_.empty() || gapBetween(blades_.back(), ticks_.front()) > 1 ||
        blades_.back().age > ticks_.front().age + 0.5f)
        blades_.emplace_back(ticks_.front()).jumps = true;
    // Over one tick, a curve strays a quarter as far from its chord as over two.
    const auto straightAt = [&](std::size_t i) {
        return i > 0 && i + 1 < ticks_.size() && ticks_[i - 1].age - ticks_[i + 1].age > 1.5f &&
               strayOf(ticks_[i - 1], ticks_[i], ticks_[i + 1]) < 2 * stretch.tolerance;
    };
    for (std::size_t i = 1; i < ticks_.size(); ++i) {
        if (stretch.longestStep >= 1 && straightAt(i - 1) && straightAt(i)) {
            blades_.push_back(ticks_[i]);
        } else {
            refine(stretch, ticks_[i], gapBetween(ticks_[i - 1], ticks_[i]), 0);
        }
    }
}

void Sweep::refine(const Stretch& stretch, const Blade& end, float stride, int halvings) {
    const Blade start = blades_.back();
    if (halvings == kMostHalvings) {
        // What still moves so far in so short a time has jumped, as at a step key or a mirroring.
        blades_.emplace_back(end).jumps = gapBetween(start, end) > std::max(stride / 4, 1.0f);
        return;
    }
    const Blade middle = stretch.at(stretch.now.time.exact() - (start.age + end.age) / 2);
    const float stray = strayOf(start, middle, end);
    if (stray > 4 * stretch.tolerance || start.age - end.age > 2 * stretch.longestStep) {
        refine(stretch, middle, stride, halvings + 1);
        return refine(stretch, end, stride, halvings + 1);
    }
    if (stray > stretch.tolerance || start.age - end.age > stretch.longestStep) blades_.push_back(middle);
    blades_.push_back(end);
}

}  // namespace arclight
