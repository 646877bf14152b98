#pragma once

#include <atomic>
#include <memory>

namespace arclight {

/// Borrows a T whose memory is kept from one use to the next, to avoid allocations. The T still holds what
/// its last user left in it. If it is already borrowed, a new T is made.
///
/// A thread_local will not do: MinGW frees its storage before running its destructor.
template <class T>
class Scratch {
public:
    Scratch() : borrowed_(spare.item.exchange(nullptr)) {
        if (!borrowed_) borrowed_ = std::make_unique<T>();
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { delete spare.item.exchange(borrowed_.release()); }

    T& operator*() const { return *borrowed_; }

private:
    struct Spare {
        std::atomic<T*> item;
        ~Spare() { delete item.exchange(nullptr); }
    };

    static inline Spare spare;
    std::unique_ptr<T> borrowed_;
};

}  // namespace arclight
