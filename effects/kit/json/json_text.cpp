#include "effects/kit/json/json_text.hpp"

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/kit/params/schema.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

/// Says what people most often got wrong when the parser stops at `offset`, with the complaint `detail`.
std::string_view likelyCause(std::string_view text, std::size_t offset, std::string_view detail) {
    constexpr std::string_view kBlank = " \t\r\n";
    const auto says = [&](std::string_view words) { return detail.find(words) != std::string_view::npos; };
    if (text.find_first_not_of(kBlank) == std::string_view::npos) return "the file is empty";
    if (offset >= text.size()) return "the file is cut short";
    if (text.find('\0') < 4 || says("UTF-8")) return "it was not saved as UTF-8";

    const char here = text[offset];
    const std::size_t last = text.substr(0, offset).find_last_not_of(kBlank);
    const char before = last == std::string_view::npos ? ' ' : text[last];
    if (says("backslash") || says("\\u' must")) return R"(write each backslash as \\, or use / in a path)";
    if (says("control character"))
        return R"(text cannot run over a line or hold a tab: close its quotes, or write \n or \t)";
    if (before == ',' && (here == ']' || here == '}')) return "a trailing comma is not allowed";
    if (here == '.' && (before == '-' || says("invalid literal")))
        return "a number needs a 0 before its point, as in 0.5";
    if (says("digit after '.'")) return "a number needs a digit after its point, as in 5.0";
    if (says("overflow")) return "the number is too large";
    if (last == std::string_view::npos) return "this is not JSON, or was not saved as UTF-8";
    if (here == '+') return "a number takes no plus sign";
    if (here == '\'' || here == '\xe2') return R"(use plain double quotes, ")";
    if (says("invalid literal") && (before == '{' || before == ','))
        return "a key needs double quotes, and so does text";
    if (says("invalid literal")) return "text needs double quotes; true, false and null are in lower case";
    if (says("unexpected number") && says("expected string"))
        return "a number takes a decimal point, and no comma";
    if (says("unexpected number") && says("expected '}'"))
        return "a comma is missing, or a number starts with a needless 0";
    if (says("literal; expected '}'") || says("; expected ']'"))
        return "a comma or a closing bracket is missing";
    return "this is not JSON";
}

/// A first pass that builds nothing, so a hostile file is refused before it costs stack or memory.
class Vetting final : public nlohmann::json_sax<Json> {
public:
    Vetting(std::string_view text, RepeatedKeys repeats) : text_(text), repeats_(repeats) {}

    std::string_view ordered;
    std::vector<std::string>* order = nullptr;

    bool null() override { return value(); }
    bool boolean(bool /*value*/) override { return value(); }
    bool number_integer(number_integer_t /*value*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return value(); }
    bool string(string_t& /*value*/) override { return value(); }
    bool binary(binary_t& /*value*/) override { return value(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        scopes_.back().key = name;
        if (order != nullptr && scopes_.size() == 2 && scopes_.front().key == ordered) order->push_back(name);
        if (!scopes_.back().keys.insert(name).second && repeats_ == RepeatedKeys::Refused)
            throw InputError(path() + ": this key appears twice");
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::size_t offset = position - 1;
        const std::string_view before = text_.substr(0, offset);
        const std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string_view detail =
            what.substr(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
        throw InputError(fmt::format("line {}, column {}: {} ({})", std::ranges::count(before, '\n') + 1,
                                     before.size() - before.rfind('\n'), likelyCause(text_, offset, detail),
                                     detail.substr(0, detail.find("; last read"))));
    }

private:
    struct Scope {
        std::set<std::string> keys;
        std::string key;
        std::size_t finishedValues = 0;
    };

    bool value() {
        if (!scopes_.empty()) ++scopes_.back().finishedValues;
        return true;
    }

    bool open() {
        if (scopes_.size() == limits::kNesting) {
            throw InputError(
                fmt::format("{}: nesting passes the limit of {} levels", abridged(path()), limits::kNesting));
        }
        scopes_.emplace_back();
        return true;
    }

    bool close() {
        scopes_.pop_back();
        return value();
    }

    [[nodiscard]] std::string path() const {
        std::string path;
        for (const Scope& scope : scopes_) {
            path = childPath(path,
                             scope.keys.empty() ? std::to_string(scope.finishedValues) : abridged(scope.key));
        }
        return path;
    }

    std::string_view text_;
    RepeatedKeys repeats_;
    std::vector<Scope> scopes_;
};

/// The second pass, over text that has been vetted. Json::parse would compile the parser twice more, which
/// adds kilobytes to a web page.
class Building final : public nlohmann::json_sax<Json> {
public:
    explicit Building(Json& root) : next_(&root) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) override { return add(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        next_ = &(*open_.back())[name];
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

private:
    bool add(Json value) {
        if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
        *next_ = std::move(value);
        if (next_->is_structured()) open_.push_back(next_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Json* next_;               ///< Where a value goes, unless it is in an array.
    std::vector<Json*> open_;  ///< The arrays and objects that have not ended, outermost first.
};

void runPass(std::string_view text, nlohmann::json_sax<Json>& pass) {
    constexpr bool kAllowComments = true;
    Json::sax_parse(text, &pass, Json::input_format_t::json, true, kAllowComments);
}

}  // namespace

Json parseJson(std::string_view text, RepeatedKeys repeats, std::string_view ordered,
               std::vector<std::string>* order) {
    Vetting vetting(text, repeats);
    vetting.ordered = ordered;
    vetting.order = order;
    runPass(text, vetting);
    Json json;
    Building building(json);
    runPass(text, building);
    return json;
}

}  // namespace arclight
