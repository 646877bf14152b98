#pragma once

#include "effects/kit/params.hpp"

namespace arclight::editor {

enum class KeyState { None, Between, OnKey };

/// What the generated controls need from whoever shows them. Every hook may be left empty.
struct ParamHooks {
    glm::vec2 canvas = kDefaultCanvas;
    /// For a parameter that names a layer to choose from.
    std::function<std::vector<std::string>(const std::string& path)> layerIds;
    /// What a value is bound to, which then stands in place of its control; or empty.
    std::function<std::string(const std::string& path)> sourceOf;
    std::function<bool(const ParamInfo&)> hides;
    std::function<void(const std::string& path, const Value&)> changed;
    std::function<KeyState(const std::string& path)> keyState;
    std::function<void(const std::string& path)> toggleKey;
    std::function<void(const std::string& path, FileType)> browse;
    std::function<void(const std::string& list)> added;
    std::function<void(const std::string& list, std::size_t item)> removed;
};

/// Draws a control for each parameter, under its group's heading. Values stay within their limits.
void editRecord(const Schema& schema, Record& record, const ParamHooks& hooks,
                const std::string& prefix = "");

template <class Settings>
void editSettings(const ParamTable<Settings>& table, Settings& settings, const ParamHooks& hooks = {}) {
    Record record = table.pack(settings);
    editRecord(table.schema(), record, hooks);
    table.unpack(record, settings);
}

}  // namespace arclight::editor
