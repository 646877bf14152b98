#include "gfx/render/isf/shader_runner.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/gl/isf_glsl.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// Converts a picture to the form that a shader takes. With no `content`, it only turns it upside down.
programs::IsfCopy converting(const gl::Input& source, const gl::Target& target,
                             std::optional<ShaderContent> content) {
    return {.with = {.light = content == ShaderContent::Light,
                     .linear = content == ShaderContent::LinearPaint,
                     .straight = content == ShaderContent::Display},
            .source = source,
            .size = target.size()};
}

TargetDesc targetFor(const Shader::Buffer& buffer, const ShaderRunner::Job& job) {
    const auto side = [&](const std::optional<Formula>& formula, int whole) {
        const double wanted = formula ? formula->evaluate(job.size, job.values()) : whole;
        return wanted >= 1 ? static_cast<int>(std::min<double>(wanted, limits::kCanvasSide)) : 1;
    };
    // Public shaders count on 8 bits, to clamp what they draw.
    const gl::Format plain = job.call.shader->linear ? gl::Format::Rgba16F : gl::Format::Rgba8;
    return {{side(buffer.width, job.size.x), side(buffer.height, job.size.y)},
            buffer.floats ? gl::finestFormat() : plain};
}

/// Whether it draws the same wherever it lands: it has one pass, reads no picture, and takes no derivative,
/// which would turn with the picture.
bool needsNoPicture(const Shader& shader) {
    return shader.linear && shader.passes.size() == 1 && shader.buffers.empty() &&
           shader.vertex.text.empty() && std::ranges::none_of(shader.inputs, &Shader::Input::isPicture) &&
           shader.fragment.text.find("dFd") == std::string::npos;
}

gl::Uniform uniformFor(const std::string& name, Shader::Input::Type type, glm::vec4 value) {
    switch (type) {
        case Shader::Input::Type::Float: return {name.c_str(), value.x};
        case Shader::Input::Type::Point: return {name.c_str(), glm::vec2(value)};
        case Shader::Input::Type::Color: return {name.c_str(), value};
        default: return {name.c_str(), static_cast<int>(std::lround(value.x))};
    }
}

/// The values that ISF gives every shader, and Arclight's own.
programs::Isf standardValues(const ShaderRunner::Job& job, int frameIndex, std::size_t pass,
                             const TargetDesc& target) {
    const auto seconds = static_cast<float>(secondsAt(job.call.tick, job.call.fraction));
    return {.PASSINDEX = static_cast<int>(pass),
            .RENDERSIZE = target.size,
            .TIME = seconds,
            .TIMEDELTA = frameIndex > 0 ? static_cast<float>(secondsAt(1)) : 0.0f,
            .DATE = {2000, 1, 1, seconds},
            .FRAMEINDEX = frameIndex,
            .ARCLIGHT_LOOP = static_cast<float>(secondsAt(job.call.loop)),
            .ARCLIGHT_LIGHT = job.content == ShaderContent::Light,
            .ARCLIGHT_MARGIN = job.margin,
            .isf_axes = {1, 0, 0, 1},
            .isf_most = target.format == gl::Format::Rgba32F ? 1e30f : 30000.0f};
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

std::array<glm::vec4, limits::kShaderInputs> ShaderRunner::Job::values() const {
    std::array own = call.values;
    for (std::size_t i = 0; const Shader::Input& input : call.shader->inputs) {
        glm::vec4& value = own[i++];
        if (input.inPixels && input.type == Shader::Input::Type::Float) value.x *= toPixels.scale();
        if (input.inPixels && input.type == Shader::Input::Type::Point) {
            const glm::vec2 pixel = toPixels.of(value);
            value = {pixel.x, static_cast<float>(size.y) - pixel.y, 0, 0};
        }
    }
    return own;
}

double ShaderRunner::Job::reach() const {
    const double pixels = call.shader->reach ? call.shader->reach->evaluate(size, values()) : 0;
    return pixels > 0 ? pixels : 0;
}

void ShaderRunner::requireMemory(const Frame& frame, glm::ivec2 size) {
    constexpr double kGibibyte = 1U << 30U;
    const Transform toPixels = Transform::scaling(static_cast<float>(size.x) / frame.canvas.x);
    std::uint64_t kept = 0;
    const auto require = [&](const ShaderCall& call) {
        if (call.shader->buffers.empty()) return;
        const Job job{call, ShaderContent::Light, size, toPixels * call.toCanvas};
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

    Built built{shader.weak_from_this(), gl::Program(shader), {}, needsNoPicture(shader)};
    for (const Shader::Input& input : shader.inputs) built.names.push_back(gl::glslName(input.name));
    for (const Shader::Buffer& buffer : shader.buffers) built.names.push_back(gl::glslName(buffer.name));
    return built_.insert_or_assign(&shader, std::move(built)).first->second;
}

ShaderRunner::Pictures ShaderRunner::picturesFor(const Job& job) {
    const Shader& shader = *job.call.shader;
    Pictures pictures;
    for (std::size_t i = 0; i < shader.inputs.size(); ++i) {
        if (const TextureData* art = job.call.images[i]) {
            if (art->scalable())
                art = device_.textures.redrawn(
                    *art, static_cast<float>(job.size.x) / static_cast<float>(art->size().x));
            pictures[i] = targets_.acquireDirty({art->size()});
            const ShaderContent content = shader.linear ? ShaderContent::LinearPaint : ShaderContent::Display;
            device_.run({*pictures[i]},
                        converting({&device_.textures.textureFor(art)}, *pictures[i],
                                   shader.inputs[i].straight ? std::nullopt : std::optional(content)));
        } else if (job.filtered != nullptr && shader.filtered == i) {
            pictures[i] = targets_.acquireDirty({job.size});
            programs::IsfCopy copy = converting({&job.filtered->texture()}, *pictures[i], job.content);
            copy.leastAlpha = job.onBlack ? 1 : 0;
            device_.run({*pictures[i]}, copy);
        } else if (shader.inputs[i].isPicture()) {
            pictures[i] = targets_.acquire({});
        }
    }
    return pictures;
}

void ShaderRunner::runPass(const Job& job, const gl::Pass& pass, const programs::Isf& standard,
                           const Pictures& pictures, const ShaderHistory::Buffers& buffers) {
    const Shader& shader = *job.call.shader;
    const Built& built = builtFrom(shader);
    const std::array values = job.values();
    const std::array given = standard.uniforms();
    uniforms_.assign(given.begin(), given.end());
    for (std::size_t i = 0; i < built.names.size(); ++i) {
        const Lease& picture = i < shader.inputs.size() ? pictures[i] : buffers[i - shader.inputs.size()];
        uniforms_.push_back(
            picture ? gl::Uniform{built.names[i].c_str(),
                                  gl::Input{&picture->texture(), job.tiles && shader.filtered == i}}
                    : uniformFor(built.names[i], shader.inputs[i].type, values[i]));
    }
    // It is drawn as four corners, which the user's vertex shader may move.
    device_.run(pass, built.program, uniforms_, {gl::Geometry::Primitive::Corners, 4});
}

Lease ShaderRunner::runPasses(const Job& job, const Pictures& pictures, int frameIndex,
                              ShaderHistory::Buffers& buffers) {
    const Shader& shader = *job.call.shader;
    Lease drawn;
    for (std::size_t pass = 0; pass < shader.passes.size(); ++pass) {
        // A pass may read its own buffer, so it draws a new one.
        const std::optional<std::size_t> buffer = shader.passes[pass];
        const TargetDesc desc = buffer ? targetFor(shader.buffers[*buffer], job) : TargetDesc{job.size};
        drawn = targets_.acquire(desc);

        runPass(job, {*drawn}, standardValues(job, frameIndex, pass, desc), pictures, buffers);
        if (buffer) buffers[*buffer] = drawn;
    }
    return drawn;
}

bool ShaderRunner::addDirectly(const Job& job, const Sprite& sprite, float opacity, glm::vec2 canvas,
                               gl::Target& light) {
    if (!builtFrom(*job.call.shader).direct) return false;
    const glm::vec2 scale = glm::vec2(light.size()) / canvas;
    const Bounds bounds = boundsOf(sprite);
    const Rect area = Rect::around(bounds.low * scale, bounds.high * scale).within(light.whole());
    if (area.empty()) return true;

    programs::Isf standard =
        standardValues(job, static_cast<int>(std::max<Tick>(job.call.tick, 0)), 0, {job.size});
    // The shader's rows run upwards.
    standard.isf_axes = {sprite.axis * sprite.size.x / canvas, -sprite.down() * sprite.size.y / canvas};
    standard.isf_origin = 2.0f * sprite.position / canvas - 1.0f;
    standard.isf_direct = true;
    standard.isf_gain = sprite.opacity * opacity;
    runPass(job, {light, Blend::Add, area}, standard, {}, {});
    return true;
}

void ShaderRunner::run(const Job& job, ShaderHistory& history, gl::Target& result) {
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
    const Lease drawn = runPasses(job, pictures, frameIndex, buffers);
    programs::IsfCopy copy = converting({&drawn->texture()}, result, job.content);
    copy.with.out = true;
    device_.run({result}, copy);

    for (std::size_t i = 0; past != nullptr && i < shader.buffers.size(); ++i) {
        if (shader.buffers[i].persistent) past->after[i] = buffers[i];
    }
}

}  // namespace arclight
