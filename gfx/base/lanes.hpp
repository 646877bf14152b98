#pragma once

#include <bit>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

// Four floats that one vector instruction works on together, for the loops over every particle and point.
// Each lane rounds just as a single float does, so results are the same with or without those instructions.
namespace arclight {

#ifdef _MSC_VER
using Lanes = glm::vec4;
using glm::max;
using glm::min;

inline Lanes loaded(const glm::vec2& low, const glm::vec2& high) {
    return {low, high};
}
#else
using Lanes = float __attribute__((vector_size(16)));

inline Lanes min(Lanes a, Lanes b) {
    return a < b ? a : b;
}

inline Lanes max(Lanes a, Lanes b) {
    return a > b ? a : b;
}

/// Like `lanesOf`, for vectors that are in memory. It reads each in one piece.
inline Lanes loaded(const glm::vec2& low, const glm::vec2& high) {
    using Pairs = double __attribute__((vector_size(16)));
    return std::bit_cast<Lanes>(Pairs{std::bit_cast<double>(low), std::bit_cast<double>(high)});
}
#endif

inline Lanes magnitudes(Lanes lanes) {
    return max(lanes, -lanes);
}

inline Lanes allLanes(float value) {
    return Lanes{value, value, value, value};
}

/// Two vectors side by side.
inline Lanes lanesOf(glm::vec2 low, glm::vec2 high) {
    return Lanes{low.x, low.y, high.x, high.y};
}

/// The lanes with those indexes.
template <int A, int B, int C, int D>
Lanes shuffled(Lanes lanes) {
    return Lanes{lanes[A], lanes[B], lanes[C], lanes[D]};
}

inline glm::vec2 lowPair(Lanes lanes) {
    return {lanes[0], lanes[1]};
}

inline glm::vec2 highPair(Lanes lanes) {
    return {lanes[2], lanes[3]};
}

/// `T` is any struct of four floats.
template <class T>
Lanes lerpedInLanes(const T& from, const T& to, float part) {
    const auto start = std::bit_cast<Lanes>(from);
    return start + (std::bit_cast<Lanes>(to) - start) * part;
}

}  // namespace arclight
