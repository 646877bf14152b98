#pragma once

#include "effects/scene/scene.hpp"

namespace arclight::editor {

/// Draws a control for each of a record's rows that applies. The main rows come first, and the rest follow
/// under their groups' headings. Values stay within their limits. ValueForm adds keys and links.
class Form {
public:
    virtual ~Form() = default;

    glm::vec2 canvas = kDefaultCanvas;
    std::string search;  ///< If not empty, only matching rows are shown, with no headings.
    bool onlyChanged = false;
    float labelWidth = 8.4f;    ///< In lines of text.
    float buttonsWidth = 1.3f;  ///< The room to the right of each control, in the same unit.
    std::function<bool(const ParamInfo&)> hides;
    std::function<void(const std::string& path, FileType)> browse;
    int rowsShown = 0;

    void edit(const Schema& schema, Record& record, const std::string& prefix = "");

    template <class Settings>
    void edit(const ParamTable<Settings>& table, Settings& settings) {
        Record record = table.pack(settings);
        edit(table.schema(), record);
        table.unpack(record, settings);
    }

    [[nodiscard]] bool filtering() const { return onlyChanged || !search.empty(); }

protected:
    [[nodiscard]] virtual const Layer* owner() const { return nullptr; }
    [[nodiscard]] virtual bool isAnimated(const std::string& /*path*/) const { return false; }
    /// Whether `Selection::sought` is the value at `path`, or a value inside it.
    [[nodiscard]] virtual bool isSought(const std::string& /*path*/) const { return false; }

    // The parts of a row, from left to right.
    virtual void drawKey(const ParamInfo& /*row*/, const std::string& /*path*/) {}
    virtual void drawControl(const ParamInfo& row, Value& value, const std::string& path);
    virtual void drawLinkButton(const ParamInfo& /*row*/, const std::string& /*path*/, bool /*opening*/) {}
    virtual void drawBelow(const std::string& /*path*/) {}

    virtual void changed(const std::string& /*path*/, const Value& /*value*/) {}
    virtual void added(const std::string& /*list*/) {}
    virtual void removed(const std::string& /*list*/, std::size_t /*item*/) {}

private:
    [[nodiscard]] bool isChanged(const ParamInfo& row, const Value& value, const std::string& path) const;
    void editAny(const ParamInfo& row, Value& value, const std::string& prefix);
    void editRow(const ParamInfo& row, Value& value, const std::string& path);
    bool editItem(const ParamInfo& list, Record& item, std::size_t index, const std::string& path);
    void editList(const ParamInfo& list, List& items, const std::string& path);

    bool inList_ = false;
};

}  // namespace arclight::editor
