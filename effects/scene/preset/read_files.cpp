#include "effects/scene/preset/read_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "gfx/base/data_uri.hpp"

namespace arclight {

void requireWithinLimits(std::string_view text) {
    constexpr std::string_view kMark = "\"data:";
    std::size_t own = text.size();
    std::size_t packed = 0;
    for (std::size_t start = text.find(kMark); start != std::string_view::npos;
         start = text.find(kMark, start)) {
        std::size_t end = start;
        do end = text.find('"', end + 1);
        while (end != std::string_view::npos && text[end - 1] == '\\');
        const std::string_view uri = text.substr(start, end - start);
        const std::string_view data = uri.substr(std::min(uri.find(','), uri.size() - 1) + 1);
        own -= data.size();
        packed += uri.substr(0, uri.size() - data.size()).ends_with(";base64,")
                      ? (data.find_last_not_of('=') + 1) * 3 / 4
                      : data.size();
        start += uri.size();
    }
    if (own > limits::kPresetBytes)
        throw InputError(fmt::format("it passes the limit of {} MiB", limits::kPresetBytes >> 20U));
    if (packed > limits::kPackedBytes)
        throw InputError(
            fmt::format("the files inside it pass the limit of {} MiB", limits::kPackedBytes >> 20U));
}

void readPackedFiles(const Node& block, PackedFiles& files) {
    if (!block.json.is_object()) block.failExpecting("an object in { }");
    for (const auto& member : block.json.items()) {
        const Node node{member.value(), childPath(block.path, abridged(member.key()))};
        if (!member.key().starts_with(kPackedPrefix))
            node.fail(fmt::format("its name must start with \"{}\"", kPackedPrefix));
        if (!node.json.is_string()) node.failExpecting("a data URI in quotes");
        try {
            files[member.key()] = {
                std::make_shared<std::string>(fromDataUri(node.json.get_ref<const std::string&>()))};
        } catch (const InputError& error) {
            node.fail(error.what());
        }
    }
}

}  // namespace arclight
