#include "effects/scene/preset/read_comments.hpp"

#include <nlohmann/json.hpp>

#include "effects/scene/preset/item_identity.hpp"

namespace arclight {
namespace {

/// Walks text that is known to be valid JSON, beside the values that were parsed from it.
class CommentScanner {
public:
    explicit CommentScanner(std::string_view text) : rest_(text) {
        if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
    }

    Comments scanRoot(const Json& json) {
        Comments root;
        takeComments(root.above);
        scanValue(json, root);
        takeComments(root.behind);
        return root;
    }

private:
    [[nodiscard]] char next() const { return rest_.empty() ? '\0' : rest_.front(); }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeString() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
        return take(end + 1);
    }

    /// Takes comments and `blanks` up to whatever else comes next.
    void takeComments(std::vector<std::string>& out, std::string_view blanks = " \t\r\n") {
        for (take(rest_.find_first_not_of(blanks)); next() == '/'; take(rest_.find_first_not_of(blanks))) {
            const bool block = rest_.starts_with("/*");
            std::string comment(take(block ? rest_.find("*/", 2) + 2 : rest_.find_first_of({"\r\n\0", 3})));
            std::erase(comment, '\r');
            out.push_back(std::move(comment));
        }
    }

    /// Takes the comments between here and the end of the line. If another value follows on that line they
    /// belong to it, and are left.
    void takeRestOfLine(std::vector<std::string>& out) {
        const std::string_view start = rest_;
        const std::size_t count = out.size();
        takeComments(out, " \t");
        if (std::string_view("\r\n]}").find(next()) != std::string_view::npos) return;
        out.resize(count);
        rest_ = start;
    }

    void scanValue(const Json& json, Comments& own) {
        if (json.is_structured()) return scanChildren(json, own);
        json.is_string() ? takeString() : take(rest_.find_first_of(",]}/ \t\r\n"));
    }

    void scanChildren(const Json& json, Comments& own) {
        take(1);
        takeRestOfLine(own.opening);
        std::vector<std::string> waiting;
        for (std::size_t index = 0; index < json.size(); ++index) {
            Comments child{.above = std::exchange(waiting, {})};
            takeComments(child.above);
            if (json.is_object()) {
                child.owner = Json::parse(takeString()).get<std::string>();
                takeComments(child.above, " \t\r\n:");
            }
            scanValue(json.is_object() ? json[child.owner] : json[index], child);
            takeComments(child.behind, " \t");
            takeComments(waiting);
            if (next() == ',') {
                take(1);
                takeRestOfLine(waiting.empty() ? child.behind : waiting);
            }
            if (child.empty()) continue;
            if (json.is_array()) own.children.resize(index);
            own.children.push_back(std::move(child));
        }
        own.closing = std::move(waiting);
        takeComments(own.closing);
        take(1);

        if (!json.is_array() || own.children.empty()) return;
        own.children.resize(json.size());
        for (std::size_t index = 0; index < json.size(); ++index)
            own.children[index].owner = identityOf(json[index]);
    }

    std::string_view rest_;
};

}  // namespace

Comments readComments(std::string_view text, const Json& json, const Scene& scene) {
    if (text.find("//") == std::string_view::npos && text.find("/*") == std::string_view::npos) return {};
    Comments root = CommentScanner(text).scanRoot(json);
    // A layer that was typed without an id is saved with the one that it has been given.
    for (Comments& member : root.children) {
        if (foldName(member.owner) != "layers") continue;
        for (std::size_t i = 0; i < member.children.size(); ++i)
            member.children[i].owner = scene.layers[i].id;
    }
    return root;
}

}  // namespace arclight
