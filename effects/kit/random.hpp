#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <numbers>
#include <span>
#include <string_view>
#include <utility>

namespace arclight {

/// The key that Random::fork takes for a text. It is the text's FNV-1a hash.
constexpr std::uint64_t streamKeyOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    return hash;
}

/// A literal name for a stream. The compiler hashes it, as streams are forked for every particle and stroke.
struct StreamName {
    consteval StreamName(const char* literal) : key(streamKeyOf(literal)) {}

    std::uint64_t key;
};

/// A stream of random numbers (SplitMix64) that is the same with every standard library.
///
/// Streams are derived by key, `layer.fork(strike).fork(branch)`, so how many numbers one item draws
/// never changes another's.
class Random {
public:
    constexpr Random() = default;
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    template <std::integral Key>
    [[nodiscard]] constexpr Random fork(Key key) const {
        return forkOf(root(), static_cast<std::uint64_t>(key));
    }

    [[nodiscard]] constexpr Random fork(StreamName name) const { return fork(name.key); }

    bool operator==(const Random&) const = default;

    constexpr std::uint64_t bits() { return mix(state_ += kStep); }

    /// Strictly between 0 and 1.
    constexpr float unit() {
        // Random mantissa bits under the exponent of 1.0 give a float from 1 to 2, faster than a conversion.
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits() >> 41U) | 0x3f800000U) - (1 - 0x1p-24f);
    }

    /// Between -1 and 1.
    constexpr float signedUnit() { return unit() * 2 - 1; }

    /// From 0 to count - 1.
    constexpr std::size_t index(std::size_t count) { return ((bits() >> 32U) * count) >> 32U; }

    /// Fills `values` from an exponential distribution with mean 1. No value is 0.
    void fillExponential(std::span<float> values) {
        for (float& value : values) value = unit();
        float* const each = values.data();
#pragma omp simd
        for (std::size_t i = 0; i < values.size(); ++i) each[i] = -logOf(each[i]);
    }

    /// Value noise: a random value in -1..1 at each whole `x`, with straight lines in between.
    [[nodiscard]] float zigzag(double x) const;
    /// Like `zigzag`, but smooth. With a `period` it repeats, for `x` from 0 up.
    [[nodiscard]] float wave(double x, std::int64_t period = 0) const;

private:
    friend class RandomKnots;

    /// The part of a fork that does not depend on its key.
    [[nodiscard]] constexpr std::uint64_t root() const { return mix(state_ + kStep); }
    static constexpr Random forkOf(std::uint64_t root, std::uint64_t key) {
        return Random(mix(root ^ (key * kStep + 1)));
    }

    static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
        return z ^ (z >> 31U);
    }

    /// The natural logarithm, accurate to the last bit or two. Unlike std::log it vectorises, and gives the
    /// same result on every platform.
    static float logOf(float x) {
        // x is 2^exponent times a number between the square roots of 1/2 and 2, where the series is quick.
        const auto bits = std::bit_cast<std::int32_t>(x);
        const std::int32_t exponent = (bits - std::bit_cast<std::int32_t>(0.70710678f)) >> 23;
        const auto rest = std::bit_cast<float>(bits - exponent * (1 << 23));
        const float s = (rest - 1) / (rest + 1);
        const float s2 = s * s;
        return static_cast<float>(exponent) * std::numbers::ln2_v<float> +
               s * (2 + s2 * (2.0f / 3 + s2 * (2.0f / 5 + s2 * (2.0f / 7))));
    }

    std::uint64_t state_ = 0;
};

/// A well mixed hash of a text, which is the same on every system.
constexpr std::uint64_t hashOf(std::string_view text) {
    return Random().fork(streamKeyOf(text)).bits();
}

/// The random values in -1..1 that Random::zigzag and Random::wave pass through.
class RandomKnots {
public:
    explicit RandomKnots(Random random = Random(), std::int64_t period = 0)
        : root_(random.root()), period_(period) {}

    float operator[](std::int64_t index) const {
        return Random::forkOf(root_, static_cast<std::uint64_t>(period_ > 0 ? index % period_ : index))
            .signedUnit();
    }

private:
    std::uint64_t root_;
    std::int64_t period_;
};

/// A faster Random::zigzag and Random::wave for sampling many nearby places. It caches the values on either
/// side of the last place. `Knots` gives the value at each whole place, which may be a vector.
template <class Knots>
class KnotCurve {
public:
    using Value = decltype(std::declval<Knots>()[0]);

    template <class... Args>
    explicit KnotCurve(const Args&... args) : knots_(args...) {}

    Value zigzag(double x) { return mixed(moveTo(x)); }
    Value wave(double x) {
        const float t = moveTo(x);
        return mixed(t * t * (3 - 2 * t));
    }

private:
    /// Returns how far `x` lies into its cell.
    float moveTo(double x) {
        if (x < cell_ || x >= cell_ + 1) enter(x);
        return static_cast<float>(x - cell_);
    }
    void enter(double x) {
        const bool next = x >= cell_ + 1 && x < cell_ + 2;
        cell_ = next ? cell_ + 1 : std::floor(x);
        left_ = next ? right_ : knots_[static_cast<std::int64_t>(cell_)];
        right_ = knots_[static_cast<std::int64_t>(cell_) + 1];
    }
    [[nodiscard]] Value mixed(float t) const { return left_ + (right_ - left_) * t; }

    Knots knots_;
    double cell_ = std::numeric_limits<double>::infinity();
    Value left_{};
    Value right_{};
};

using RandomCurve = KnotCurve<RandomKnots>;

inline float Random::zigzag(double x) const {
    return RandomCurve(*this).zigzag(x);
}

inline float Random::wave(double x, std::int64_t period) const {
    return RandomCurve(*this, period).wave(x);
}

}  // namespace arclight
