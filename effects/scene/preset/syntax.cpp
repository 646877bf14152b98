#include "effects/scene/preset/syntax.hpp"

namespace arclight {
namespace {

/// Of the comment that the text starts with.
std::size_t commentLength(std::string_view text) {
    return text.starts_with("/*") ? text.find("*/", 2) + 2 : text.find_first_of({"\r\n\0", 3});
}

void addComments(std::string_view blanks, std::vector<std::string_view>& out) {
    for (std::size_t start = blanks.find('/'); start != std::string_view::npos; start = blanks.find('/')) {
        out.push_back(blanks.substr(start, commentLength(blanks.substr(start))));
        blanks.remove_prefix(start + out.back().size());
    }
}

class SyntaxScanner {
public:
    explicit SyntaxScanner(std::string_view text) : rest_(text) {}

    Syntax scanRoot() {
        Syntax root{.before = takeBlanks(" \t\r\n\xef\xbb\xbf")};
        scanValue(root);
        root.after = rest_;
        return root;
    }

private:
    [[nodiscard]] char next() const { return rest_.empty() ? '\0' : rest_.front(); }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    [[nodiscard]] std::string_view takenSince(std::string_view start) const {
        return start.substr(0, start.size() - rest_.size());
    }

    std::string_view takeString() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
        return take(end + 1);
    }

    /// Takes comments and `blanks` up to whatever else comes next.
    std::string_view takeBlanks(std::string_view blanks = " \t\r\n") {
        const std::string_view start = rest_;
        for (take(rest_.find_first_not_of(blanks)); next() == '/'; take(rest_.find_first_not_of(blanks)))
            take(commentLength(rest_));
        return takenSince(start);
    }

    /// Takes the comments between here and the end of the line. If another value follows on that line they
    /// belong to it, and are left.
    std::string_view takeRestOfLine() {
        const std::string_view start = rest_;
        const std::string_view taken = takeBlanks(" \t");
        if (taken.find('/') != std::string_view::npos &&
            std::string_view("\r\n]}").find(next()) != std::string_view::npos)
            return taken;
        rest_ = start;
        return {};
    }

    void scanValue(Syntax& own) {
        const std::string_view start = rest_;
        if (next() == '{' || next() == '[') {
            scanChildren(own);
        } else {
            next() == '"' ? takeString() : take(rest_.find_first_of(",]}/ \t\r\n"));
        }
        own.value = takenSince(start);
    }

    void scanChildren(Syntax& own) {
        const bool object = take(1) == "{";
        own.opening = takeRestOfLine();
        for (own.closing = takeBlanks(); next() != '}' && next() != ']'; own.closing = takeBlanks()) {
            Syntax& child = own.children.emplace_back(Syntax{.before = own.closing});
            if (object) {
                child.key = takeString();
                child.colon = takeBlanks(" \t\r\n:");
            }
            scanValue(child);
            const std::string_view behind = rest_;
            if (const std::string_view blanks = takeBlanks(); take(1) == ",") {
                child.beforeComma = blanks;
            } else {
                rest_ = behind;
            }
            child.after = takeRestOfLine();
        }
        take(1);
    }

    std::string_view rest_;
};

}  // namespace

std::vector<std::string_view> Syntax::innerComments() const {
    std::vector<std::string_view> comments;
    addComments(opening, comments);
    for (const Syntax& child : children) {
        for (const std::string_view comment : child.allComments()) comments.push_back(comment);
    }
    addComments(closing, comments);
    return comments;
}

std::vector<std::string_view> Syntax::allComments() const {
    std::vector<std::string_view> comments;
    for (const std::string_view blanks : {before, colon}) addComments(blanks, comments);
    for (const std::string_view comment : innerComments()) comments.push_back(comment);
    for (const std::string_view blanks : {beforeComma, after}) addComments(blanks, comments);
    return comments;
}

Syntax scanSyntax(std::string_view text) {
    return SyntaxScanner(text).scanRoot();
}

bool endsInLineComment(std::string_view blanks) {
    std::vector<std::string_view> comments;
    addComments(blanks, comments);
    return !comments.empty() && comments.back().starts_with("//") && blanks.ends_with(comments.back());
}

}  // namespace arclight
