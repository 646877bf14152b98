#include "app/export/pack.hpp"

#include <algorithm>
#include <regex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "effects/kit/glyphs/typeset.hpp"
#include "effects/kit/json/sheet_file.hpp"
#include "effects/player/preparation.hpp"
#include "effects/scene/palette_file.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/picture.hpp"

namespace arclight {
namespace {

class Packer {
public:
    Packer(const Scene& scene, bool forCore)
        : forCore_(forCore),
          folder_(scene.folder),
          assets_(scene.assets()),
          side_(std::max(scene.settings.canvas.x, scene.settings.canvas.y)) {}

    /// Returns its new name.
    std::string add(const std::string& name, FileType type) {
        if (type == FileType::Clip && !name.empty())
            throw InputError(
                "footage cannot be packed; remove that layer, and send its clip beside the preset");
        if (name.empty() || (name.starts_with(kBuiltInPrefix) && (!forCore_ || type == FileType::Shader)))
            return name;
        if (type == FileType::Shader) return addShader(name);
        if (type == FileType::Sheet && isSheetName(name)) return addSheet(name);
        if (type == FileType::Palette && !namesTextPalette(name)) type = FileType::Image;

        std::filesystem::path leaf = leafOf(name);
        std::string bytes = isPicture(type)             ? picture(name, type)
                            : type == FileType::Palette ? palette(name)
                                                        : font(name);
        if (isPicture(type) && bytes.starts_with("\x89PNG")) leaf.replace_extension(".png");
        const std::string packed = packedFolderFor(bytes) + toText(leaf);
        store(packed, std::move(bytes));
        return packed;
    }

    PackedFiles files;
    std::set<std::filesystem::path> taken;

private:
    void note(const std::string& name) {
        if (!isOnDisk(name)) return;
        taken.insert(fileIn(folder_, name));
        if (const auto linkedFrom = pictureLibraries()->filesLinkedFrom)
            std::ranges::copy(linkedFrom(fileIn(folder_, name)), std::inserter(taken, taken.end()));
    }

    std::string font(const std::string& name) {
        std::string bytes = assets_.bytes(name, limits::kPackedBytes);
        // No layer may ever set text in it, so nothing else has found out whether it is a font.
        std::vector<std::string> unheard;
        if (isOnDisk(name)) typeset({.font = {name}}, assets_, unheard);
        note(name);
        return bytes;
    }

    std::string palette(const std::string& name) {
        std::vector<Color> colors;
        addPaletteColors(name, assets_, colors);
        note(name);
        return assets_.bytes(name);
    }

    static std::filesystem::path leafOf(const std::string& name) {
        return toPath(isOnDisk(name) ? name : name.substr(name.find(':') + 1)).filename();
    }

    std::string picture(const std::string& name, FileType type) {
        assets_.image(name, type);
        note(name);
        return convertForLibrary(assets_.bytes(name), type == FileType::DataImage, side_, pictureLibraries(),
                                 isOnDisk(name) ? fileIn(folder_, name) : std::filesystem::path());
    }

    /// What it names keeps its place beside it, so that its text can stay as it is.
    std::string addShader(const std::string& name) {
        const ShaderFilePtr source = loadShader(name, assets_);
        if (!source->program) throw InputError(source->fault);
        const Shader& program = *source->program;
        for (const Shader::Source* part : {&program.fragment, &program.vertex}) {
            if (part->text.empty()) continue;
            static const std::regex kMain(R"(\bmain\s{0,80}\()");
            if (!std::regex_search(part->text, kMain))
                throw AssetError(part->name, "it is no shader, as it has no main function");
            note(part->name);
        }
        std::vector<std::string> pictures;
        std::string contents = program.fragment.text + program.vertex.text;
        for (const ShaderFile::Import& import : source->imports)
            contents += pictures.emplace_back(picture(source->beside(import.path), FileType::DataImage));

        const ShaderFile packed{packedFolderFor(contents) + toText(leafOf(name))};
        store(packed.name, program.fragment.text);
        if (!program.vertex.text.empty()) store(packed.vertexName(), program.vertex.text);
        for (std::size_t i = 0; i < pictures.size(); ++i)
            store(packed.beside(source->imports[i].path), std::move(pictures[i]));
        return packed.name;
    }

    /// Its files keep their names, and lie beside it, where a sheet's reader also looks for them.
    std::string addSheet(const std::string& name) {
        const std::vector<SheetFrame> frames = readSheet(name, "", assets_);
        std::vector<std::string> names = filesOfSheet(name, assets_);
        names.push_back(name);
        std::vector<std::string> contents;
        for (const std::string& file : names) {
            note(file);
            contents.push_back(
                isSheetName(file)
                    ? assets_.bytes(file)
                    : picture(file, frames.front().premultiplied ? FileType::DataImage : FileType::Image));
        }
        const std::string folder = packedFolderFor(fmt::to_string(fmt::join(contents, "")));
        for (std::size_t i = 0; i < names.size(); ++i)
            store(folder + toText(leafOf(names[i])), std::move(contents[i]));
        return folder + toText(leafOf(name));
    }

    void store(const std::string& name, std::string bytes) {
        if (files.contains(name)) return;
        total_ += bytes.size();
        if (total_ > limits::kPackedBytes)
            throw InputError(fmt::format("its files pass the limit of {} MiB for a packed preset",
                                         limits::kPackedBytes >> 20U));
        files[name] = {std::make_shared<std::string>(std::move(bytes))};
    }

    bool forCore_;
    std::filesystem::path folder_;
    Assets assets_;
    int side_;
    std::size_t total_ = 0;
};

PackedScene packed(Scene scene, bool forCore) {
    Packer packer(scene, forCore);
    forEachFileValue(scene, [&](std::string& name, FileType type) { name = packer.add(name, type); });
    scene.files = std::move(packer.files);
    // The shaders have new names, and are read again from the files that they now are.
    return {withShaders(scene, {}), std::move(packer.taken)};
}

/// Prepares the layer, to hear what text it sets. Nothing if it sets none.
std::optional<std::string> bakedFontOf(const Scene& scene, std::size_t layer) {
    const Schema& schema = scene.layers[layer].effect->schema;
    std::optional<std::string> baked;
    if (std::ranges::count(schema, FileType::Font, &ParamInfo::fileType) == 0) return baked;
    Assets assets = scene.assets();
    assets.onTypeset = [&](const Typesetting& setting, const std::vector<Glyph>& glyphs) {
        baked = bakeGlyphs(setting, glyphs);
    };
    Resolver resolver(std::make_shared<SceneGraph>(scene), {}, 0);
    if (std::optional<LayerFault> fault =
            Preparation(resolver, layer, assets, Preparing::AtOnce, nullptr).fault()) {
        fault->layer = layer;
        throw InputError(fault->note().text());
    }
    return baked;
}

void forEachFont(Layer& layer, const std::function<void(std::string&)>& visit) {
    forEachValue(layer, [&](const std::string&, const ParamInfo& row, Value& value) {
        if (row.kind == Kind::File && row.fileType == FileType::Font) visit(std::get<std::string>(value));
    });
}

}  // namespace

PackedScene packPreset(Scene scene) {
    return packed(std::move(scene), false);
}

PackedScene packForCore(Scene scene) {
    std::set<std::filesystem::path> fonts;
    scene = withoutGuides(std::move(scene));
    scene.outputs.clear();
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        // A guide's screenshot or clip would only add weight.
        if (scene.layers[i].settings.guide) {
            forEachValue(scene.layers[i], [](const std::string&, const ParamInfo& row, Value& value) {
                if (row.kind == Kind::File && row.fileType != FileType::Shader) value = std::string();
            });
            continue;
        }
        std::string name;
        if (std::optional<std::string> baked = bakedFontOf(scene, i)) {
            name = fmt::format("{}text{}", packedFolderFor(*baked), kBakedFontEnding);
            scene.files[name] = {std::make_shared<std::string>(std::move(*baked))};
        }
        forEachFont(scene.layers[i], [&](std::string& font) {
            if (!name.empty() && isOnDisk(font)) fonts.insert(fileIn(scene.folder, font));
            font = name;
        });
    }
    PackedScene result = packed(std::move(scene), true);
    result.taken.merge(fonts);
    return result;
}

std::vector<std::string> whatCoreLacks(const Scene& scene) {
    std::set<std::string> lacks;
    const LayerTree tree(withoutGuides(scene));
    const auto look = [&](const std::string&, const ParamInfo& row, const Value& value) {
        const auto* name = row.kind == Kind::File ? std::get_if<std::string>(&value) : nullptr;
        if (name == nullptr || name->empty()) return;
        if (row.fileType == FileType::Clip) lacks.insert("footage");
        if (!isPicture(row.fileType)) return;
        if (name->starts_with(kBuiltInPrefix)) lacks.insert("built-in art");
        const Assets assets = scene.assets();
        for (const std::string& picture : picturesOf(*name, row.fileType, assets)) {
            if (assets.has(picture) &&
                needsConverting(assets.bytes(picture), row.fileType == FileType::DataImage,
                                pictureLibraries()))
                lacks.insert("pictures to convert");
        }
    };
    Scene own = scene;
    forEachValue(own, look);
    for (std::size_t i = 0; i < own.layers.size(); ++i) {
        if (!tree.nodes[i].enabled) continue;
        forEachValue(own.layers[i], look);
        forEachFont(own.layers[i], [&](const std::string& font) {
            if (!font.ends_with(kBakedFontEnding) && bakedFontOf(scene, i)) lacks.insert("text to set");
        });
    }
    return {lacks.begin(), lacks.end()};
}

}  // namespace arclight
