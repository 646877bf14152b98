#pragma once

namespace arclight {

/// A member that says where its owner came from, and so does not count when two owners are compared.
template <class T>
struct Uncompared {
    T value{};

    bool operator==(const Uncompared& /*other*/) const { return true; }
};

}  // namespace arclight
