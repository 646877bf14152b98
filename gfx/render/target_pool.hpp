#pragma once

#include <memory>
#include <vector>

#include "gfx/gl/device.hpp"

namespace arclight {

/// What a pass needs to draw on.
struct TargetDesc {
    glm::ivec2 size{1};
    gl::Format format = gl::Format::Rgba16F;

    [[nodiscard]] std::uint64_t bytes() const;
    bool operator==(const TargetDesc&) const = default;
};

/// A target that is its holder's alone, until the last copy of this goes.
using Lease = std::shared_ptr<gl::Target>;

/// Lends targets to passes, so that they share their memory and a steady frame makes none.
class TargetPool {
public:
    explicit TargetPool(gl::Device& device) : device_(device) {}

    /// It is blank. Throws InputError if all that is lent would pass limits::kTargetBytes.
    Lease acquire(const TargetDesc& desc);

    /// The same for a pass that reads only what it has overwritten. It may hold anything.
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
