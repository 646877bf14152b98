#include "gfx/render/target_pool.hpp"

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"

namespace arclight {
namespace {

/// Past this, targets that no recent frame has used are freed when another is made.
constexpr std::uint64_t kSpareBytes = 64U << 20U;
constexpr std::uint64_t kRecentFrames = 4;

}  // namespace

std::uint64_t TargetDesc::bytes() const {
    return static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y) *
           gl::bytesPerPixel(format);
}

Lease TargetPool::acquire(const TargetDesc& desc) {
    Lease target = acquireDirty(desc);
    device_.clear(*target);
    return target;
}

Lease TargetPool::acquireDirty(const TargetDesc& desc) {
    for (Entry& entry : entries_) {
        if (entry.desc != desc || !entry.idle()) continue;
        entry.lastUsed = frame_;
        return entry.target;
    }
    makeRoomFor(desc);
    return entries_.emplace_back(Entry{desc, std::make_shared<gl::Target>(desc.size, desc.format), frame_})
        .target;
}

void TargetPool::makeRoomFor(const TargetDesc& desc) {
    const auto bytesWhere = [&](auto picks) {
        std::uint64_t bytes = 0;
        for (const Entry& entry : entries_) bytes += picks(entry) ? entry.desc.bytes() : 0;
        return bytes;
    };
    const auto spare = [&](const Entry& entry) {
        return entry.idle() && entry.lastUsed + kRecentFrames < frame_;
    };
    const auto fits = [&] {
        return bytesWhere([](const Entry&) { return true; }) + desc.bytes() <= limits::kTargetBytes;
    };
    if (bytesWhere(spare) > kSpareBytes) std::erase_if(entries_, spare);
    if (fits()) return;
    device_.flush();  // Passes that are still to run may use the idle targets.
    std::erase_if(entries_, std::mem_fn(&Entry::idle));
    if (fits()) return;
    throw InputError(
        fmt::format("its buffers pass the limit of {} GiB of video memory; lower the size, or use fewer "
                    "trails, filters and shaders",
                    limits::kTargetBytes >> 30U));
}

}  // namespace arclight
