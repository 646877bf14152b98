#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include "effects/kit/schema.hpp"
#include "gfx/draw/color.hpp"

// Declares parameters as rows bound to the members of a plain struct, whose initialisers are the defaults:
//
//     params(point("from", &BoltParams::from, "Where the bolt starts"),
//            number("sway", &BoltParams::sway, "How far it may wander").unit("px").range(0, 300));

namespace arclight {

template <class Owner>
struct Param {
    ParamInfo info;
    std::function<Value(const Owner&)> read;
    std::function<void(Owner&, const Value&)> write;
    std::function<void(Owner&, const ParamAddress&, const Value&)> writeField;  ///< Only for a list.

    /// Replaces the label made from the key.
    Param&& label(const char* text) && { return std::move(*this).with(info.label, text); }
    Param&& unit(const char* text) && { return std::move(*this).with(info.unit, text); }

    /// Hard limits, which are also the slider's range until `slider` narrows it.
    Param&& range(double min, double max) && {
        info.limits = {min, max};
        return std::move(*this).slider(min, max);
    }
    Param&& slider(double min, double max) && { return std::move(*this).with(info.slider, Range{min, max}); }
    Param&& logarithmic() && { return std::move(*this).with(info.logarithmic, true); }

    /// One of the few that the editor shows first.
    Param&& main() && { return std::move(*this).with(info.main, true); }

    Param&& multiline() && { return std::move(*this).with(info.multiline, true); }

    Param&& namesLayer() && { return std::move(*this).with(info.namesLayer, true); }
    Param&& sketched(Sketch sketch) && { return std::move(*this).with(info.sketch, sketch); }

    /// Takes keyframes, but only the effect's `prepare` reads it.
    Param&& prepared() && { return std::move(*this).with(info.prepared, true); }

    /// The effect reads its past values too, through an Integrator.
    Param&& integrated() && { return std::move(*this).with(info.integrated, true); }

    Param&& role(Role role) && { return std::move(*this).with(info.role, role); }

    /// It matters only while the row `key` has one of these values; a choice's are its names.
    Param&& when(const char* key, std::vector<Value> values) && {
        info.when.push_back({key, std::move(values)});
        return std::move(*this);
    }

    /// It matters only while the row `key` has another value than this.
    Param&& unless(const char* key, Value value) && {
        info.when.push_back({key, {std::move(value)}, true});
        return std::move(*this);
    }

    /// Takes no keyframes.
    Param&& fixed() && { return std::move(*this).with(info.animatable, false); }

private:
    template <class Field, class T>
    Param&& with(Field& field, T value) && {
        field = value;
        return std::move(*this);
    }
};

template <class Owner>
using Params = std::vector<Param<Owner>>;

/// Converts between a struct and the records that presets, keyframes and the editor work on.
template <class Owner>
class ParamTable {
public:
    explicit ParamTable(Params<Owner> rows) : rows_(std::move(rows)) {
        const Owner defaults{};
        for (const Param<Owner>& row : rows_) {
            schema_.push_back(row.info);
            schema_.back().defaultValue = row.read(defaults);
        }
    }

    [[nodiscard]] const Schema& schema() const { return schema_; }

    [[nodiscard]] Record pack(const Owner& owner) const {
        Record record;
        for (const Param<Owner>& row : rows_) record.values.push_back(row.read(owner));
        return record;
    }

    void unpack(const Record& record, Owner& owner) const {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i].write(owner, record.values[i]);
    }

    [[nodiscard]] Value read(const Owner& owner, std::size_t row) const { return rows_[row].read(owner); }

    /// One value that is not a list.
    void write(Owner& owner, const ParamAddress& address, const Value& value) const {
        const Param<Owner>& row = rows_[address.row];
        row.info.kind == Kind::List ? row.writeField(owner, address, value) : row.write(owner, value);
    }

private:
    Params<Owner> rows_;
    Schema schema_;
};

namespace detail {

/// A row with the label and flags that follow from its key and kind.
ParamInfo describe(const char* key, Kind kind, const char* help);

template <class Stored, class Owner, class Member>
Param<Owner> bind(const char* key, Kind kind, Member Owner::* member, const char* help) {
    return {describe(key, kind, help),
            [member](const Owner& owner) -> Value {
                if constexpr (std::is_same_v<Member, float>) return widen(owner.*member);
                return static_cast<Stored>(owner.*member);
            },
            [member](Owner& owner, const Value& value) {
                if constexpr (std::is_same_v<Member, Stored>) {
                    owner.*member = std::get<Stored>(value);
                } else {
                    owner.*member = static_cast<Member>(std::get<Stored>(value));
                }
            }};
}

template <class Owner, class Vector>
Param<Owner> bindOptional(const char* key, Kind kind, std::optional<Vector> Owner::* member,
                          const char* help) {
    Param<Owner> row{
        describe(key, kind, help),
        [member](const Owner& owner) -> Value { return (owner.*member).value_or(Vector(kUnset)); },
        [member](Owner& owner, const Value& value) {
            owner.*member = isUnset(value) ? std::nullopt : std::optional(std::get<Vector>(value));
        }};
    row.info.optional = true;
    return row;
}

template <class Owner>
void append(Params<Owner>& rows, Param<Owner> row) {
    rows.push_back(std::move(row));
}

template <class Owner>
void append(Params<Owner>& rows, const Params<Owner>& more) {
    rows.insert(rows.end(), more.begin(), more.end());
}

template <class Owner>
Owner ownerOf(const Param<Owner>&);
template <class Owner>
Owner ownerOf(const Params<Owner>&);

}  // namespace detail

/// Marks every row as Param::prepared does.
template <class Owner>
Params<Owner> prepared(Params<Owner> rows) {
    for (Param<Owner>& row : rows) row.info.prepared = true;
    return rows;
}

/// Marks every row as Param::integrated does.
template <class Owner>
Params<Owner> integrated(Params<Owner> rows) {
    for (Param<Owner>& row : rows) row.info.integrated = true;
    return rows;
}

/// Marks every row as Param::when does.
template <class Owner>
Params<Owner> when(const char* key, const std::vector<Value>& values, Params<Owner> rows) {
    for (Param<Owner>& row : rows) row.info.when.push_back({key, values});
    return rows;
}

/// Joins rows, and lists of rows, into one list.
template <class First, class... Rest>
auto params(First&& first, Rest&&... rest) {
    Params<decltype(detail::ownerOf(first))> rows;
    detail::append(rows, std::forward<First>(first));
    (detail::append(rows, std::forward<Rest>(rest)), ...);
    return rows;
}

/// The same, under a heading in the editor.
template <class... Rows>
auto group(const char* heading, Rows&&... rows) {
    auto all = params(std::forward<Rows>(rows)...);
    for (auto& row : all) row.info.group = heading;
    return all;
}

/// Takes in the rows of a member struct that several effects share.
template <class Owner, class Part>
Params<Owner> part(Part Owner::* member, const Params<Part>& rows) {
    Params<Owner> lifted;
    for (const Param<Part>& row : rows) {
        lifted.push_back(
            {row.info, [member, read = row.read](const Owner& owner) { return read(owner.*member); },
             [member, write = row.write](Owner& owner, const Value& value) { write(owner.*member, value); },
             [member, write = row.writeField](Owner& owner, const ParamAddress& address, const Value& value) {
                 write(owner.*member, address, value);
             }});
    }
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

/// A 2D value that is no position, such as a velocity.
template <class Owner>
Param<Owner> offset(const char* key, glm::vec2 Owner::* member, const char* help) {
    return detail::bind<glm::vec2>(key, Kind::Point2, member, help);
}

/// A position on the canvas.
template <class Owner>
Param<Owner> point(const char* key, glm::vec2 Owner::* member, const char* help) {
    Param<Owner> row = offset(key, member, help).unit("px");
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
    return detail::bind<glm::vec3>(key, Kind::Point3, member, help).unit("px");
}

template <class Owner>
Param<Owner> color(const char* key, Color Owner::* member, const char* help) {
    return detail::bind<glm::vec3>(key, Kind::Color, member, help).range(0, 1);
}

/// A colour that may be left empty.
template <class Owner>
Param<Owner> color(const char* key, std::optional<Color> Owner::* member, const char* help) {
    return detail::bindOptional(key, Kind::Color, member, help).range(0, 1);
}

/// A position that may be left empty.
template <class Owner>
Param<Owner> point(const char* key, std::optional<glm::vec2> Owner::* member, const char* help) {
    return detail::bindOptional(key, Kind::Point2, member, help).unit("px");
}

/// Numbers that multiply something, from 0 to 1 of a length or a life. With no keys it gives 1.
template <class Owner>
Param<Owner> ramp(const char* key, Curve Owner::* member, const char* help) {
    return detail::bind<Curve>(key, Kind::Ramp, member, help).range(0, 16).slider(0, 2);
}

/// The same with colours. With no keys it gives white.
template <class Owner>
Param<Owner> gradient(const char* key, Curve Owner::* member, const char* help) {
    return detail::bind<Curve>(key, Kind::Gradient, member, help).range(0, 1);
}

template <class Owner>
Param<Owner> text(const char* key, std::string Owner::* member, const char* help) {
    return detail::bind<std::string>(key, Kind::Text, member, help).range(0, 4096);
}

/// A path relative to the preset; "" is none.
template <class Owner>
Param<Owner> file(const char* key, std::string Owner::* member, FileType type, const char* help) {
    Param<Owner> row = detail::bind<std::string>(key, Kind::File, member, help).range(0, 4096);
    row.info.fileType = type;
    return row;
}

template <class Owner, class Item>
Param<Owner> list(const char* key, std::vector<Item> Owner::* member, Params<Item> itemRows,
                  const char* help) {
    const ParamTable<Item> table(std::move(itemRows));
    Param<Owner> row{detail::describe(key, Kind::List, help),
                     [member, table](const Owner& owner) {
                         List records;
                         for (const Item& item : owner.*member) records.push_back(table.pack(item));
                         return Value(std::move(records));
                     },
                     [member, table](Owner& owner, const Value& value) {
                         const List& records = std::get<List>(value);
                         (owner.*member).resize(records.size());
                         for (std::size_t i = 0; i < records.size(); ++i)
                             table.unpack(records[i], (owner.*member)[i]);
                     },
                     [member, table](Owner& owner, const ParamAddress& address, const Value& value) {
                         table.write((owner.*member)[address.item], {address.field}, value);
                     }};
    row.info.item = table.schema();
    return std::move(row).range(0, 256);
}

}  // namespace arclight
