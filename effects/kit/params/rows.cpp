#include "effects/kit/params/rows.hpp"

#include <algorithm>

namespace arclight::detail {
namespace {

// The help of all the rows would be much of a page's download. Its script has the few that it can show.
#ifdef __EMSCRIPTEN__
constexpr bool kKeepsHelp = false;
#else
constexpr bool kKeepsHelp = true;
#endif

ParamInfo describeRow(const char* key, Kind kind, const char* help) {
    ParamInfo info{.key = key, .kind = kind, .label = key, .help = kKeepsHelp ? help : ""};
    std::ranges::replace(info.label, '_', ' ');
    info.label.front() = static_cast<char>(info.label.front() - 'a' + 'A');
    info.animatable = isNumber(kind) || isPoint(kind) || kind == Kind::Color;
    return info;
}

/// Gives each of a row's variants the marks that the row has, apart from those in its Meaning.
void completeVariants(ParamInfo& row) {
    for (ParamInfo& variant : row.variants) {
        ParamInfo whole = row;
        whole.help = variant.help;
        whole.unit = variant.unit;
        whole.defaultValue = variant.defaultValue;
        whole.slider = variant.slider;
        whole.curve = SliderCurve::Linear;
        whole.when.push_back(variant.when.back());
        whole.variants.clear();
        variant = std::move(whole);
    }
}

}  // namespace

Row::Row(const char* key, Kind kind, const char* help, std::size_t offset, const Access& access)
    : info(describeRow(key, kind, help)), offset(offset), access(access) {
    info.optional = access.optional;
    if (kind == Kind::Color || kind == Kind::Gradient) setLimits(0, 1);
    if (kind == Kind::Text || kind == Kind::File) setLimits(0, 4096);
    if (kind == Kind::List) setLimits(0, 256);
    if (kind == Kind::Point3 || (kind == Kind::Point2 && info.optional)) info.unit = "px";
    if (kind == Kind::Ramp) {
        setLimits(0, 16);
        setSlider(0, 2);
    }
}

Row::Row(const Row&) = default;
Row::Row(Row&&) noexcept = default;
Row& Row::operator=(const Row&) = default;
Row& Row::operator=(Row&&) noexcept = default;
Row::~Row() = default;

void Row::setLimits(double min, double max) {
    info.limits = {min, max};
    setSlider(min, max);
}

void Row::setSlider(double min, double max) {
    info.slider = {min, max};
    const bool open = info.kind == Kind::Number && min >= 0 && info.limits.max >= 4 * max;
    info.curve = open ? SliderCurve::Squared : SliderCurve::Linear;
}

void Row::setChoices(std::initializer_list<const char*> names) {
    for (const char* name : names) info.choices.emplace_back(name);
}

void Row::addCondition(const char* key, std::initializer_list<const char*> texts, bool negated) {
    addCondition(key, std::initializer_list<Value>{}, negated);
    for (const char* text : texts) info.when.back().values.emplace_back(std::string(text));
}

void Row::addCondition(const char* key, std::initializer_list<Value> values, bool negated) {
    info.when.push_back({key, values, negated});
}

void RowList::append(const Row& row) {
    rows.push_back(row);
}

void RowList::setGroup(const char* heading) {
    for (Row& row : rows) row.info.group = heading;
}

void RowList::append(const RowList& more, std::size_t offset) {
    for (const Row& row : more.rows) {
        append(row);
        rows.back().offset += offset;
    }
}

RowTable::RowTable(const RowList& list, const void* defaults) : rows_(list.rows) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        schema_.emplace_back(rows_[row].info).defaultValue = read(defaults, row);
        completeVariants(schema_.back());
    }
}

RowTable::~RowTable() = default;

Value RowTable::read(const void* owner, std::size_t row) const {
    return rows_[row].access.read(static_cast<const std::byte*>(owner) + rows_[row].offset,
                                  rows_[row].items.get());
}

Record RowTable::pack(const void* owner) const {
    Record record;
    record.values.reserve(rows_.size());
    for (std::size_t row = 0; row < rows_.size(); ++row) record.values.push_back(read(owner, row));
    return record;
}

void RowTable::unpack(const Record& record, void* owner) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) write(owner, {row}, record.values[row]);
}

}  // namespace arclight::detail
