#include "gfx/image/svg/gaps.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace arclight::svg {
namespace {

constexpr std::string_view kColorProperties = " fill stroke color stop-color flood-color lighting-color ";
constexpr std::string_view kOtherDrawnProperties =
    " opacity fill-opacity stroke-opacity stop-opacity stroke-width stroke-dasharray stroke-dashoffset "
    "transform"
    " clip-path mask filter font-size x y width height r rx ry cx cy x1 y1 x2 y2 ";
constexpr std::string_view kKnownFunctions =
    " rgb rgba hsl hsla matrix translate translatex translatey scale scalex scaley rotate skew skewx skewy"
    " blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia ";
constexpr std::string_view kUnknownUnits = " rem ch lh vw vh vmin vmax ";

constexpr std::string_view kUnknownProperties =
    " mask-image rotate scale translate vector-effect offset-path transform-origin transform-box ";
constexpr std::string_view kUnknownTextProperties =
    " dominant-baseline alignment-baseline text-transform text-shadow word-spacing textLength ";
/// With one of these, those properties change nothing.
constexpr std::string_view kIdleValues =
    "  none normal auto inherit initial unset baseline alphabetic view-box 0 0px 0% ";

/// The function, unit or other file that librsvg would drop the value for. Empty if there is none.
std::string gapInValue(const Declaration& declaration) {
    if (!isAmong(kColorProperties, declaration.name) && !isAmong(kOtherDrawnProperties, declaration.name))
        return {};
    const std::string_view value = declaration.value;
    if (declaration.name == "transform" && value.find('%') != std::string_view::npos)
        return "a transform in percent";
    std::string word;
    for (std::size_t i = 0; i <= value.size(); ++i) {
        const int c = i < value.size() ? static_cast<unsigned char>(value[i]) : ' ';
        if (std::isalpha(c) != 0 || (!word.empty() && (std::isdigit(c) != 0 || c == '-'))) {
            word += static_cast<char>(std::tolower(c));
            continue;
        }
        if (c == '(' && word == "url") {
            const std::size_t start = std::min(value.find_first_not_of(" '\"", i + 1), value.size());
            i = std::min(value.find(')', start), value.size());
            if (!value.substr(start).starts_with('#'))
                return fmt::format("a part of another file, {}", value.substr(start, i - start));
        } else if (c == '(' && !word.empty() && !isAmong(kKnownFunctions, word)) {
            return fmt::format("{}() in {}", word, declaration.name);
        } else if (isAmong(kUnknownUnits, word)) {
            return fmt::format("the unit {}", word);
        }
        word.clear();
    }
    return {};
}

bool isUnknownColor(const Declaration& declaration) {
    return isAmong(kColorProperties, declaration.name) && !gapInValue(declaration).empty();
}

bool isIdle(std::string_view value) {
    return isAmong(kIdleValues, value) || value == "0 0" || value == "0px 0px";
}

void requireKnownValues(Element element, const Declarations& styles) {
    for (const Declaration& declaration : styles) {
        const std::string gap = gapInValue(declaration);
        // The outermost size is the picture's, for which a viewBox will do.
        const bool pictureSize =
            element.node->parent->type == XML_DOCUMENT_NODE && isAmong(" width height ", declaration.name);
        if (gap.empty() || pictureSize) continue;
        // Figma and draw.io give a plain colour beside each new kind, for programs such as this.
        const bool hasFallback =
            isUnknownColor(declaration) && std::ranges::any_of(styles, [&](const Declaration& other) {
                return other.name == declaration.name && !isUnknownColor(other);
            });
        if (!hasFallback) refuseFeature(gap);
    }
}

void requireKnownProperties(Element element, const Declarations& styles) {
    const auto has = [&](std::string_view name) { return !isIdle(valueIn(styles, name)); };
    const bool unstroked = valueIn(styles, "stroke") == "none" || valueIn(styles, "stroke-width") == "0";
    for (const auto& [name, value] : styles) {
        if (isAmong(kUnknownTextProperties, name) && has(name) && holdsText(element))
            refuseFeature(name, kTextCure);
        if (!isAmong(kUnknownProperties, name) || !has(name)) continue;
        const bool idle = (name.starts_with("transform-") && !has("transform")) ||
                          (name == "vector-effect" && unstroked) ||
                          element.name().starts_with("fe");  // A filter has a "scale" of its own.
        if (!idle) refuseFeature(name);
    }
    if (has("pathLength") && has("stroke-dasharray")) refuseFeature("pathLength");
    if (has("d") && element.name() == "path" && element.get("d").empty())
        refuseFeature("a path's d in a style");
    if (valueIn(styles, "mix-blend-mode").starts_with("plus-"))
        refuseFeature(valueIn(styles, "mix-blend-mode"));
}

void requireKnownElement(Element element) {
    const std::string_view name = element.name();
    if (isAmong(" meshgradient meshGradient hatch video ", name) ||
        (name == "foreignObject" && !element.children().empty()))
        refuseFeature(fmt::format("<{}>", name));
    // Inkscape leaves empty ones behind.
    if (isAmong(" textPath flowRoot textArea ", name) && !trimmed(element.text()).empty())
        refuseFeature(fmt::format("<{}>", name), kTextCure);
    if (const std::string link =
            isAmong(" use pattern linearGradient radialGradient ", name) ? element.link() : "";
        !link.empty() && !trimmed(link).starts_with('#'))
        refuseFeature(fmt::format("a part of another file, {}", link));
    if (name != "text" && name != "tspan") return;
    for (const char* list : {"x", "y", "dx", "dy"}) {
        if (trimmed(element.get(list)).find_first_of(" ,") != std::string_view::npos)
            refuseFeature("a place for each letter", kTextCure);
    }
}

}  // namespace

bool bearsOnGaps(const Declaration& declaration) {
    return isAmong(kUnknownProperties, declaration.name) ||
           isAmong(kUnknownTextProperties, declaration.name) ||
           isAmong(" transform stroke-dasharray d mix-blend-mode white-space ", declaration.name) ||
           !gapInValue(declaration).empty();
}

void requireNoGap(Element element, const Declarations& styles) {
    requireKnownElement(element);
    requireKnownValues(element, styles);
    requireKnownProperties(element, styles);
}

Declarations withoutUnknownColors(Declarations declarations) {
    std::erase_if(declarations, isUnknownColor);
    return declarations;
}

bool holdsText(Element element) {
    bool found = false;
    element.forEach([&](Element inner) {
        found |= isAmong(" text tspan ", inner.name()) && !trimmed(inner.text()).empty();
    });
    return found;
}

}  // namespace arclight::svg
