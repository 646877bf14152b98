#pragma once

#include <memory>
#include <vector>

#include "gfx/gl/device.hpp"

namespace arclight {

/// The size and format of a target.
struct TargetDesc {
    glm::ivec2 size{1};
    gl::Format format = gl::Format::Rgba16F;

    [[nodiscard]] std::uint64_t bytes() const;
    bool operator==(const TargetDesc&) const = default;
};

/// Exclusive use of a pooled target. The target returns to the pool when the last copy of the lease is
/// destroyed.
using Lease = std::shared_ptr<gl::Target>;

/// Lends targets to passes, so that passes share memory and a steady run of frames allocates nothing.
class TargetPool {
public:
    explicit TargetPool(gl::Device& device) : device_(device) {}

    /// Returns a blank target. Throws InputError if the leased targets together would pass
    /// limits::kTargetBytes.
    Lease acquire(const TargetDesc& desc);

    /// Like acquire, but does not clear the target. Use it for a pass that reads only what it has
    /// overwritten.
    Lease acquireDirty(const TargetDesc& desc);

    void beginFrame() { ++frame_; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        TargetDesc desc;
        Lease target;
        std::uint64_t lastUsed = 0;

        [[nodiscard]] bool idle() const { return target.use_count() == 1; }
    };

    void makeRoomFor(const TargetDesc& desc);

    gl::Device& device_;
    std::vector<Entry> entries_;
    std::uint64_t frame_ = 0;
};

}  // namespace arclight
