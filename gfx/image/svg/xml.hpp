#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <libxml/tree.h>

namespace arclight::svg {

/// One element of a Document, which owns it.
struct Element {
    xmlNode* node = nullptr;

    /// Empty for an element that is not SVG's, such as an editor's own.
    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] std::vector<Element> children() const;
    /// Calls `visit` on this and on all that is inside it.
    void forEach(const std::function<void(Element)>& visit) const;
    /// The text inside the element and its descendants.
    [[nodiscard]] std::string text() const;
    void setText(const std::string& text) const;

    /// The names of the attributes that have no namespace.
    [[nodiscard]] std::vector<std::string> attributeNames() const;
    /// Empty if the element has no such attribute.
    [[nodiscard]] std::string get(const std::string& attribute) const;
    /// An empty value removes the attribute.
    void set(const std::string& attribute, const std::string& value) const;

    /// Its href, or else its xlink:href.
    [[nodiscard]] std::string link() const;
    void setLink(const std::string& address) const;

    [[nodiscard]] Element prepend(const char* name) const;
    void remove() const;
};

/// An SVG file, parsed by libxml2 into a tree that can be edited.
class Document {
public:
    /// Parses an SVG or a gzipped .svgz, and reads no other file. Throws InputError.
    explicit Document(std::string_view file);

    [[nodiscard]] Element root() const;
    /// Whether it asks for a style sheet or an XInclude from elsewhere.
    [[nodiscard]] bool includesFiles() const;
    /// Serialises the document as UTF-8, with its entities expanded.
    [[nodiscard]] std::string text() const;

private:
    std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document_;
};

}  // namespace arclight::svg
