#include "gfx/image/svg/xml.hpp"

#include <array>

#include <fmt/format.h>
#include <libxml/entities.h>
#include <libxml/parser.h>
#include <zlib.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"

namespace arclight::svg {
namespace {

using XmlDocument = std::unique_ptr<xmlDoc, void (*)(xmlDoc*)>;

constexpr const char* kXlink = "http://www.w3.org/1999/xlink";

const xmlChar* asXml(const char* text) {
    return reinterpret_cast<const xmlChar*>(text);
}

std::string_view viewOf(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

std::string taken(xmlChar* text) {
    const std::unique_ptr<xmlChar, xmlFreeFunc> owned(text, xmlFree);
    return std::string(viewOf(text));
}

[[noreturn]] void refuseXml(std::string_view cause) {
    throw InputError(fmt::format("the SVG cannot be read: {}", cause));
}

std::string unzipped(std::string_view file) {
    constexpr int kExpectGzip = 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(file.data()),
                    .avail_in = static_cast<uInt>(file.size())};
    if (inflateInit2(&stream, MAX_WBITS + kExpectGzip) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
    std::string text;
    for (int state = Z_OK; state != Z_STREAM_END;) {
        std::array<char, 16384> part{};
        stream.next_out = reinterpret_cast<Bytef*>(part.data());
        stream.avail_out = part.size();
        state = inflate(&stream, Z_NO_FLUSH);
        if (state != Z_OK && state != Z_STREAM_END) refuseXml("it is damaged, or cut short");
        if (text.size() > limits::kPackedBytes)
            refuseXml(fmt::format("unzipped, it passes the limit of {} MiB", limits::kPackedBytes >> 20U));
        text.append(part.data(), part.size() - stream.avail_out);
    }
    return text;
}

/// Null, with a complaint, if it is not XML.
XmlDocument parsedXml(std::string_view text, int options, std::string& complaint) {
    xmlInitParser();
    const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(xmlNewParserCtxt(),
                                                                          xmlFreeParserCtxt);
    XmlDocument document(
        xmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()), nullptr, nullptr,
                          options | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
        xmlFreeDoc);
    if (const xmlError* error = xmlCtxtGetLastError(parser.get());
        error != nullptr && error->message != nullptr) {
        const std::string_view cause = error->message;
        complaint = fmt::format("line {}: {}", error->line, cause.substr(0, cause.find('\n')));
    }
    return document;
}

/// Illustrator's files need their entities expanded, and a large embedded picture needs the parser's limits
/// lifted. Together those would let a small file grow to gigabytes, so a look at its start picks one.
int optionsFor(std::string_view text) {
    std::string unused;
    const XmlDocument start = parsedXml(text.substr(0, std::size_t{1} << 20U), XML_PARSE_RECOVER, unused);
    if (!start || xmlDocGetRootElement(start.get()) == nullptr) return 0;
    int options = XML_PARSE_HUGE;
    for (xmlNode* node = start->intSubset != nullptr ? start->intSubset->children : nullptr; node != nullptr;
         node = node->next) {
        if (node->type != XML_ENTITY_DECL) continue;
        if (reinterpret_cast<xmlEntity*>(node)->etype != XML_INTERNAL_GENERAL_ENTITY)
            refuseXml(fmt::format("its entity \"{}\" is not plain text", viewOf(node->name)));
        options = XML_PARSE_NOENT;
    }
    return options;
}

/// All else that walks the tree does so by recursion.
void requireShallow(Element element, int levelsLeft) {
    if (levelsLeft == 0) refuseXml("its elements are nested too deeply");
    for (const Element child : element.children()) requireShallow(child, levelsLeft - 1);
}

XmlDocument documentOf(std::string_view text) {
    std::string complaint = "it is empty";
    XmlDocument document = parsedXml(text, optionsFor(text), complaint);
    if (!document) refuseXml(complaint);
    return document;
}

}  // namespace

std::string_view Element::name() const {
    const bool own = node->ns == nullptr || viewOf(node->ns->href) == "http://www.w3.org/2000/svg";
    return own ? viewOf(node->name) : "";
}

std::vector<Element> Element::children() const {
    std::vector<Element> children;
    for (xmlNode* child = xmlFirstElementChild(node); child != nullptr; child = xmlNextElementSibling(child))
        children.push_back({child});
    return children;
}

void Element::forEach(const std::function<void(Element)>& visit) const {
    visit(*this);
    for (const Element child : children()) child.forEach(visit);
}

std::string Element::text() const {
    return taken(xmlNodeGetContent(node));
}

void Element::setText(const std::string& text) const {
    xmlNodeSetContent(node, nullptr);
    xmlNodeAddContent(node, asXml(text.c_str()));
}

std::vector<std::string> Element::attributeNames() const {
    std::vector<std::string> names;
    for (const xmlAttr* attribute = node->properties; attribute != nullptr; attribute = attribute->next) {
        if (attribute->ns == nullptr) names.emplace_back(viewOf(attribute->name));
    }
    return names;
}

std::string Element::get(const std::string& attribute) const {
    return taken(xmlGetNoNsProp(node, asXml(attribute.c_str())));
}

void Element::set(const std::string& attribute, const std::string& value) const {
    if (value.empty()) {
        xmlUnsetProp(node, asXml(attribute.c_str()));
    } else {
        xmlSetProp(node, asXml(attribute.c_str()), asXml(value.c_str()));
    }
}

std::string Element::link() const {
    const std::string plain = get("href");
    return plain.empty() ? taken(xmlGetNsProp(node, asXml("href"), asXml(kXlink))) : plain;
}

void Element::setLink(const std::string& address) const {
    if (xmlAttr* old = xmlHasNsProp(node, asXml("href"), asXml(kXlink));
        old != nullptr && old->type == XML_ATTRIBUTE_NODE)
        xmlRemoveProp(old);
    set("href", address);
}

Element Element::prepend(const char* name) const {
    xmlNode* child = xmlNewDocNode(node->doc, node->ns, asXml(name), nullptr);
    return {node->children != nullptr ? xmlAddPrevSibling(node->children, child) : xmlAddChild(node, child)};
}

void Element::remove() const {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

Document::Document(std::string_view file)
    : document_(file.starts_with("\x1f\x8b") ? documentOf(unzipped(file)) : documentOf(file)) {
    if (root().name() != "svg")
        refuseXml(fmt::format("it starts with <{}>, and not with <svg>", viewOf(root().node->name)));
    requireShallow(root(), 256);
}

Element Document::root() const {
    return {xmlDocGetRootElement(document_.get())};
}

bool Document::includesFiles() const {
    bool found = false;
    for (const xmlNode* node = document_->children; node != nullptr; node = node->next)
        found |= node->type == XML_PI_NODE && viewOf(node->name) == "xml-stylesheet";
    root().forEach([&](Element element) {
        found |= element.node->ns != nullptr && viewOf(element.node->ns->href).ends_with("/XInclude");
    });
    return found;
}

std::string Document::text() const {
    const std::unique_ptr<xmlBuffer, void (*)(xmlBuffer*)> buffer(xmlBufferCreate(), xmlBufferFree);
    xmlNodeDump(buffer.get(), document_.get(), root().node, 0, 0);
    return std::string(viewOf(xmlBufferContent(buffer.get())));
}

}  // namespace arclight::svg
