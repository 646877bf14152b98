#include "gfx/render/shader_runner.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "gfx/draw/error.hpp"
#include "gfx/gl/blending.hpp"
#include "gfx/gl/isf_glsl.hpp"

namespace arclight {
namespace {

/// As isf_copy.frag calls it.
std::string_view formOf(ShaderContent content) {
    constexpr std::array kForms{"STRAIGHT", "LINEAR", "LIGHT"};
    return kForms[static_cast<std::size_t>(content)];
}

TargetDesc targetFor(const Shader::Buffer& buffer, const ShaderRunner::Job& job) {
    const auto side = [&](const std::optional<Formula>& formula, int whole) {
        const double wanted = formula ? formula->evaluate(job.size, job.call.values) : whole;
        return wanted >= 1 ? static_cast<int>(std::min<double>(wanted, limits::kCanvasSide)) : 1;
    };
    // Public shaders count on 8 bits, to clamp what they draw.
    const gl::Format plain = job.call.shader->linear ? gl::Format::Rgba16F : gl::Format::Rgba8;
    return {{side(buffer.width, job.size.x), side(buffer.height, job.size.y)},
            buffer.floats ? gl::finestFormat() : plain};
}

/// The call with its lengths and places in the shader's own pixels.
ShaderCall inOwnPixels(const ShaderRunner::Job& job) {
    ShaderCall call = job.call;
    for (std::size_t i = 0; const Shader::Input& input : call.shader->inputs) {
        glm::vec4& value = call.values[i++];
        if (input.inPixels && input.type == Shader::Input::Type::Float) value.x *= job.toPixels.scale();
        if (input.inPixels && input.type == Shader::Input::Type::Point) {
            const glm::vec2 pixel = job.toPixels.of(value);
            value = {pixel.x, static_cast<float>(job.size.y) - pixel.y, 0, 0};
        }
    }
    return call;
}

void setValue(const gl::Program& program, const char* name, Shader::Input::Type type, glm::vec4 value) {
    switch (type) {
        case Shader::Input::Type::Float: return program.set(name, value.x);
        case Shader::Input::Type::Point: return program.set(name, glm::vec2(value));
        case Shader::Input::Type::Color: return program.set(name, value);
        default: return program.set(name, static_cast<int>(std::lround(value.x)));
    }
}

void setClock(const gl::Program& program, const ShaderCall& call, int frameIndex) {
    const auto seconds = static_cast<float>(secondsAt(call.tick, call.fraction));
    program.set("TIME", seconds);
    program.set("TIMEDELTA", frameIndex > 0 ? static_cast<float>(secondsAt(1)) : 0.0f);
    program.set("FRAMEINDEX", frameIndex);
    program.set("DATE", glm::vec4(2000, 1, 1, seconds));
    program.set("ARCLIGHT_LOOP", static_cast<float>(secondsAt(call.loop)));
}

}  // namespace

ShaderHistory::Entry& ShaderHistory::advance(const ShaderCall& call, ShaderContent content, glm::ivec2 size) {
    Entry& entry = entries_[{call.id, content}];
    if (entry.shader.lock().get() != call.shader || entry.size != size || call.step < entry.step)
        entry = {call.shader->weak_from_this(), size, call.step};
    if (std::exchange(entry.step, call.step) != call.step) {
        entry.before = entry.after;
        ++entry.steps;
    }
    entry.after = entry.before;
    entry.used = true;
    return entry;
}

void ShaderHistory::endFrame() {
    std::erase_if(entries_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, entry] : entries_) entry.used = false;
}

double ShaderRunner::Job::reach() const {
    const double pixels =
        call.shader->reach ? call.shader->reach->evaluate(size, inOwnPixels(*this).values) : 0;
    return pixels > 0 ? pixels : 0;
}

void ShaderRunner::requireMemory(const Frame& frame, glm::ivec2 size) {
    constexpr double kGibibyte = 1U << 30U;
    const Transform toPixels = Transform::scaling(static_cast<float>(size.x) / frame.canvas.x);
    std::uint64_t kept = 0;
    const auto require = [&](const ShaderCall& call) {
        if (call.shader->buffers.empty()) return;
        Job job{call, ShaderContent::Light, size, toPixels * call.toCanvas};
        job.call = inOwnPixels(job);
        std::uint64_t passing = 0;
        std::uint64_t largest = 0;
        for (const Shader::Buffer& buffer : call.shader->buffers) {
            const std::uint64_t bytes = targetFor(buffer, job).bytes();
            // A persistent buffer is kept as it was before the last step too.
            (buffer.persistent ? kept : passing) += buffer.persistent ? 2 * bytes : bytes;
            largest = std::max(largest, bytes);
        }
        // A pass draws a new buffer while it reads the old one.
        const std::uint64_t needed = kept + passing + largest;
        if (needed <= limits::kTargetBytes) return;
        throw InputError(
            fmt::format("{}: the buffers of its PASSES bring the shaders' video memory to {:.1f} GiB, and "
                        "the limit is {} GiB; "
                        "lower their WIDTH and HEIGHT, or use fewer",
                        call.shader->fragment.name, static_cast<double>(needed) / kGibibyte,
                        limits::kTargetBytes >> 30U));
    };
    std::ranges::for_each(frame.filters, require);
    for (const LayerFrame& layer : frame.layers) {
        std::ranges::for_each(layer.list.shaders(), require);
        std::ranges::for_each(layer.filters, require);
    }
}

void ShaderRunner::collect() {
    std::erase_if(built_, [](const auto& entry) { return entry.second.shader.expired(); });
}

const ShaderRunner::Built& ShaderRunner::builtFrom(const Shader& shader) {
    const auto found = built_.find(&shader);
    // An expired entry belonged to an earlier shader at the same address.
    if (found != built_.end() && !found->second.shader.expired()) return found->second;

    Built built{shader.weak_from_this(), gl::Program(shader)};
    for (const Shader::Input& input : shader.inputs) built.names.push_back(gl::glslName(input.name));
    for (const Shader::Buffer& buffer : shader.buffers) built.names.push_back(gl::glslName(buffer.name));
    return built_.insert_or_assign(&shader, std::move(built)).first->second;
}

void ShaderRunner::copy(const gl::Texture& source, gl::Target& target, std::string_view form, bool out,
                        bool onBlack) {
    const gl::Program& program = screen_.use("isf_copy.frag", {form, out ? "OUT" : ""});
    program.set("source", source, 0);
    program.set("size", glm::vec2(target.size()));
    program.set("leastAlpha", onBlack ? 1.0f : 0.0f);
    gl::setBlend(Blend::Opaque);
    screen_.run(target, target.whole());
}

ShaderRunner::Pictures ShaderRunner::picturesFor(const Job& job) {
    const Shader& shader = *job.call.shader;
    Pictures pictures;
    for (std::size_t i = 0; i < shader.inputs.size(); ++i) {
        if (const TextureData* art = job.call.images[i]) {
            if (art->scalable())
                art = textures_.redrawn(*art,
                                        static_cast<float>(job.size.x) / static_cast<float>(art->size().x));
            pictures[i] = targets_.acquireDirty({art->size()});
            const gl::Texture& texture = textures_.textureFor(art);
            texture.bind(0);
            texture.sampleLevel(0);
            const ShaderContent content = shader.linear ? ShaderContent::LinearPaint : ShaderContent::Display;
            copy(texture, *pictures[i], shader.inputs[i].straight ? "" : formOf(content), false);
        } else if (job.filtered != nullptr && shader.filtered == i) {
            pictures[i] = targets_.acquireDirty({job.size});
            copy(job.filtered->texture(), *pictures[i], formOf(job.content), false, job.onBlack);
        } else if (shader.inputs[i].isPicture()) {
            pictures[i] = targets_.acquire({});
        }
    }
    return pictures;
}

Lease ShaderRunner::runPasses(const Job& job, const Pictures& pictures, int frameIndex,
                              ShaderHistory::Buffers& buffers) {
    const Shader& shader = *job.call.shader;
    const Built& built = builtFrom(shader);
    const gl::Program& program = built.program;
    program.use();
    setClock(program, job.call, frameIndex);
    program.set("ARCLIGHT_LIGHT", job.content == ShaderContent::Light ? 1 : 0);
    program.set("ARCLIGHT_MARGIN", glm::vec2(job.margin));
    for (std::size_t i = 0; i < shader.inputs.size(); ++i) {
        if (!pictures[i])
            setValue(program, built.names[i].c_str(), shader.inputs[i].type, job.call.values[i]);
    }

    Lease drawn;
    for (std::size_t pass = 0; pass < shader.passes.size(); ++pass) {
        // A pass may read its own buffer, so it draws a new one.
        const std::optional<std::size_t> buffer = shader.passes[pass];
        const TargetDesc desc = buffer ? targetFor(shader.buffers[*buffer], job) : TargetDesc{job.size};
        drawn = targets_.acquire(desc);

        int unit = 0;
        for (std::size_t i = 0; i < built.names.size(); ++i) {
            const Lease& picture = i < shader.inputs.size() ? pictures[i] : buffers[i - shader.inputs.size()];
            if (picture) program.set(built.names[i].c_str(), picture->texture(), unit++);
        }
        program.set("PASSINDEX", static_cast<int>(pass));
        program.set("RENDERSIZE", glm::vec2(desc.size));
        program.set("isf_most", desc.format == gl::Format::Rgba32F ? 1e30f : 30000.0f);
        gl::setBlend(Blend::Opaque);
        screen_.runQuad(*drawn);
        if (buffer) buffers[*buffer] = drawn;
    }
    return drawn;
}

void ShaderRunner::run(Job job, ShaderHistory& history, gl::Target& result) {
    job.call = inOwnPixels(job);
    const Shader& shader = *job.call.shader;
    ShaderHistory::Entry* past =
        shader.hasHistory() ? &history.advance(job.call, job.content, job.size) : nullptr;
    ShaderHistory::Buffers buffers = past != nullptr ? past->before : ShaderHistory::Buffers{};
    for (std::size_t i = 0; i < shader.buffers.size(); ++i) {
        if (!buffers[i]) buffers[i] = targets_.acquire(targetFor(shader.buffers[i], job));
    }

    // Shaders with history start theirs when the frame's number is 0.
    const int frameIndex = past != nullptr ? past->steps : static_cast<int>(std::max<Tick>(job.call.tick, 0));
    const Pictures pictures = picturesFor(job);
    const Lease wrapped = job.tiles && shader.filtered ? pictures[*shader.filtered] : nullptr;
    if (wrapped) wrapped->texture().setTiling(true);
    const Lease drawn = runPasses(job, pictures, frameIndex, buffers);
    if (wrapped) wrapped->texture().setTiling(false);
    copy(drawn->texture(), result, formOf(job.content), true);

    for (std::size_t i = 0; past != nullptr && i < shader.buffers.size(); ++i) {
        if (shader.buffers[i].persistent) past->after[i] = buffers[i];
    }
}

}  // namespace arclight
