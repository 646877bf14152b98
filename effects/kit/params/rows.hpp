#pragma once

#include <memory>

#include "effects/kit/params/schema.hpp"

// What params.hpp is built on. A row knows its member only by its place in a struct and its type, so that
// one copy of this code serves every struct.
namespace arclight::detail {

class RowTable;

/// Reads and writes the members of one type. `items` describes the items of a list, and is otherwise null.
struct Access {
    Value (*read)(const void* member, const RowTable* items);
    /// A list takes either all its items, or the one value inside it that the address names.
    void (*write)(void* member, const RowTable* items, const ParamAddress& address, const Value& value);
    bool optional = false;
};

struct Row {
    /// It starts with the limits and the unit that are usual for its kind.
    Row(const char* key, Kind kind, const char* help, std::size_t offset, const Access& access);
    // These are long, and every row would get a copy of them if they were inline.
    Row(const Row&);
    Row(Row&&) noexcept;
    Row& operator=(const Row&);
    Row& operator=(Row&&) noexcept;
    ~Row();

    void setLimits(double min, double max);
    void setSlider(double min, double max);
    void setChoices(std::initializer_list<const char*> names);
    void addCondition(const char* key, std::initializer_list<Value> values, bool negated);
    void addCondition(const char* key, std::initializer_list<const char*> texts, bool negated);

    ParamInfo info;
    std::size_t offset;  ///< In bytes, from the start of the struct.
    Access access;
    std::shared_ptr<const RowTable> items;
};

struct RowList {
    void append(const Row& row);
    void setGroup(const char* heading);
    /// `offset` is that of the struct which `more` describes, within this one.
    void append(const RowList& more, std::size_t offset = 0);

    std::vector<Row> rows;
};

/// See ParamTable.
class RowTable {
public:
    RowTable(const RowList& list, const void* defaults);
    RowTable(const RowTable&) = delete;
    RowTable& operator=(const RowTable&) = delete;
    ~RowTable();

    [[nodiscard]] const Schema& schema() const { return schema_; }
    [[nodiscard]] Value read(const void* owner, std::size_t row) const;
    void write(void* owner, const ParamAddress& address, const Value& value) const {
        const Row& row = rows_[address.row];
        row.access.write(static_cast<std::byte*>(owner) + row.offset, row.items.get(), address, value);
    }
    [[nodiscard]] Record pack(const void* owner) const;
    void unpack(const Record& record, void* owner) const;

private:
    std::vector<Row> rows_;
    Schema schema_;
};

}  // namespace arclight::detail
