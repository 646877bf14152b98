#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "effects/kit/params/rows.hpp"
#include "gfx/base/color.hpp"

// Declares parameters as rows bound to the members of a plain struct, whose initialisers are the defaults:
//
//     params(point("from", &BoltParams::from, "Where the bolt starts"),
//            number("sway", &BoltParams::sway, "How far it may wander").unit("px").range(0, 300));
//
// A function that returns many rows is `noexcept`. The compiler then leaves out the code that would destroy
// each row on the way out, which is much of a table's size.

namespace arclight {

/// A number's help, unit, default and slider while a choice has a given value. See ParamInfo::variants.
struct Meaning {
    const char* help = "";
    const char* unit = "";
    double defaultValue = 0;
    Range slider;
};

/// A row for a member of the struct `Owner`. Chain its methods to set the fields of its ParamInfo.
template <class Owner>
struct Param : detail::Row {
    using Struct = Owner;
    using Row::Row;

    /// Replaces the label made from the key.
    Param&& label(const char* text) && { return std::move(*this).with(info.label, text); }
    Param&& unit(const char* text) && { return std::move(*this).with(info.unit, text); }

    /// Hard limits, which are also the slider's range until `slider` narrows it.
    Param&& range(double min, double max) && {
        setLimits(min, max);
        return std::move(*this);
    }
    /// Sets the slider's range. A non-negative number whose limit is far past the slider's end, such as a
    /// length or a gain, gets a squared slider.
    Param&& slider(double min, double max) && {
        setSlider(min, max);
        return std::move(*this);
    }
    Param&& logarithmic() && { return std::move(*this).with(info.curve, SliderCurve::Logarithmic); }

    /// Gives the number another meaning while the row `key` is set to `choice`.
    Param&& variant(const char* key, const char* choice, const Meaning& meaning) && {
        info.variants.push_back({.help = meaning.help,
                                 .unit = meaning.unit,
                                 .defaultValue = meaning.defaultValue,
                                 .slider = meaning.slider,
                                 .when = {{key, {std::string(choice)}}}});
        return std::move(*this);
    }
    Param&& converting(void (*convert)(const Schema&, Record&)) && {
        return std::move(*this).with(info.convert, convert);
    }

    /// Marks the row as one of the few that the editor shows first.
    Param&& main() && { return std::move(*this).with(info.main, true); }

    Param&& multiline() && { return std::move(*this).with(info.multiline, true); }

    Param&& namesLayer(LayerChoice which = LayerChoice::Lightning) && {
        return std::move(*this).with(info.namesLayer, which);
    }
    Param&& sketched(Sketch sketch) && { return std::move(*this).with(info.sketch, sketch); }

    /// The row takes keyframes, but only the effect's `prepare` reads it.
    Param&& prepared() && { return std::move(*this).with(info.prepared, true); }

    /// The effect reads the row's past values too, through an Integrator.
    Param&& integrated() && { return std::move(*this).with(info.integrated, true); }

    Param&& role(Role role) && { return std::move(*this).with(info.role, role); }

    /// The row applies only while the row `key` has one of these values. Give a choice's values by name.
    Param&& when(const char* key, std::initializer_list<Value> values) && {
        addCondition(key, values, false);
        return std::move(*this);
    }

    Param&& when(const char* key, std::initializer_list<const char*> texts) && {
        addCondition(key, texts, false);
        return std::move(*this);
    }
    /// The row applies only while the row `key` does not have this value.
    Param&& unless(const char* key, const char* text) && {
        addCondition(key, {text}, true);
        return std::move(*this);
    }
    Param&& unless(const char* key, const Value& value) && {
        addCondition(key, {value}, true);
        return std::move(*this);
    }

    // A bare 0 would be taken for a null text. Write a whole number as Value(std::int64_t{0}).
    template <std::signed_integral Whole>
    Param&& when(const char* key, std::initializer_list<Whole> values) && = delete;
    template <std::signed_integral Whole>
    Param&& unless(const char* key, Whole value) && = delete;

    /// The row takes no keyframes.
    Param&& fixed() && { return std::move(*this).with(info.animatable, false); }

private:
    template <class Field, class T>
    Param&& with(Field& field, T value) && {
        field = value;
        return std::move(*this);
    }
};

/// A list of rows for the struct `Owner`. Make one with `params` or `group`.
template <class Owner>
struct Params : detail::RowList {
    using Struct = Owner;
};

namespace detail {

template <class Owner>
const Owner& defaultsOf() {
    static const Owner kDefaults{};
    return kDefaults;
}

template <class Owner, class Member>
std::size_t offsetOf(Member Owner::* member) {
    const auto& owner = defaultsOf<Owner>();
    return static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&(owner.*member)) -
                                    reinterpret_cast<const std::byte*>(&owner));
}

/// `Stored` is the type that a Value keeps the member in.
template <class Stored, class Member>
Value readMember(const void* place, const RowTable* /*items*/) {
    const Member& member = *static_cast<const Member*>(place);
    if constexpr (std::is_same_v<Member, float>)
        return widen(member);
    else if constexpr (std::is_same_v<Member, std::optional<Stored>>)
        return member.value_or(Stored(kUnset));
    else
        return static_cast<Stored>(member);
}

template <class Stored, class Member>
void writeMember(void* place, const RowTable* /*items*/, const ParamAddress& /*address*/,
                 const Value& value) {
    Member& member = *static_cast<Member*>(place);
    if constexpr (std::is_same_v<Member, Stored>)
        member = std::get<Stored>(value);
    else if constexpr (std::is_same_v<Member, std::optional<Stored>>)
        member = isUnset(value) ? std::nullopt : Member(std::get<Stored>(value));
    else
        member = static_cast<Member>(std::get<Stored>(value));
}

template <class Item>
Value readList(const void* place, const RowTable* items) {
    List records;
    for (const Item& item : *static_cast<const std::vector<Item>*>(place))
        records.push_back(items->pack(&item));
    return records;
}

template <class Item>
void writeList(void* place, const RowTable* items, const ParamAddress& address, const Value& value) {
    auto& list = *static_cast<std::vector<Item>*>(place);
    const List* records = std::get_if<List>(&value);
    if (records == nullptr) return items->write(&list[address.item], {address.field}, value);
    list.resize(records->size());
    for (std::size_t i = 0; i < list.size(); ++i) items->unpack((*records)[i], &list[i]);
}

template <class Stored, class Member>
constexpr Access kAccess{readMember<Stored, Member>, writeMember<Stored, Member>,
                         std::is_same_v<Member, std::optional<Stored>>};

template <class Stored, class Owner, class Member>
Param<Owner> bind(const char* key, Kind kind, Member Owner::* member, const char* help) {
    return {key, kind, help, offsetOf(member), kAccess<Stored, Member>};
}

}  // namespace detail

/// Converts between a struct and the records that presets, keyframes and the editor work on.
template <class Owner>
class ParamTable {
public:
    explicit ParamTable(const Params<Owner>& rows) : table_(rows, &detail::defaultsOf<Owner>()) {}

    [[nodiscard]] const Schema& schema() const { return table_.schema(); }
    [[nodiscard]] Value read(const Owner& owner, std::size_t row) const { return table_.read(&owner, row); }
    void write(Owner& owner, const ParamAddress& address, const Value& value) const {
        table_.write(&owner, address, value);
    }
    [[nodiscard]] Record pack(const Owner& owner) const { return table_.pack(&owner); }
    void unpack(const Record& record, Owner& owner) const { table_.unpack(record, &owner); }

private:
    detail::RowTable table_;
};

/// Marks every row as Param::prepared does.
template <class Owner>
Params<Owner> prepared(Params<Owner> rows) {
    for (detail::Row& row : rows.rows) row.info.prepared = true;
    return rows;
}

/// Marks every row as Param::integrated does.
template <class Owner>
Params<Owner> integrated(Params<Owner> rows) {
    for (detail::Row& row : rows.rows) row.info.integrated = true;
    return rows;
}

/// Marks every row as Param::when does.
template <class Owner>
Params<Owner> when(const char* key, std::initializer_list<Value> values, Params<Owner> rows) {
    for (detail::Row& row : rows.rows) row.addCondition(key, values, false);
    return rows;
}

/// Joins rows, and lists of rows, into one list.
template <class First, class... Rest>
    requires(std::same_as<typename First::Struct, typename Rest::Struct> && ...)
auto params(const First& first, const Rest&... rest) {
    Params<typename First::Struct> all;
    all.append(first);
    (all.append(rest), ...);
    return all;
}

/// Like `params`, and puts the rows under a heading in the editor.
template <class... Rows>
auto group(const char* heading, const Rows&... rows) {
    auto all = params(rows...);
    all.setGroup(heading);
    return all;
}

/// Turns the rows of a member struct into rows of its owner. This is how several effects share rows.
template <class Owner, class Part>
Params<Owner> part(Part Owner::* member, const Params<Part>& rows) {
    Params<Owner> lifted;
    lifted.append(rows, detail::offsetOf(member));
    return lifted;
}

template <class Owner, std::floating_point Member>
Param<Owner> number(const char* key, Member Owner::* member, const char* help) {
    return detail::bind<double>(key, Kind::Number, member, help);
}

template <class Owner, std::integral Member>
Param<Owner> integer(const char* key, Member Owner::* member, const char* help) {
    return detail::bind<std::int64_t>(key, Kind::Integer, member, help);
}

template <class Owner>
Param<Owner> toggle(const char* key, bool Owner::* member, const char* help) {
    return detail::bind<bool>(key, Kind::Switch, member, help);
}

/// `names` are in the order of the enum's values.
template <class Owner, class Enum>
Param<Owner> choice(const char* key, Enum Owner::* member, std::vector<std::string> names, const char* help) {
    Param<Owner> row = detail::bind<std::int64_t>(key, Kind::Choice, member, help);
    row.info.choices = std::move(names);
    return row;
}

template <class Owner, class Enum>
Param<Owner> choice(const char* key, Enum Owner::* member, std::initializer_list<const char*> names,
                    const char* help) {
    Param<Owner> row = detail::bind<std::int64_t>(key, Kind::Choice, member, help);
    row.setChoices(names);
    return row;
}

/// A 2D value that is not a position, such as a velocity.
template <class Owner>
Param<Owner> offset(const char* key, glm::vec2 Owner::* member, const char* help) {
    return detail::bind<glm::vec2>(key, Kind::Point2, member, help);
}

/// A position on the canvas.
template <class Owner>
Param<Owner> point(const char* key, glm::vec2 Owner::* member, const char* help) {
    Param<Owner> row = offset(key, member, help);
    row.info.unit = "px";
    row.info.onCanvas = true;
    return row;
}

/// A size in whole pixels.
template <class Owner>
Param<Owner> extent(const char* key, glm::ivec2 Owner::* member, const char* help) {
    Param<Owner> row = detail::bind<glm::vec2>(key, Kind::Point2, member, help).unit("px").fixed();
    row.info.whole = true;
    return row;
}

template <class Owner>
Param<Owner> point(const char* key, glm::vec3 Owner::* member, const char* help) {
    return detail::bind<glm::vec3>(key, Kind::Point3, member, help);
}

template <class Owner>
Param<Owner> color(const char* key, Color Owner::* member, const char* help) {
    return detail::bind<glm::vec3>(key, Kind::Color, member, help);
}

/// A colour that may be left empty.
template <class Owner>
Param<Owner> color(const char* key, std::optional<Color> Owner::* member, const char* help) {
    return detail::bind<Color>(key, Kind::Color, member, help);
}

/// A position that may be left empty.
template <class Owner>
Param<Owner> point(const char* key, std::optional<glm::vec2> Owner::* member, const char* help) {
    return detail::bind<glm::vec2>(key, Kind::Point2, member, help);
}

/// A curve of multipliers over a length or a life, which runs from 0 to 1. With no keys it gives 1.
template <class Owner>
Param<Owner> ramp(const char* key, Curve Owner::* member, const char* help) {
    return detail::bind<Curve>(key, Kind::Ramp, member, help);
}

/// Like `ramp`, with colours. With no keys it gives white.
template <class Owner>
Param<Owner> gradient(const char* key, Curve Owner::* member, const char* help) {
    return detail::bind<Curve>(key, Kind::Gradient, member, help);
}

template <class Owner>
Param<Owner> text(const char* key, std::string Owner::* member, const char* help) {
    return detail::bind<std::string>(key, Kind::Text, member, help);
}

/// A file's path, relative to the preset. An empty path means no file.
template <class Owner>
Param<Owner> file(const char* key, std::string Owner::* member, FileType type, const char* help) {
    Param<Owner> row = detail::bind<std::string>(key, Kind::File, member, help);
    row.info.fileType = type;
    return row;
}

template <class Owner, class Item>
Param<Owner> list(const char* key, std::vector<Item> Owner::* member, const Params<Item>& itemRows,
                  const char* help) {
    Param<Owner> row(key, Kind::List, help, detail::offsetOf(member),
                     {detail::readList<Item>, detail::writeList<Item>});
    row.items = std::make_shared<const detail::RowTable>(itemRows, &detail::defaultsOf<Item>());
    row.info.item = row.items->schema();
    return row;
}

}  // namespace arclight
