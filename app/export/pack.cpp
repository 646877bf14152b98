#include "app/export/pack.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "effects/kit/files.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/image/picture.hpp"

namespace arclight {
namespace {

class Packer {
public:
    explicit Packer(const Scene& scene)
        : assets_(scene.assets()), side_(std::max(scene.settings.canvas.x, scene.settings.canvas.y)) {}

    /// Returns its new name.
    std::string add(const std::string& name, FileType type) {
        if (type == FileType::Clip)
            throw InputError(
                "footage cannot be packed; remove that layer, and send its clip beside the preset");
        if (name.empty() || name.starts_with(kBuiltInPrefix)) return name;
        if (type == FileType::Shader) return addShader(name);

        std::filesystem::path leaf = leafOf(name);
        std::string bytes = isPicture(type) ? picture(name, type) : assets_.bytes(name, limits::kPackedBytes);
        if (bytes.starts_with("\x89PNG")) leaf.replace_extension(".png");
        const std::string packed = packedFolderFor(bytes) + toText(leaf);
        store(packed, std::move(bytes));
        return packed;
    }

    PackedFiles files;

private:
    static std::filesystem::path leafOf(const std::string& name) {
        return toPath(name.substr(name.starts_with(kPackedPrefix) ? kPackedPrefix.size() : 0)).filename();
    }

    std::string picture(const std::string& name, FileType type) {
        assets_.image(name, type);
        std::string bytes = assets_.bytes(name);
        const bool data = type == FileType::DataImage;
        return needsConverting(bytes, data) ? convertForLibrary(bytes, data, side_) : bytes;
    }

    /// What it names keeps its place beside it, so that its text can stay as it is.
    std::string addShader(const std::string& name) {
        const ShaderFilePtr source = loadShader(name, assets_);
        if (!source->program) throw InputError(source->fault);
        const Shader& program = *source->program;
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

    void store(const std::string& name, std::string bytes) {
        if (files.contains(name)) return;
        total_ += bytes.size();
        if (total_ > limits::kPackedBytes)
            throw InputError(fmt::format("its files pass the limit of {} MiB for a packed preset",
                                         limits::kPackedBytes >> 20U));
        files[name] = {std::make_shared<std::string>(std::move(bytes))};
    }

    Assets assets_;
    int side_;
    std::size_t total_ = 0;
};

}  // namespace

std::string packPreset(Scene scene) {
    Packer packer(scene);
    forEachFileValue(scene, [&](std::string& name, FileType type) { name = packer.add(name, type); });
    scene.files = std::move(packer.files);
    return writePreset(scene);
}

}  // namespace arclight
