#pragma once

#include <string>
#include <vector>

namespace arclight {

/// The comments that stood by one value of a preset's file, and by the values inside it. Each is kept whole,
/// with its `//` or `/* */`.
struct Comments {
    /// Which value of its parent this is: a member's key, or what tells a list's item from the others.
    std::string owner;
    std::vector<std::string> above;
    std::vector<std::string> opening;  ///< On the line of its opening bracket.
    std::vector<std::string> closing;  ///< On lines of their own before its closing bracket.
    std::vector<std::string> behind;   ///< On the line where it ends.
    /// Of an object, the members that have comments. Of a list in which any item has one, all its items, so
    /// that each keeps its index.
    std::vector<Comments> children;

    [[nodiscard]] bool empty() const {
        return above.empty() && opening.empty() && closing.empty() && behind.empty() && children.empty();
    }
    bool operator==(const Comments&) const = default;
};

}  // namespace arclight
