#pragma once

#include <utility>

namespace arclight::gl {

/// Owns one GL object. Like everything in this folder it needs its context to be current.
class Handle {
public:
    using Deleter = void (*)(unsigned);

    /// While this is set, handles do not delete their objects. After a context is lost, the same names may
    /// belong to other objects.
    static inline thread_local bool contextLost = false;

    Handle() = default;
    Handle(unsigned id, Deleter deleter) : id_(id), deleter_(deleter) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)), deleter_(other.deleter_) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~Handle() {
        if (id_ != 0 && !contextLost) deleter_(id_);
    }

    [[nodiscard]] unsigned id() const { return id_; }

private:
    unsigned id_ = 0;
    Deleter deleter_ = nullptr;
};

Handle makeBuffer();
Handle makeFramebuffer();
Handle makeQuery();
Handle makeSampler();
Handle makeTexture();
Handle makeVertexArray();

}  // namespace arclight::gl
