#include "effects/scene/preset/print_json.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "effects/scene/preset/item_identity.hpp"

namespace arclight {
namespace {

using Lines = std::vector<std::string>;

void gatherAll(const Comments& comments, Lines& out) {
    for (const Lines* lines : {&comments.above, &comments.opening})
        out.insert(out.end(), lines->begin(), lines->end());
    for (const Comments& child : comments.children) gatherAll(child, out);
    for (const Lines* lines : {&comments.closing, &comments.behind})
        out.insert(out.end(), lines->begin(), lines->end());
}

/// For each member or item of `json`, its comments or null. Those of the values that have gone are added to
/// `orphans`.
std::vector<const Comments*> matchChildren(const OrderedJson& json, const Comments& comments,
                                           Lines& orphans) {
    std::vector<const Comments*> matched(json.is_structured() ? json.size() : 0);
    std::vector<const Comments*> left;
    left.reserve(comments.children.size());
    for (const Comments& child : comments.children) left.push_back(&child);
    const auto pairUp = [&](const auto& nameOf) {
        std::multimap<std::string, std::size_t> free;
        std::size_t index = 0;
        for (auto child = json.begin(); index < matched.size(); ++child, ++index) {
            if (matched[index] == nullptr)
                free.emplace(nameOf(json.is_object() ? child.key() : identityOf(*child), index), index);
        }
        std::erase_if(left, [&](const Comments* old) {
            const std::string name =
                nameOf(old->owner, static_cast<std::size_t>(old - comments.children.data()));
            const auto found = free.lower_bound(name);
            if (found == free.end() || found->first != name) return false;
            matched[found->second] = old;
            free.erase(found);
            return true;
        });
    };
    if (!left.empty()) pairUp([](const std::string& name, std::size_t) { return name; });
    // A key may have been typed in another style. An item that was edited where it stands is the same item.
    if (!left.empty()) {
        pairUp([&](const std::string& name, std::size_t index) {
            return json.is_object() ? foldName(name) : std::to_string(index);
        });
    }
    for (const Comments* old : left) gatherAll(*old, orphans);
    return matched;
}

bool isPlainList(const OrderedJson& json) {
    return json.is_array() && std::ranges::none_of(json, &OrderedJson::is_structured);
}

/// Points and colours take one line, and so does an item of a list that holds nothing deeper, like a
/// keyframe.
bool fitsOneLine(const OrderedJson& json, bool inList) {
    const auto shallow = [](const OrderedJson& member) {
        return member.is_primitive() || isPlainList(member);
    };
    return json.is_primitive() || json.empty() || isPlainList(json) ||
           (inList && json.is_object() && std::ranges::all_of(json, shallow));
}

class JsonPrinter {
public:
    std::string text;

    void printRoot(const OrderedJson& json, Comments comments) {
        // The comments after a file's last bracket keep lines of their own.
        const Lines after = std::exchange(comments.behind, {});
        print(json, comments, {.depth = 0});
        for (const std::string& comment : after) text += comment + '\n';
    }

private:
    struct Slot {
        std::size_t depth = 0;
        const std::string* key = nullptr;  ///< Null in a list.
        bool last = true;
    };

    void printScalar(const OrderedJson& json) {
        text += json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
    }

    void printKey(const std::string& key) {
        printScalar(key);
        text += ": ";
    }

    void printOnOneLine(const OrderedJson& json) {
        if (json.is_primitive()) return printScalar(json);
        text += json.is_object() ? '{' : '[';
        for (auto child = json.begin(); child != json.end(); ++child) {
            if (child != json.begin()) text += ", ";
            if (json.is_object()) printKey(child.key());
            printOnOneLine(*child);
        }
        text += json.is_object() ? '}' : ']';
    }

    void indent(std::size_t depth) { text.append(2 * depth, ' '); }

    void printLines(const Lines& comments, std::size_t depth) {
        for (const std::string& comment : comments) {
            indent(depth);
            text += comment + '\n';
        }
    }

    void endLine(const Lines& comments) {
        for (const std::string& comment : comments) text += ' ' + comment;
        text += '\n';
    }

    void print(const OrderedJson& json, const Comments& comments, const Slot& slot) {
        static const Comments kNone;
        Lines above = comments.above;
        const std::vector<const Comments*> children = matchChildren(json, comments, above);
        if (json.is_primitive()) gatherAll({.opening = comments.opening, .closing = comments.closing}, above);
        const auto commented = [](const Comments* child) { return child != nullptr && !child->empty(); };
        const bool holdsComments =
            json.is_structured() && (!comments.opening.empty() || !comments.closing.empty() ||
                                     std::ranges::any_of(children, commented));
        printLines(above, slot.depth);
        indent(slot.depth);
        if (slot.key != nullptr) printKey(*slot.key);
        if (!holdsComments && fitsOneLine(json, slot.depth > 0 && slot.key == nullptr)) {
            printOnOneLine(json);
        } else {
            text += json.is_object() ? '{' : '[';
            endLine(comments.opening);
            std::size_t index = 0;
            for (auto child = json.begin(); child != json.end(); ++child, ++index) {
                print(*child, children[index] != nullptr ? *children[index] : kNone,
                      {slot.depth + 1, json.is_object() ? &child.key() : nullptr, index + 1 == json.size()});
            }
            printLines(comments.closing, slot.depth + 1);
            indent(slot.depth);
            text += json.is_object() ? '}' : ']';
        }
        if (!slot.last) text += ',';
        endLine(comments.behind);
    }
};

}  // namespace

std::string printJson(const OrderedJson& json, const Comments& comments) {
    JsonPrinter printer;
    printer.printRoot(json, comments);
    return std::move(printer.text);
}

}  // namespace arclight
