#include "effects/kit/json/sheet_file.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/json_text.hpp"
#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

constexpr std::size_t kMostSheetFrames = 10'000;
constexpr std::size_t kMostSheetPages = 256;

/// Null if it is missing, or of another type.
const Json& memberOf(const Json& object, const char* key,
                     bool (Json::*isOfType)() const noexcept = &Json::is_structured) {
    static const Json kNothing;
    const auto found = object.find(key);
    return found != object.end() && ((*found).*isOfType)() ? *found : kNothing;
}

std::string textIn(const Json& object, const char* key) {
    const Json& text = memberOf(object, key, &Json::is_string);
    return text.is_null() ? "" : text.get<std::string>();
}

double numberIn(const Json& object, const char* key) {
    const Json& number = memberOf(object, key, &Json::is_number);
    return number.is_null() ? 0 : std::clamp(number.get<double>(), -1e6, 1e6);
}

glm::ivec2 pairIn(const Json& object, const char* x, const char* y) {
    return {std::lround(numberIn(object, x)), std::lround(numberIn(object, y))};
}

bool isSetIn(const Json& object, const char* key) {
    return memberOf(object, key, &Json::is_boolean) == true;
}

/// A frame's name in two parts: "walk/left_07.png" is frame 7 of "walk/left".
std::pair<std::string_view, long> splitName(std::string_view name) {
    const std::size_t last = name.find_last_of("0123456789");
    if (last == std::string_view::npos) return {name.substr(0, name.rfind('.')), 0};
    const std::size_t first = name.find_last_not_of("0123456789", last) + 1;
    long number = 0;
    std::from_chars(name.data() + first, name.data() + last + 1, number);
    name = name.substr(0, first);
    return {name.substr(0, name.find_last_not_of(" _-./(#") + 1), number};
}

class SheetReader {
public:
    SheetReader(const std::string& name, const Assets& assets) : assets_(assets), name_(name) {
        first_ = readPage(name);
        const Json& related = memberOf(memberOf(first_, "meta"), "related_multi_packs");
        if (related.size() > kMostSheetPages)
            throw InputError(fmt::format("it passes the limit of {} pages", kMostSheetPages));
        for (const Json& other : related) {
            if (other.is_string()) readPage(files.emplace_back(beside(other.get<std::string>())));
        }
        if (frames_.empty()) throw InputError("it is no sprite sheet: it has no \"frames\"");
    }

    std::vector<std::string> files;

    [[nodiscard]] std::vector<SheetFrame> animation(const std::string& wanted) const {
        const Json& meta = memberOf(first_, "meta");
        std::vector<std::string> names;
        for (const Json& tag : memberOf(meta, "frameTags")) {
            if (names.emplace_back(textIn(tag, "name")) == wanted && !wanted.empty()) return tagged(tag);
        }
        const Json& lists = memberOf(first_, "animations");
        for (auto list = lists.begin(); lists.is_object() && list != lists.end(); ++list) {
            // Arclight's own sheets have one, whose frames may lie on several pages.
            if (names.emplace_back(list.key()) == wanted ||
                (wanted.empty() && list->size() == frames_.size()))
                return listed(*list);
        }
        // Only Aseprite lists its frames in the order in which they play, and it alone gives them durations.
        if (wanted.empty() && frames_.front().seconds > 0) return frames_;

        std::map<std::pair<std::string_view, long>, const SheetFrame*> numbered;
        for (const SheetFrame& frame : frames_) {
            const auto [stem, number] = splitName(frame.name);
            if (wanted.empty() || stem == wanted) numbered.try_emplace({stem, number}, &frame);
            if (names.empty() || (frame.seconds == 0 && names.back() != stem)) names.emplace_back(stem);
        }
        if (numbered.empty())
            throw InputError(
                fmt::format("it has no animation \"{}\"; {}", abridged(wanted), suggestName(names, wanted)));
        std::vector<SheetFrame> frames;
        frames.reserve(numbered.size());
        for (const auto& [key, frame] : numbered) frames.push_back(*frame);
        return frames;
    }

private:
    /// A sheet names its files from its own folder. Aseprite may give the path on its author's machine, and a
    /// packed sheet has all its files beside it, so the bare name is tried too.
    [[nodiscard]] std::string beside(const std::string& file) const {
        const std::size_t slash = name_.find_last_of("/\\");
        const std::string folder = slash != std::string::npos ? name_.substr(0, slash + 1) : "";
        if (file.empty()) return name_.substr(0, name_.rfind('.')) + ".png";
        const std::string bare = folder + file.substr(file.find_last_of("/\\") + 1);
        return bare != folder + file && assets_.has(folder + file) ? folder + file : bare;
    }

    Json readPage(const std::string& name) {
        std::vector<std::string> order;
        Json page =
            parseJson(assets_.bytes(name, limits::kPresetBytes), RepeatedKeys::LastWins, "frames", &order);
        const Json& meta = memberOf(page, "meta");
        const auto addFrames = [&](const Json& frames, const std::string& image) {
            if (frames.empty()) return;
            if (frames.is_object() && order.size() > frames.size())
                throw InputError(
                    "two of its frames have one name; export it as an array, or number its frames");
            const std::string& picture = files.emplace_back(beside(image));
            for (std::size_t i = 0; frames.is_object() && i < order.size(); ++i)
                addFrame(order[i], memberOf(frames, order[i].c_str()), picture, meta);
            for (std::size_t i = 0; frames.is_array() && i < frames.size(); ++i)
                addFrame(textIn(frames[i], "filename"), frames[i], picture, meta);
        };
        addFrames(memberOf(page, "frames"), textIn(meta, "image"));
        // TexturePacker lists the pages in one file for Phaser 3.
        for (const Json& texture : memberOf(page, "textures"))
            addFrames(memberOf(texture, "frames"), textIn(texture, "image"));
        return page;
    }

    void addFrame(const std::string& name, const Json& entry, const std::string& picture, const Json& meta) {
        if (frames_.size() == kMostSheetFrames)
            throw InputError(fmt::format("it passes the limit of {} frames", kMostSheetFrames));
        const Json& box = memberOf(entry, "frame");
        if (box.is_null())
            throw InputError(
                fmt::format("its frame \"{}\" has no \"frame\" with x, y, w and h", abridged(name)));
        const double fps = numberIn(meta, "fps");
        SheetFrame& frame = frames_.emplace_back(SheetFrame{
            name, picture, isSetIn(meta, "premultipliedAlpha"), pairIn(box, "x", "y"), pairIn(box, "w", "h"),
            isSetIn(entry, "rotated"), pairIn(memberOf(entry, "spriteSourceSize"), "x", "y"),
            pairIn(memberOf(entry, "sourceSize"), "w", "h"),
            fps > 0 ? 1 / fps : std::max(numberIn(entry, "duration"), 0.0) / 1000});
        if (frame.whole.x <= 0 || frame.whole.y <= 0) frame.whole = frame.size;
        // Some packers give an untrimmed frame its place in the picture as its offset.
        if (frame.whole == frame.size) frame.offset = {0, 0};
    }

    [[nodiscard]] std::vector<SheetFrame> tagged(const Json& tag) const {
        const glm::ivec2 range = pairIn(tag, "from", "to");
        if (range.x < 0 || range.y < range.x || range.y >= std::ssize(frames_)) {
            throw InputError(
                fmt::format("its tag \"{}\" runs from frame {} to {}, but it has {} frames; export it with "
                            "its empty frames",
                            abridged(textIn(tag, "name")), range.x, range.y, frames_.size()));
        }
        const std::string direction = textIn(tag, "direction");
        const int length = range.y - range.x;
        std::vector<SheetFrame> frames;
        for (int i = 0; i <= length || (direction.starts_with("pingpong") && i < 2 * length); ++i) {
            const int step = length - std::abs(length - i);
            frames.push_back(frames_[static_cast<std::size_t>(
                direction.ends_with("reverse") ? range.y - step : range.x + step)]);
        }
        return frames;
    }

    [[nodiscard]] std::vector<SheetFrame> listed(const Json& names) const {
        if (names.empty() || names.size() > kMostSheetFrames)
            throw InputError(fmt::format("an animation must have from 1 to {} frames", kMostSheetFrames));
        std::vector<SheetFrame> frames;
        for (const Json& name : names) {
            const std::string text = name.is_string() ? name.get<std::string>() : "";
            const auto found = std::ranges::find(frames_, text, &SheetFrame::name);
            if (found == frames_.end())
                throw InputError(
                    fmt::format("its animation names \"{}\", which is not among its frames", abridged(text)));
            frames.push_back(*found);
        }
        return frames;
    }

    const Assets& assets_;
    std::string name_;
    Json first_;
    std::vector<SheetFrame> frames_;
};

}  // namespace

bool isSheetName(std::string_view name) {
    return foldName(name.substr(name.size() - std::min<std::size_t>(name.size(), 5))) == ".json";
}

bool isSheetText(std::string_view text) try {
    const Json json = parseJson(text, RepeatedKeys::LastWins);
    return !json.contains("layers") && (json.contains("frames") || json.contains("textures"));
} catch (const InputError&) {
    return false;
}

std::vector<SheetFrame> readSheet(const std::string& name, const std::string& animation,
                                  const Assets& assets) try {
    return SheetReader(name, assets).animation(animation);
} catch (const AssetError&) {
    throw;
} catch (const InputError& error) {
    throw AssetError(name, error.what());
}

std::vector<std::string> filesOfSheet(const std::string& name, const Assets& assets) try {
    return isSheetName(name) ? SheetReader(name, assets).files : std::vector<std::string>();
} catch (const InputError&) {
    return {};
}

std::vector<std::string> picturesOf(const std::string& name, FileType type, const Assets& assets) {
    if (name.empty() || !isPicture(type)) return {};
    std::vector<std::string> files =
        type == FileType::Sheet && isSheetName(name) ? filesOfSheet(name, assets) : std::vector{name};
    std::erase_if(files, isSheetName);
    return files;
}

}  // namespace arclight
