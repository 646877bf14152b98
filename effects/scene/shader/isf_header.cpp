#include "effects/scene/shader/isf_header.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/scene/shader/isf_input.hpp"
#include "effects/scene/shader/loose_json.hpp"

namespace arclight {
namespace {

/// The JSON of the first comment that holds any. All before it is blanked, so that lines and columns hold.
std::string headerOf(const Shader::Source& source) {
    const std::string& text = source.text;
    // A header that "//" has turned off is passed over.
    const auto nextComment = [&](std::size_t place) {
        std::size_t open = text.find("/*", place);
        for (place = text.find("//", place); place < open; place = text.find("//", place)) {
            place = text.find('\n', place);
            if (place > open) open = text.find("/*", place);
        }
        return open;
    };
    for (std::size_t open = nextComment(0); open != std::string::npos;) {
        const std::size_t start = text.find_first_not_of(" \t\n*", open + 2);
        const std::size_t close = text.find("*/", open + 2);
        if (start != std::string::npos && text[start] == '{') {
            std::string before = text.substr(0, start);
            std::ranges::replace_if(before, [](char c) { return c != '\n'; }, ' ');
            return before + strictJsonFrom(std::string_view(text).substr(start, close - start));
        }
        open = nextComment(std::min(close, text.size()) + 2);
    }
    throw InputError(fmt::format(
        R"({}:1: it has no ISF header; start it with a comment that holds JSON, such as /*{{"INPUTS": []}}*/)",
        source.name));
}

class HeaderReader {
public:
    HeaderReader(Shader& program, ShaderFile& file)
        : program_(program), file_(file), text_(headerOf(program.fragment)) {}

    void read() try {
        const Json json = parseJson(text_, RepeatedKeys::LastWins);
        const Members members({json, ""},
                              {"ISFVSN", "VSN", "DESCRIPTION", "CREDIT", "CATEGORIES", "KEYWORDS", "INPUTS",
                               "PASSES", "IMPORTED", "PERSISTENT_BUFFERS", "ARCLIGHT"},
                              notes_);
        for (const auto& [key, part] : {std::pair("INPUTS", &HeaderReader::readInputs),
                                        {"IMPORTED", &HeaderReader::readImports},
                                        {"PERSISTENT_BUFFERS", &HeaderReader::readOldBuffers},
                                        {"PASSES", &HeaderReader::readPasses},
                                        {"ARCLIGHT", &HeaderReader::readOwnKeys}}) {
            place_ = text_.find(fmt::format("\"{}\"", key));
            if (const std::optional<Node> node = members.find(key)) (this->*part)(*node);
        }
        finish();
    } catch (const InputError& error) {
        // The parser's own complaints start with their line.
        const std::string_view cause = error.what();
        if (cause.starts_with("line ")) throw InputError(fmt::format("{}:{}", file_.name, cause.substr(5)));
        const std::string_view before =
            std::string_view(text_).substr(0, place_ != std::string::npos ? place_ : text_.find('{'));
        throw InputError(fmt::format("{}:{}: {}", file_.name, std::ranges::count(before, '\n') + 1, cause));
    }

private:
    /// Calls `read` on each item. Those hold no objects, so the next brace tells each one's line.
    template <class Read>
    void forEachItem(const Node& list, std::size_t most, Read read) {
        for (const Node& item : list.items(most)) {
            if (item.json.is_object() && place_ != std::string::npos) place_ = text_.find('{', place_ + 1);
            read(item);
        }
    }

    bool readFlag(const Members& members, std::string_view key) {
        const std::optional<Node> node = members.find(key);
        if (!node) return false;
        return node->json.is_number() ? node->json.get<double>() > 0
                                      : std::get<bool>(values_.read(*node, {.kind = Kind::Switch}));
    }

    void readOwnKeys(const Node& node) {
        const Members members(node, {"LINEAR", "REACH"}, notes_);
        program_.linear = readFlag(members, "LINEAR");
        const std::optional<Node> reach = members.find("REACH");
        if (!reach) return;
        if (!program_.linear || program_.hasHistory())
            reach->fail("it needs LINEAR, and no PERSISTENT buffer");
        program_.reach = readFormula(*reach);
    }

    [[nodiscard]] bool isInput(const std::string& name) const {
        return std::ranges::count(program_.inputs, name, &Shader::Input::name) > 0;
    }

    void readInputs(const Node& node) {
        std::vector<Shader::Input> sounds;
        forEachItem(node, limits::kShaderInputs, [&](const Node& item) {
            const auto [input, row] = readIsfInput(item, notes_);
            if (isInput(input.name))
                return notes_.push_back(
                    {item.path,
                     fmt::format("an earlier input is called {}, so this one is left out", input.name)});
            (row ? program_.inputs : sounds).push_back(input);
            if (row) file_.schema.push_back(*row);
        });
        // A transition has no inputImage, and starts from its first.
        for (std::size_t i = 0; i < program_.inputs.size(); ++i) {
            const Shader::Input& input = program_.inputs[i];
            if (input.isPicture() && (!program_.filtered || input.name == "inputImage"))
                program_.filtered = i;
        }
        program_.inputs.insert(program_.inputs.end(), sounds.begin(), sounds.end());
    }

    /// Version 2 lists things by name. Version 1 may also have an array, of names or of objects with a NAME.
    template <class Read>
    void forEachNamed(const Node& node, const std::vector<std::string>& keys, Read read) {
        const Json nothing = Json::object();
        if (node.json.is_object()) {
            for (const auto& member : node.json.items()) {
                const Node entry{member.value(), childPath(node.path, abridged(member.key()))};
                read(readIsfName({Json(member.key()), entry.path}), Members(entry, keys, notes_));
            }
            return;
        }
        forEachItem(node, limits::kShaderPictures, [&](const Node& item) {
            const Members members({item.json.is_string() ? nothing : item.json, item.path}, keys, notes_);
            read(readIsfName(item.json.is_string() ? item : members.require("NAME")), members);
        });
    }

    void readImports(const Node& node) {
        forEachNamed(node, {"NAME", "PATH", "TYPE"}, [&](const std::string& name, const Members& members) {
            const Node path = members.require("PATH");
            if (path.json.is_array()) path.fail("cube maps are not supported; give one picture");
            if (isInput(name)) path.fail(fmt::format("an input is called {} too", name));
            file_.imports.push_back(
                {program_.inputs.size(),
                 std::get<std::string>(values_.read(path, {.kind = Kind::File, .limits = {0, 4096}}))});
            program_.inputs.push_back({.name = name, .type = Shader::Input::Type::Image, .straight = true});
        });
    }

    std::size_t readBuffer(const std::string& name, const Members& members) {
        if (isInput(name)) throw InputError(fmt::format("a buffer and an input are both called {}", name));
        const auto known = std::ranges::find(program_.buffers, name, &Shader::Buffer::name);
        Shader::Buffer& buffer =
            known != program_.buffers.end() ? *known : program_.buffers.emplace_back(Shader::Buffer{name});
        buffer.persistent |= readFlag(members, "PERSISTENT");
        buffer.floats |= readFlag(members, "FLOAT");
        if (const auto width = members.find("WIDTH")) buffer.width = readFormula(*width);
        if (const auto height = members.find("HEIGHT")) buffer.height = readFormula(*height);
        return static_cast<std::size_t>(&buffer - program_.buffers.data());
    }

    [[nodiscard]] Formula readFormula(const Node& node) const {
        std::vector<std::string> names;
        for (const ParamInfo& row : file_.schema) names.push_back(row.key);
        const std::string text = readText(node);
        try {
            return {text, names};
        } catch (const InputError& error) {
            node.fail(error.what());
        }
    }

    void readOldBuffers(const Node& node) {
        forEachNamed(node, {"NAME", "PERSISTENT", "FLOAT", "WIDTH", "HEIGHT"},
                     [&](const std::string& name, const Members& members) {
                         const std::size_t index = readBuffer(name, members);
                         program_.buffers[index].persistent = true;
                     });
    }

    void readPasses(const Node& node) {
        forEachItem(node, limits::kShaderPasses, [&](const Node& item) {
            const Members members(item, {"TARGET", "PERSISTENT", "FLOAT", "WIDTH", "HEIGHT", "DESCRIPTION"},
                                  notes_);
            const std::optional<Node> target = members.find("TARGET");
            program_.passes.push_back(target ? std::optional(readBuffer(readIsfName(*target), members))
                                             : std::nullopt);
        });
    }

    void finish() {
        place_ = std::string::npos;
        if (program_.passes.empty()) program_.passes.emplace_back();
        const auto pictures =
            static_cast<std::size_t>(std::ranges::count_if(program_.inputs, &Shader::Input::isPicture));
        if (pictures + program_.buffers.size() > limits::kShaderPictures)
            throw InputError(
                fmt::format("its images and buffers pass the limit of {}", limits::kShaderPictures));
        if (program_.inputs.size() > limits::kShaderInputs)
            throw InputError(
                fmt::format("its inputs and imported pictures pass the limit of {}", limits::kShaderInputs));
        for (const Note& note : notes_)
            file_.warnings.push_back(fmt::format("{}: {}", file_.name, note.text()));
    }

    Shader& program_;
    ShaderFile& file_;
    std::string text_;
    std::size_t place_ = std::string::npos;  ///< In the text, of what is being read.
    std::vector<Note> notes_;
    ValueReader values_;
};

}  // namespace

void readIsfHeader(Shader& program, ShaderFile& file) {
    HeaderReader(program, file).read();
}

}  // namespace arclight
