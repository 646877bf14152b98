#include "gfx/image/svg/view_box.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace arclight::svg {
namespace {

/// Takes the outermost element's own units to the picture's pixels.
struct ViewMapping {
    glm::dvec2 scale{1};
    glm::dvec2 offset{0};
};

ViewMapping viewMappingOf(Element root, glm::dvec2 size) {
    const std::optional<glm::dvec4> box = viewBoxOf(root);
    if (!box) return {};
    const std::string fit = root.get("preserveAspectRatio");
    const auto says = [&](const char* word) { return fit.find(word) != std::string::npos; };
    const glm::dvec2 sides(box->z, box->w);
    glm::dvec2 scale = size / sides;
    if (!says("none"))
        scale = glm::dvec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const glm::dvec2 alignment(says("xMin")   ? 0
                               : says("xMax") ? 1
                                              : 0.5,
                               says("YMin")   ? 0
                               : says("YMax") ? 1
                                              : 0.5);
    return {scale, alignment * (size - sides * scale) - glm::dvec2(*box) * scale};
}

}  // namespace

double takeNumber(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,+"), text.size()));
    double number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

std::optional<glm::dvec4> viewBoxOf(Element element) {
    const std::string text = element.get("viewBox");
    std::string_view rest = text;
    glm::dvec4 box(0);
    for (int i = 0; i < 4; ++i) box[i] = takeNumber(rest);
    return box.z > 0 && box.w > 0 ? std::optional(box) : std::nullopt;
}

void centreTransform(Element root, glm::dvec2 size) {
    const std::string transform = root.get("transform");
    const auto [scale, offset] = libraryTransformsInViewBox() ? viewMappingOf(root, size) : ViewMapping{};
    const glm::dvec2 middle = size / 2.0 - offset;
    root.set("transform",
             fmt::format("scale({} {}) translate({} {}) {} translate({} {}) scale({} {})", 1 / scale.x,
                         1 / scale.y, middle.x, middle.y, transform, -middle.x, -middle.y, scale.x, scale.y));
}

}  // namespace arclight::svg
