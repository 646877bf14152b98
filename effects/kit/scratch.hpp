#pragma once

#include <array>
#include <atomic>
#include <memory>

namespace arclight {

/// Borrows a T whose memory is kept from one use to the next, to avoid allocations. The T still holds what
/// its last user left in it. If it is already borrowed, a new T is made.
///
/// Each thread has a spare of its own, as far as they go round. A thread_local T will not do: MinGW frees its
/// storage before running its destructor.
template <class T>
class Scratch {
public:
    Scratch() : borrowed_(spare().exchange(nullptr)) {
        if (!borrowed_) borrowed_ = std::make_unique<T>();
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { delete spare().exchange(borrowed_.release()); }

    T& operator*() const { return *borrowed_; }
    T* operator->() const { return borrowed_.get(); }

private:
    /// It fills a cache line, so that threads do not take turns with one.
    struct alignas(64) Spare {
        std::atomic<T*> item;
        ~Spare() { delete item.exchange(nullptr); }
    };

    static std::atomic<T*>& spare() {
        thread_local const std::size_t kOwn = threads++ % spares.size();
        return spares[kOwn].item;
    }

    static inline std::array<Spare, 16> spares;
    static inline std::atomic<std::size_t> threads;
    std::unique_ptr<T> borrowed_;
};

}  // namespace arclight
