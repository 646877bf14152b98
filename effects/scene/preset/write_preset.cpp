// Writes a preset anew, or as a revision of the text that it was read from.
#include "effects/scene/preset/pairing.hpp"
#include "effects/scene/preset/preset.hpp"
#include "effects/scene/preset/print_json.hpp"

namespace arclight {
namespace {

bool hasText(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The blanks that put another value where this one is: on a line of its own, or on the same line.
std::string spacingOf(const Syntax& typed, std::string_view newline) {
    const std::size_t line = typed.before.rfind('\n');
    if (line == std::string_view::npos) return " ";
    const std::string_view start = typed.before.substr(line + 1);
    return std::string(newline) + std::string(start.substr(0, start.find_first_not_of(" \t")));
}

class Revision {
public:
    Revision(std::string_view text, OldKeys oldKeys)
        : root_(scanSyntax(text)),
          pruning_(oldKeys == OldKeys::Pruned),
          least_(pruning_ ? Need::Helpful : Need::Needed) {
        if (hasText(text, "\r\n")) out_.newline = "\r\n";
        const std::string_view first = root_.children.front().before;
        const std::string_view indent = first.substr(first.rfind('\n') + 1);
        if (hasText(first, "\n") && !indent.empty() && !hasText(indent, "/")) out_.indentStep = indent;
    }

    std::string write(const Outline& then, const Outline& now) && {
        out_.append(root_.before);
        revise({&root_, &then, &now});
        out_.append(root_.after);
        return std::move(out_.text);
    }

private:
    /// Whether the value can stay as it was typed.
    [[nodiscard]] bool holds(const Pairing& value) const {
        const auto& [typed, then, now] = value;
        // A null counts as left out, and the reader has moved each data URI to the packed files.
        if (typed->value == "null") return now == nullptr || now->need < least_;
        if (then == nullptr || now == nullptr) return then == now;
        if (hasText(typed->value, "\"data:")) return false;
        if (now->shape != Outline::Shape::Value) return *then == *now && !(pruning_ && opens(value));
        return then->shape == now->shape && then->json == now->json;
    }

    /// Whether its members or items can be revised one by one.
    [[nodiscard]] bool opens(const Pairing& value) const {
        const auto& [typed, then, now] = value;
        if (then == nullptr || then->shape != now->shape || typed->children.empty()) return false;
        if (now->shape != Outline::Shape::List)
            return now->shape == Outline::Shape::Object && typed->isObject();
        const bool bareRamp = then->sorted && !typed->children.front().isObject();
        return typed->isList() && typed->children.size() == then->children.size() && !bareRamp;
    }

    [[nodiscard]] bool stays(const Pairing& value) const {
        if (value.typed == nullptr) return true;
        if (value.now == nullptr && value.then != nullptr) return false;
        const bool idle = value.now == nullptr || value.now->need < least_;
        return !pruning_ || !idle || !value.typed->allComments().empty();
    }

    void revise(const Pairing& value) {
        if (pruning_ && value.now != nullptr && value.typed->innerComments().empty())
            return out_.print(*value.now, Need::Helpful);
        if (holds(value)) return out_.append(value.typed->value);
        if (opens(value)) return reviseChildren(value);
        for (const std::string_view comment : value.typed->innerComments()) {
            out_.appendBlanks(comment);
            out_.append(" ");
        }
        out_.print(*value.now, Need::Helpful, fitsLine(*value.now));
    }

    /// A new block with a value or two takes one line, so that one change is one line.
    [[nodiscard]] static bool fitsLine(const Outline& block) {
        std::size_t values = 0;
        for (const Outline& member : block.children) {
            if (member.need == Need::Needed)
                values += member.shape == Outline::Shape::Value && block.key != "files" ? 1 : 3;
        }
        return block.shape == Outline::Shape::Object && !block.key.empty() && values < 3;
    }

    void reviseChildren(const Pairing& parent) {
        const Syntax& typed = *parent.typed;
        std::vector<Pairing> children = typed.isObject() ? pairMembers(parent, least_) : pairItems(parent);
        std::vector<std::string_view> orphans;
        std::erase_if(children, [&](const Pairing& child) {
            if (!stays(child)) std::ranges::copy(child.typed->allComments(), std::back_inserter(orphans));
            return !stays(child);
        });

        out_.append(typed.value.substr(0, 1));
        const std::string innerLine =
            std::string(out_.newline) + out_.indent() + std::string(out_.indentStep);
        out_.appendBlanks(typed.opening);
        for (std::size_t i = 0; i < children.size(); ++i) {
            const auto& [own, then, now] = children[i];
            out_.appendBlanks(blanksBefore(typed, children, i));
            if (own == nullptr) {
                if (typed.isObject()) out_.printKey(now->key);
                out_.print(*now, typed.isObject() ? least_ : Need::Helpful, fitsLine(*now));
            } else {
                out_.append(own->key);
                out_.append(own->colon);
                revise(children[i]);
                out_.append(own->beforeComma);
            }
            if (i + 1 < children.size()) out_.append(",");
            if (own != nullptr) out_.appendBlanks(own->after);
        }
        // The comments of what has gone stay in its parent, at the end.
        for (const std::string_view comment : orphans) out_.appendBlanks(innerLine + std::string(comment));
        if (!children.empty() || !typed.innerComments().empty()) out_.appendBlanks(typed.closing);
        out_.append(typed.value.substr(typed.value.size() - 1));
    }

    /// A child keeps its own, unless it is new, or has become or stopped being the first.
    [[nodiscard]] std::string blanksBefore(const Syntax& parent, std::span<const Pairing> children,
                                           std::size_t index) const {
        const Syntax* own = children[index].typed;
        const Syntax& first = parent.children.front();
        if (own != nullptr && ((own == &first) == (index == 0) || hasText(own->before, "/")))
            return std::string(own->before);
        if (index == 0) return first.before.empty() ? "" : spacingOf(first, out_.newline);
        const auto next = std::ranges::find_if(children.subspan(index),
                                               [](const Pairing& child) { return child.typed != nullptr; });
        const bool byNext = parent.isObject() && next != children.end();
        return spacingOf(byNext ? *next->typed : parent.children.back(), out_.newline);
    }

    Syntax root_;
    bool pruning_;
    Need least_;
    JsonPrinter out_;
};

}  // namespace

std::string writePreset(const Scene& scene, OldKeys oldKeys) {
    const PresetSource* source = scene.source.value.get();
    if (source == nullptr) {
        JsonPrinter printer;
        printer.print(outlineOf(scene), Need::Helpful);
        return printer.text + '\n';
    }
    // A layer that has no id in its file gets one from its place, so moving any of them needs the ids written
    // out.
    const bool sameLayers = std::ranges::equal(
        scene.layers, source->scene.layers,
        [](const Layer& a, const Layer& b) { return a.id == b.id && a.effect == b.effect; });
    Outline then = outlineOf(source->scene);
    then.children.front().json = nullptr;  // The file's version may be an older one.
    return Revision(source->text, oldKeys)
        .write(then, outlineOf(scene, sameLayers ? Need::Helpful : Need::Needed));
}

}  // namespace arclight
