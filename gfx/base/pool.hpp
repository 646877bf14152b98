#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace arclight {

/// A list that is refilled on every frame. Unlike a vector, it does not spend time initialising what its
/// caller is about to overwrite.
template <class T>
class Pool {
public:
    Pool() = default;
    /// A copy takes the items, and not the spare room.
    Pool(const Pool& other) : items_(other.items().begin(), other.items().end()), size_(other.size_) {}
    Pool(Pool&& other) noexcept : items_(std::move(other.items_)), size_(std::exchange(other.size_, 0)) {}
    Pool& operator=(const Pool& other) {
        if (this == &other) return *this;
        clear();
        std::ranges::copy(other.items(), extend(other.size_).begin());
        return *this;
    }
    Pool& operator=(Pool&& other) noexcept {
        items_ = std::move(other.items_);
        size_ = std::exchange(other.size_, 0);
        return *this;
    }
    ~Pool() = default;

    /// Appends `count` items and returns them. Their values are undefined, and earlier spans become invalid.
    std::span<T> extend(std::size_t count) {
        const std::span added = room(count);
        size_ += count;
        return added;
    }
    /// Like `extend`, but the items are not yet in the list. Fill in some, and then `extend` by that many.
    std::span<T> room(std::size_t count) {
        if (size_ + count > items_.size()) items_.resize(size_ + count);
        return {items_.data() + size_, count};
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
