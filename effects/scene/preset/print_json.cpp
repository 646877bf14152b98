#include "effects/scene/preset/print_json.hpp"

#include "effects/scene/preset/syntax.hpp"

namespace arclight {

void JsonPrinter::append(std::string_view piece) {
    if (piece.empty()) return;
    if (std::exchange(inComment_, false) && piece.front() != '\r' && piece.front() != '\n')
        text += std::string(newline) + indent();
    text += piece;
}

void JsonPrinter::appendBlanks(std::string_view blanks) {
    append(blanks);
    inComment_ |= endsInLineComment(blanks);
}

std::string JsonPrinter::indent() const {
    const std::size_t start = text.rfind('\n') + 1;
    return text.substr(start, text.find_first_not_of(" \t", start) - start);
}

void JsonPrinter::printKey(const std::string& key) {
    printValue(key);
    append(": ");
}

void JsonPrinter::printValue(const OrderedJson& json) {
    if (json.is_primitive()) return append(json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace));
    append(json.is_object() ? "{" : "[");
    for (auto child = json.begin(); child != json.end(); ++child) {
        if (child != json.begin()) append(", ");
        if (json.is_object()) printKey(child.key());
        printValue(*child);
    }
    append(json.is_object() ? "}" : "]");
}

void JsonPrinter::print(const Outline& outline, Need least, bool oneLine) {
    if (outline.shape == Outline::Shape::Value || !outline.json.is_null()) return printValue(outline.json);
    const bool object = outline.shape == Outline::Shape::Object;
    oneLine |= outline.oneLine;
    append(object ? "{" : "[");
    const std::string line = oneLine ? "" : std::string(newline) + indent();
    bool first = true;
    for (const Outline& child : outline.children) {
        if (child.need < least) continue;
        if (!std::exchange(first, false)) append(oneLine ? ", " : ",");
        if (!oneLine) append(line + std::string(indentStep));
        if (object) printKey(child.key);
        print(child, least, oneLine);
    }
    if (!first) append(line);
    append(object ? "}" : "]");
}

}  // namespace arclight
