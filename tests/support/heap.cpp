#include "tests/support/heap.hpp"

#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

/// Each block starts with its size.
constexpr std::size_t kHeader = alignof(std::max_align_t);

thread_local arclight::test::HeapUse threadHeap;

}  // namespace

arclight::test::HeapUse arclight::test::heapUse() {
    return threadHeap;
}

// NOLINTBEGIN(*-no-malloc)
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    void* block = std::malloc(kHeader + bytes);
    if (block == nullptr) return nullptr;
    ++threadHeap.allocations;
    threadHeap.liveBytes += *static_cast<std::ptrdiff_t*>(block) = static_cast<std::ptrdiff_t>(bytes);
    return static_cast<std::byte*>(block) + kHeader;
}

void* operator new(std::size_t bytes) {
    void* block = operator new(bytes, std::nothrow);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void operator delete(void* block) noexcept {
    if (block == nullptr) return;
    block = static_cast<std::byte*>(block) - kHeader;
    threadHeap.liveBytes -= *static_cast<std::ptrdiff_t*>(block);
    std::free(block);
}
// NOLINTEND(*-no-malloc)

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}
