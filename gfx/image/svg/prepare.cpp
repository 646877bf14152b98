// Rewrites an SVG so that librsvg draws it as a browser would, and refuses what that cannot be done for.
// Windows draws with resvg, from the same rewritten file.
#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/image/picture_libraries.hpp"
#include "gfx/image/svg/gaps.hpp"
#include "gfx/image/svg/links.hpp"
#include "gfx/image/svg/view_box.hpp"

namespace arclight::svg {
namespace {

constexpr const char* kAnimated = "it is animated, and is drawn without that";

bool hasLength(Element element, const char* side) {
    const std::string text = element.get(side);
    std::string_view rest = text;
    return takeNumber(rest) > 0;
}

/// If it has a length for only one side, it gets the other from that shape.
void completeSize(Element element, glm::dvec2 shape) {
    const bool wide = hasLength(element, "width");
    if (wide == hasLength(element, "height") || element.get(wide ? "height" : "width") == "0") return;
    const std::string given = element.get(wide ? "width" : "height");
    std::string_view unit = given;
    const double other = takeNumber(unit) * (wide ? shape.y / shape.x : shape.x / shape.y);
    element.set(wide ? "height" : "width", fmt::format("{}{}", other, unit));
}

/// Settles the picture's size here, as each library has its own guess for one that is left open.
void settleSize(Element root) {
    // A percentage would be of a page that is not there.
    for (const char* side : {"width", "height"}) {
        if (trimmed(root.get(side)).ends_with('%')) root.set(side, "");
    }
    if (const std::optional<glm::dvec4> box = viewBoxOf(root)) {
        completeSize(root, {box->z, box->w});
    } else if (!hasLength(root, "width") || !hasLength(root, "height")) {
        throw InputError(kSvgHasNoSize);
    }
}

/// Whether the selector's last part fits the element. Any more conditions that it has are taken to hold.
bool mayMatch(std::string_view selector, Element element) {
    selector.remove_prefix(selector.find_last_of(" >+~\n\t") + 1);
    if (selector.starts_with(":root")) return element.node->parent->type == XML_DOCUMENT_NODE;
    selector = selector.substr(0, selector.find_first_of(":["));
    while (!selector.empty()) {
        const std::string_view part = selector.substr(0, selector.find_first_of(".#", 1));
        const bool fits = part[0] == '.' ? isAmong(fmt::format(" {} ", element.get("class")), part.substr(1))
                          : part[0] == '#' ? element.get("id") == part.substr(1)
                                           : part == "*" || part == element.name();
        if (!fits) return false;
        selector.remove_prefix(part.size());
    }
    return true;
}

bool surelyMatches(std::string_view selector, Element element) {
    return (selector == ":root" || selector.find_first_of(" >+~\n\t:[") == std::string_view::npos) &&
           mayMatch(selector, element);
}

/// Editors keep notes of their own in a file. Those are never drawn, and librsvg stops at some.
void removeNotes(Element element) {
    if (element.name() == "foreignObject") return;
    for (const Element child : element.children()) {
        if (isAmong("  metadata ", child.name())) {
            child.remove();
        } else {
            removeNotes(child);
        }
    }
}

class Preparer {
public:
    Preparer(Element root, const std::filesystem::path& place, Nesting& nesting)
        : root_(root), place_(place), nesting_(nesting) {}

    void run() {
        root_.forEach([&](Element element) { survey(element); });
        prepareSheets();
        prepare(root_, false, false);
        settleSize(root_);
        drawBackground();
        // A browser's text starts at 16 px, and librsvg's at 12.
        if (root_.get("font-size").empty()) root_.set("font-size", "16");
    }

private:
    /// Gathers what a later element may depend on.
    void survey(Element element) {
        if (const std::string id = element.get("id"); !id.empty()) byId_.try_emplace(id, element);
        if (const std::string link = element.link(); link.starts_with('#')) {
            referenced_.insert(link.substr(1));
            if (element.name() == "use") reused_.insert(link.substr(1));
        }
        for (const std::string& name : element.attributeNames()) noteReferences(element.get(name));
        for (const Declaration& declaration : declarationsIn(element.get("style"))) {
            if (declaration.name.starts_with("--") && element.node != root_.node)
                setAnywhere_.insert(declaration.name);
        }
        if (element.name() == "style" && isAmong("  text/css ", element.get("type"))) {
            noteReferences(element.text());
            sheets_.emplace_back(element, StyleSheet(element.text()));
        }
    }

    void noteReferences(std::string_view text) {
        for (std::size_t place = text.find("url("); place != std::string_view::npos;
             place = text.find("url(", place + 1)) {
            const std::size_t start = text.find_first_not_of(" '\"#", place + 4);
            if (start != std::string_view::npos)
                referenced_.emplace(text.substr(start, text.find_first_of(" '\"()", start) - start));
        }
    }

    static void addVariables(const Declarations& declarations, Variables& variables) {
        for (const Declaration& declaration : declarations) {
            if (declaration.name.starts_with("--"))
                variables[declaration.name] = valueIn({declaration}, declaration.name);
        }
    }

    void resolve(Declarations& declarations, const std::set<std::string>& unsure) const {
        std::erase_if(declarations,
                      [](const Declaration& declaration) { return declaration.name.starts_with("--"); });
        for (auto& [name, value] : declarations) {
            value = withVariables(value, scopes_, unsure);
            // Inkscape writes a colour for print after the one for screens.
            value = trimmed(value.substr(0, value.find("icc-color(")));
            if (value.empty() || value == "unset") value = "inherit";
        }
    }

    /// A rule's var() must have one value for all that the rule matches, so only the root may set it.
    void prepareSheets() {
        Variables& outermost = scopes_.emplace_back();
        for (const auto& [element, sheet] : sheets_) {
            for (const Rule& rule : sheet.rules) {
                const bool forRoot = std::ranges::any_of(rule.selectors, [&](const std::string& selector) {
                    return surelyMatches(selector, root_);
                });
                if (forRoot) addVariables(rule.declarations, outermost);
                for (const Declaration& declaration : rule.declarations) {
                    if (!forRoot && declaration.name.starts_with("--")) setByRules_.insert(declaration.name);
                }
            }
        }
        addVariables(declarationsIn(root_.get("style")), outermost);
        setAnywhere_.insert(setByRules_.begin(), setByRules_.end());

        for (auto& [element, sheet] : sheets_) {
            if (sheet.bringsFonts && holdsText(root_))
                refuseFeature("a font from @font-face or @import", kTextCure);
            if (sheet.animated) nesting_.warnings.emplace_back(kAnimated);
            for (Rule& rule : sheet.rules) {
                resolve(rule.declarations, setAnywhere_);
                if (std::ranges::any_of(rule.declarations, bearsOnGaps) ||
                    valueIn(rule.declarations, "display") == "none")
                    watched_.push_back(rule);
                rule.declarations = withoutUnknownColors(rule.declarations);
            }
            element.setText(sheet.text());
        }
    }

    /// Resolves the element's own variables, and returns its attributes and styles in the order of their
    /// strength.
    Declarations prepareStyles(Element element, bool reused) {
        // A copy that <use> makes takes its variables from there.
        const std::set<std::string>& unsure = reused ? setAnywhere_ : setByRules_;
        Declarations own = declarationsIn(element.get("style"));
        addVariables(own, scopes_.back());
        resolve(own, unsure);
        element.set("style", textOf(withoutUnknownColors(own)));

        Declarations all;
        for (const std::string& name : element.attributeNames()) {
            if (isAmong(" style href id class ", name) || name.starts_with("data-")) continue;
            if (element.get(name).find("var(") != std::string::npos)
                element.set(name, withVariables(element.get(name), scopes_, unsure));
            // To a browser these mean nothing. librsvg takes them for errors, and may drop the whole element.
            const std::string value = element.get(name);
            if (value.empty() || (value == "none" && name.ends_with("Transform")) ||
                (value == "auto" && isAmong(" rx ry ", name)))
                element.set(name, "");
            all.push_back({name, value});
        }
        for (const Rule& rule : watched_) {
            const auto matches = [&](auto test) {
                return std::ranges::any_of(
                    rule.selectors, [&](const std::string& selector) { return test(selector, element); });
            };
            if (!matches(mayMatch)) continue;
            std::ranges::copy_if(rule.declarations, std::back_inserter(all),
                                 [&](const Declaration& declaration) {
                                     return declaration.name != "display" || matches(surelyMatches);
                                 });
        }
        all.insert(all.end(), own.begin(), own.end());
        return all;
    }

    /// What is hidden is neither vetted nor read, unless something refers to it.
    void prepare(Element element, bool hidden, bool reused) {
        const std::string_view name = element.name();
        if (isAmong("  style title desc script ", name)) return;
        const std::string id = element.get("id");
        reused |= reused_.contains(id);
        scopes_.emplace_back();
        const Declarations styles = prepareStyles(element, reused);
        hidden |= isAmong(" defs symbol ", name) || valueIn(styles, "display") == "none";
        hidden &= id.empty() || !referenced_.contains(id);
        if (!hidden) {
            mend(element);
            requireNoGap(element, styles);
            if (isAmong(" pre pre-wrap break-spaces ", valueIn(styles, "white-space")))
                xmlNodeSetSpacePreserve(element.node, 1);
        }
        if (name == "image" || name == "feImage") dropLinkToFile(element);
        for (const Element child : element.children()) prepare(child, hidden, reused);
        scopes_.pop_back();
    }

    void mend(Element element) {
        const std::string_view name = element.name();
        if (name.starts_with("animate") || name == "set") nesting_.warnings.emplace_back(kAnimated);
        if (name == "image" || name == "feImage") embedPicture(element);
        // librsvg would pick the HTML, draw nothing, and never come to the fallback.
        for (const Element child : name == "switch" ? element.children() : std::vector<Element>()) {
            if (child.name() != "foreignObject" || xmlNextElementSibling(child.node) == nullptr) continue;
            child.forEach([&](Element gone) { byId_.erase(gone.get("id")); });
            child.remove();
        }
        const auto target = name == "use" && element.link().starts_with('#')
                                ? byId_.find(element.link().substr(1))
                                : byId_.end();
        if (target == byId_.end() || target->second.name() != "symbol") return;
        for (const char* side : {"width", "height"}) {
            if (element.get(side).empty()) element.set(side, target->second.get(side));
        }
    }

    void embedPicture(Element element) {
        const std::string link(trimmed(element.link()));
        if (link.empty() || link.starts_with('#')) return;
        const EmbeddedPicture picture = embeddedPicture(link, place_, nesting_);
        element.setLink(picture.uri);
        if (element.name() != "image") return;
        if (isAmong("  auto ", element.get("width")) && isAmong("  auto ", element.get("height")))
            element.set("width", fmt::format("{}", picture.size.x));
        completeSize(element, picture.size);
    }

    /// resvg would take a link that has not been embedded, such as a hidden one, for the name of a file.
    void dropLinkToFile(Element element) const {
        const std::string link(trimmed(element.link()));
        const bool toElement =
            element.name() == "feImage" && link.starts_with('#') && byId_.contains(link.substr(1));
        if (!toElement && !link.starts_with("data:")) element.setLink("");
    }

    /// A browser paints the outermost element's CSS background. Here it moves into a rectangle.
    void drawBackground() {
        std::string color;
        const auto take = [&](Declarations& declarations) {
            for (const char* name : {"background", "background-color"}) {
                if (const std::string_view value = valueIn(declarations, name); !value.empty())
                    color = firstColorIn(value);
            }
            std::erase_if(declarations, [](const Declaration& declaration) {
                return declaration.name.starts_with("background");
            });
        };
        for (auto& [element, sheet] : sheets_) {
            for (Rule& rule : sheet.rules) {
                if (std::ranges::any_of(rule.selectors, [&](const std::string& selector) {
                        return surelyMatches(selector, root_);
                    }))
                    take(rule.declarations);
            }
            element.setText(sheet.text());
        }
        Declarations own = declarationsIn(root_.get("style"));
        take(own);
        root_.set("style", textOf(own));

        if (isAmong("  none transparent inherit initial 0 ", color)) return;
        const glm::dvec4 box = viewBoxOf(root_).value_or(glm::dvec4(0));
        const Element sheet = root_.prepend("rect");
        const Declarations styles{{"fill", color}, {"stroke", "none"}};
        sheet.set("style", textOf(styles));
        sheet.set("transform", fmt::format("translate({} {})", box.x, box.y));
        for (const auto& [name, value] :
             {std::pair("x", "-100%"), {"y", "-100%"}, {"width", "300%"}, {"height", "300%"}})
            sheet.set(name, value);
        requireNoGap(sheet, styles);
    }

    Element root_;
    const std::filesystem::path& place_;
    Nesting& nesting_;
    std::map<std::string, Element> byId_;
    std::set<std::string> referenced_;
    std::set<std::string> reused_;  ///< The ids that <use> copies.
    std::vector<std::pair<Element, StyleSheet>> sheets_;
    std::vector<Rule> watched_;  ///< The few rules that each element is tried against.
    std::vector<Variables> scopes_;
    // The variables that are set below the root.
    std::set<std::string> setByRules_;
    std::set<std::string> setAnywhere_;
};

}  // namespace

PreparedSvg prepared(std::string_view file, const std::filesystem::path& place, Nesting& nesting) {
    const Document document(file);
    if (document.includesFiles()) refuseFeature("a style sheet or an XInclude from another file");
    removeNotes(document.root());
    Preparer(document.root(), place, nesting).run();
    const std::string portable = document.text();
    if (document.root().get("transform").empty()) return {portable, portable, nesting.warnings};
    centreTransform(document.root(), svgSize(portable));
    return {portable, document.text(), nesting.warnings};
}

}  // namespace arclight::svg

arclight::PreparedSvg arclight::prepareSvg(std::string_view file, const std::filesystem::path& place) {
    svg::Nesting nesting;
    return svg::prepared(file, place, nesting);
}
