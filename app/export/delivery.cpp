#include "app/export/delivery.hpp"

#include <map>

#include <fmt/format.h>

#include "app/export/planned_files.hpp"
#include "app/platform/system.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

std::string nameFor(std::string file, const Skin* skin) {
    if (skin != nullptr) file = withSkinName(std::move(file), skin->name);
    if (file.find_first_of("{}") != std::string::npos)
        throw InputError(fmt::format("\"{}\" has braces that are not {}", file, kSkinField));
    return file;
}

/// The same names are refused on every system, so that a preset that is shared works for everyone.
std::filesystem::path fileBelow(const std::filesystem::path& folder, const std::string& name) {
    const std::filesystem::path relative = toPath(name);
    const bool climbs = std::ranges::count(relative, "..") > 0;
    if (climbs || name.starts_with('/') || name.find(':') != std::string::npos)
        throw InputError(
            fmt::format("\"{}\" would leave the folder; a name has no .., : or leading /", name));
    return folder / relative.lexically_normal();
}

void requireNoLinkOut(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const std::filesystem::path way = canonicalPath(file).lexically_relative(canonicalPath(folder));
    if (way.empty() || *way.begin() == "..")
        throw InputError(fmt::format("\"{}\" would leave the folder, through a link", toText(file)));
}

/// Windows and macOS take names that differ only in case for one file.
std::string caseless(const std::filesystem::path& file) {
    std::string text = toText(canonicalPath(file));
    for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

/// Gathers the orders, and refuses a file that two of them would write.
class DeliveryPlanner {
public:
    DeliveryPlanner(const Scene& scene, const std::filesystem::path& folder)
        : scene_(scene), folder_(folder) {}

    Delivery delivery;

    void add(std::size_t output, const Skin* skin) {
        if (delivery.orders.size() == kMostOrders)
            throw InputError(
                fmt::format("with its skins, the delivery passes the limit of {} exports", kMostOrders));
        const std::string name = nameFor(scene_.outputs[output].file, skin);
        std::vector<Note> warnings;
        ExportOrder order{.scene = withOutput(scene_, scene_.outputs[output], skin, &warnings),
                          .file = fileBelow(folder_, name),
                          .name = name};
        for (const Note& note : warnings) delivery.warnings.insert(note.text());
        std::set<std::string> own;
        for (const std::filesystem::path& file : claimedFiles(order.scene, order.file)) {
            requireNoLinkOut(folder_, file);
            if (!own.insert(caseless(file)).second) continue;
            const auto [earlier, added] = writers_.emplace(caseless(file), output);
            if (added) continue;
            const std::string shown = toText(file.lexically_relative(folder_));
            throw InputError(
                earlier->second == output
                    ? fmt::format("two skins would both write \"{}\", where letter case does not count",
                                  shown)
                    : fmt::format("\"{}\" would also be written by outputs.{}", shown, earlier->second));
        }
        delivery.orders.push_back(std::move(order));
    }

private:
    const Scene& scene_;
    const std::filesystem::path& folder_;
    std::map<std::string, std::size_t> writers_;  ///< The output that writes each file.
};

}  // namespace

bool isForEachSkin(const Deliverable& output) {
    return output.file.find(kSkinField) != std::string::npos;
}

std::string withSkinName(std::string file, const std::string& skin) {
    for (std::size_t at = 0; (at = file.find(kSkinField, at)) != std::string::npos; at += skin.size())
        file.replace(at, kSkinField.size(), skin);
    return file;
}

Scene withOutput(Scene scene, const Deliverable& output, const Skin* skin, std::vector<Note>* warnings) {
    scene.exporting = {.pivot = scene.exporting.pivot};
    scene.unknownExport.clear();
    if (skin != nullptr) {
        LoadedPreset skinned = withSkin(scene, *skin);
        scene = std::move(skinned.scene);
        if (warnings != nullptr) *warnings = std::move(skinned.warnings);
    }
    // What the output says wins over the skin, as a flag would.
    const Record plain = exportTable().pack({});
    const Record own = exportTable().pack(output.settings);
    for (std::size_t row = 0; row < own.values.size(); ++row) {
        if (own.values[row] != plain.values[row])
            exportTable().write(scene.exporting, {row}, own.values[row]);
    }
    return scene;
}

Delivery planDelivery(const Scene& scene, const std::filesystem::path& folder, const Skin* only) {
    if (scene.outputs.empty())
        throw InputError(R"(it lists no outputs; add some, as in "outputs": [{"file": "preview.gif"}])");
    DeliveryPlanner planner(scene, folder);
    const std::span<const Skin> skins = only != nullptr ? std::span(only, 1) : std::span(scene.skins);
    // A packed effect takes all the skins along, so each must work even if no name has it.
    for (const Skin& skin : skins) withSkin(scene, skin);
    for (std::size_t i = 0; i < scene.outputs.size(); ++i) try {
            if (!isForEachSkin(scene.outputs[i])) {
                planner.add(i, only);
                continue;
            }
            if (skins.empty())
                throw InputError(fmt::format("its name has {}, but the preset has no skins", kSkinField));
            for (const Skin& skin : skins) planner.add(i, &skin);
        } catch (const InputError& error) {
            throw InputError(fmt::format("outputs.{}: {}", i, error.what()));
        }
    return std::move(planner.delivery);
}

}  // namespace arclight
