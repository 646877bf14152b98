// Geometry on one thread, against the plain way to make it.

#include <random>

#include "effects/modules/discharge/breakdown.hpp"
#include "gfx/base/plane_math.hpp"
#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

/// Draws the fractions, sorts them, and walks. It keeps its memory, as Arclight does.
class ClassicBolts {
public:
    void add(const Chord& chord, DrawList& out) {
        const ChannelShape shape;
        const glm::vec2 span = chord.to - chord.from;
        const float length = glm::length(span);
        const glm::vec2 normal = perpendicular(span / length);
        fractions_.resize(static_cast<std::size_t>(std::ceil(length / shape.spacing)));
        for (float& fraction : fractions_) fraction = unit_(engine_);
        std::ranges::sort(fractions_);

        StrokePoint* point = out.addStroke({}, fractions_.size() + 2).data();
        *point++ = {chord.from};
        float last = 0;
        float offset = 0;
        for (const float fraction : fractions_) {
            const float pull =
                std::min(1.0f, length * shape.jaggedness * (fraction - std::exchange(last, fraction)));
            offset += pull * (shape.sway * (2 * unit_(engine_) - 1) - offset);
            offset *= std::min(1.0f, 20 * (1 - fraction));
            *point++ = {chord.from + span * fraction + normal * offset};
        }
        *point = {chord.to};
    }

private:
    std::minstd_rand engine_{1};  // NOLINT(cert-msc*): the same bolts in every run
    std::uniform_real_distribution<float> unit_;
    std::vector<float> fractions_;
};

void raceBolts(Report& report) {
    constexpr int kRepeats = 50;
    std::vector<Chord> chords;
    chords.reserve(kStandardBolts);
    for (int i = 0; i < kStandardBolts; ++i) chords.push_back(standardChord(i));
    DrawList list;
    ClassicBolts classic;
    Random seeds(1);
    const auto timed = [&](auto add) -> Contender {
        return [&, add] {
            return millisecondsOf([&] {
                       for (int i = 0; i < kRepeats; ++i) {
                           list.clear();
                           std::ranges::for_each(chords, add);
                       }
                   }) /
                   kRepeats;
        };
    };
    const auto ours = [&](const ChannelShape& shape) {
        return timed(
            [&, shape](const Chord& chord) { addChannel(chord, shape, {}, Random(seeds.bits()), list); });
    };
    const ChannelShape natural{.kind = ChannelKind::Natural, .sway = 60, .jaggedness = 0.45f};
    const std::vector<double> times =
        race({timed([&](const Chord& chord) { classic.add(chord, list); }), ours({}), ours(natural)}, 21);
    report.compare("Generating those bolts", {"draw, sort, walk", times[0]}, {"Arclight", times[1]},
                   Bound::AtLeast, 5);

    // The two kinds split a chord into different numbers of segments, so each is timed for a million of them.
    const auto perMillion = [&](const ChannelShape& shape, double time) {
        std::size_t segments = 0;
        list.clear();
        for (const Chord& chord : chords)
            segments += addChannel(chord, shape, {}, Random(1), list).points.size() - 1;
        return time * 1e6 / static_cast<double>(segments);
    };
    report.compare("A million segments", {"natural", perMillion(natural, times[2])},
                   {"classic", perMillion({}, times[1])}, Bound::AtMost, 2);
}

void raceGrowth(Report& report) {
    Grid<Cell> cells({256, 144});
    for (int x = 0; x < cells.size.x; ++x) cells.at(x, cells.size.y - 1) = Cell::Target;
    const Contender step = [&] {
        Breakdown strike(cells, {128, 0}, 2, Random(1));
        const double time = millisecondsOf([&] {
            while (cells.at(strike.sites().back().cell) != Cell::Target && strike.grow()) continue;
        });
        return time / static_cast<double>(strike.sites().size());
    };
    Potential potential(cells);
    potential.ground({128, 0});
    const std::vector<double> times =
        race({[&] { return millisecondsOf([&] { potential.solve(); }); }, step}, 3);
    report.compare("A step of a 256×144 discharge", {"solving afresh", times[0]}, {"Arclight", times[1]},
                   Bound::AtLeast, 20);
}

}  // namespace

void raceGeneration(Report& report) {
    raceBolts(report);
    raceGrowth(report);
}

}  // namespace arclight::bench
