#pragma once

namespace arclight {

/// Wraps a member so that its owner's `==` ignores it. It is for members that only say where the owner came
/// from.
template <class T>
struct Uncompared {
    T value{};

    bool operator==(const Uncompared& /*other*/) const { return true; }
};

}  // namespace arclight
