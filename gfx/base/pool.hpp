#pragma once

#include <span>
#include <vector>

namespace arclight {

/// A list that is refilled on every frame. Unlike a vector, it does not spend time initialising what its
/// caller is about to overwrite.
template <class T>
class Pool {
public:
    /// Appends `count` items and returns them. Their values are undefined, and earlier spans become invalid.
    std::span<T> extend(std::size_t count) {
        size_ += count;
        if (size_ > items_.size()) items_.resize(size_);
        return {items_.data() + size_ - count, count};
    }
    void push(const T& item) { extend(1).front() = item; }
    void shrinkTo(std::size_t size) { size_ = size; }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::span<T> items() { return {items_.data(), size_}; }
    [[nodiscard]] std::span<const T> items() const { return {items_.data(), size_}; }

private:
    std::vector<T> items_;
    std::size_t size_ = 0;
};

}  // namespace arclight
