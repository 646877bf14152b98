#include "effects/kit/params/params.hpp"

namespace arclight {
namespace {

void* memberOf(void* owner, const UntypedParam& row) {
    return static_cast<std::byte*>(owner) + row.place;
}

/// A variant with all the marks that its row has been given since.
ParamInfo completed(const ParamInfo& variant, ParamInfo row) {
    row.help = variant.help;
    row.unit = variant.unit;
    row.defaultValue = variant.defaultValue;
    row.slider = variant.slider;
    row.curve = SliderCurve::Linear;
    row.when.push_back(variant.when.back());
    row.variants.clear();
    return row;
}

}  // namespace

UntypedParam::UntypedParam(const char* key, Kind kind, const char* help)
    : info{.key = key, .kind = kind, .label = key, .help = help} {
    std::ranges::replace(info.label, '_', ' ');
    info.label.front() = static_cast<char>(info.label.front() - 'a' + 'A');
    info.animatable = isNumber(kind) || isPoint(kind) || kind == Kind::Color;
}

void UntypedParam::addCondition(const char* key, std::initializer_list<Literal> values, bool negated) {
    Condition& condition = info.when.emplace_back(Condition{.key = key, .negated = negated});
    for (const Literal& literal : values)
        condition.values.push_back(std::visit([](auto value) { return Value(value); }, literal));
}

void UntypedParam::addVariant(const char* key, const char* choice, const Meaning& meaning) {
    info.variants.push_back({.help = meaning.help,
                             .unit = meaning.unit,
                             .defaultValue = meaning.defaultValue,
                             .slider = meaning.slider,
                             .when = {{key, {std::string(choice)}}}});
}

void UntypedParam::setSlider(Range slider) {
    info.slider = slider;
    const bool open = info.kind == Kind::Number && slider.min >= 0 && info.limits.max >= 4 * slider.max;
    info.curve = open ? SliderCurve::Squared : SliderCurve::Linear;
}

UntypedParam::UntypedParam(const UntypedParam& other) = default;
UntypedParam::UntypedParam(UntypedParam&& other) noexcept = default;
UntypedParam& UntypedParam::operator=(const UntypedParam& other) = default;
UntypedParam& UntypedParam::operator=(UntypedParam&& other) noexcept = default;
UntypedParam::~UntypedParam() = default;

void UntypedParams::append(const UntypedParam& row) {
    rows_.push_back(row);
}

void UntypedParams::append(const UntypedParams& more, std::ptrdiff_t shift) {
    for (const UntypedParam& row : more.rows_) rows_.emplace_back(row).place += shift;
}

UntypedTable::UntypedTable(const UntypedParams& rows, const void* defaults) : rows_(rows.rows_) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        ParamInfo& row = schema_.emplace_back(rows_[i].info);
        row.defaultValue = read(defaults, i);
        for (ParamInfo& variant : row.variants) variant = completed(variant, rows_[i].info);
    }
}

Record UntypedTable::pack(const void* owner) const {
    Record record;
    for (std::size_t i = 0; i < rows_.size(); ++i) record.values.push_back(read(owner, i));
    return record;
}

void UntypedTable::unpack(const Record& record, void* owner) const {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const UntypedParam& row = rows_[i];
        void* member = memberOf(owner, row);
        if (!row.items) {
            row.write(member, record.values[i]);
            continue;
        }
        const List& records = std::get<List>(record.values[i]);
        row.resize(member, records.size());
        for (std::size_t item = 0; item < records.size(); ++item)
            row.items->unpack(records[item], row.item(member, item));
    }
}

Value UntypedTable::read(const void* owner, std::size_t row) const {
    const UntypedParam& param = rows_[row];
    void* member = memberOf(const_cast<void*>(owner), param);
    if (!param.items) return param.read(member);
    List records;
    for (std::size_t item = 0; item < param.size(member); ++item)
        records.push_back(param.items->pack(param.item(member, item)));
    return records;
}

void UntypedTable::write(void* owner, const ParamAddress& address, const Value& value) const {
    const UntypedParam& row = rows_[address.row];
    void* member = memberOf(owner, row);
    row.items ? row.items->write(row.item(member, address.item), {address.field}, value)
              : row.write(member, value);
}

}  // namespace arclight
