#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/document/library.hpp"
#include "app/editor/shell/editor.hpp"
#include "app/export/delivery.hpp"
#include "app/platform/interrupts.hpp"
#include "app/platform/system.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"

namespace arclight::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;

/// Flags become overrides of the preset's values, so that the same code checks both.
struct CommandLine {
    std::string preset;
    std::vector<std::string> changes;
    std::vector<Override> flags;
    std::optional<std::string> skin;
    std::string output;
    bool all = false;
    bool strict = false;
    bool core = false;
    bool json = false;
    bool markdown = false;
    bool detailed = false;
};

std::vector<Override> overridesOf(const CommandLine& arguments) {
    std::vector<Override> overrides;
    for (const std::string& change : arguments.changes) {
        const std::size_t equals = change.find('=');
        if (equals == std::string::npos)
            throw InputError(fmt::format("--set {}: expected PATH=VALUE", change));
        overrides.push_back({change.substr(0, equals), change.substr(equals + 1)});
    }
    overrides.insert(overrides.end(), arguments.flags.begin(), arguments.flags.end());
    return overrides;
}

Scene loadScene(const CommandLine& arguments) {
    const std::vector<Override> overrides = overridesOf(arguments);
    LoadedPreset preset = openPreset(arguments.preset, overrides);
    TypedOptions(overrides).addImplied(preset.scene);
    const glm::ivec2 size = preset.scene.exporting.size;
    if (TypedOptions(arguments.flags).has("export.size") && std::min(size.x, size.y) == 0)
        throw InputError("--size: a side cannot be 0");
    for (const Note& note : preset.warnings)
        printMessage("warning", fmt::format("{}: {}", arguments.preset, note.text()));
    return std::move(preset.scene);
}

/// Runs a command on the preset, and names that in its complaints.
template <class Command>
int withScene(const CommandLine& arguments, Command command) {
    Scene scene = loadScene(arguments);
    try {
        const TypedOptions typed(overridesOf(arguments));
        if (arguments.all || arguments.skin) typed.overrideSkins(scene);
        // A delivery puts the skin on each output, after that output's own settings.
        if (arguments.skin && !arguments.all) {
            LoadedPreset skinned = withSkin(scene, skinNamed(scene, *arguments.skin));
            for (const Note& note : skinned.warnings) printMessage("warning", note.text());
            scene = std::move(skinned.scene);
            typed.addImplied(scene);
        }
        return command(scene);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", arguments.preset, error.what()));
    }
}

void renderAsAsked(const Scene& scene, const CommandLine& arguments) {
    const TypedOptions typed(overridesOf(arguments));
    if (!arguments.all) {
        const std::string output =
            arguments.skin ? withSkinName(arguments.output, *arguments.skin) : arguments.output;
        return render(scene, typed, toPath(output), toPath(arguments.preset));
    }
    typed.refuseExportValues();
    renderAll(scene, arguments.skin ? &skinNamed(scene, *arguments.skin) : nullptr, toPath(arguments.output),
              toPath(arguments.preset));
}

std::string placeholderFor(const ParamInfo& param) {
    switch (param.kind) {
        case Kind::Choice: return fmt::format("{}", fmt::join(param.choices, "|"));
        case Kind::Point2: return param.whole && !param.key.ends_with("_at") ? "WxH" : "X,Y";
        case Kind::File: return "FILE";
        case Kind::Color: return "COLOR";
        case Kind::List: return "A,B,...";
        default:
            return param.unit == "s" ? "S" : param.kind == Kind::Number && param.unit == "px" ? "PX" : "N";
    }
}

CLI::Option* addFlag(CLI::App& command, const ParamInfo& param, std::string_view block,
                     CommandLine& arguments) {
    std::string name = param.key;
    std::ranges::replace(name, '_', '-');
    const auto set = [&arguments, path = childPath(block, param.key),
                      kind = param.kind](const std::string& value) {
        // A typed path starts from the working folder, not from the preset's.
        const bool isPath = kind == Kind::File && !value.empty();
        arguments.flags.push_back({path, isPath ? toText(absolutePath(toPath(value))) : value});
    };
    if (param.kind == Kind::Switch) {
        return command.add_flag_function(
            fmt::format("--{0},!--no-{0}", name),
            [set](std::int64_t count) { set(count > 0 ? "true" : "false"); }, param.help);
    }
    return command.add_option_function<std::string>("--" + name, set, param.help)
        ->type_name(placeholderFor(param));
}

/// `exportKeys` picks flags from the export block; empty takes them all.
CLI::App* addPresetCommand(CLI::App& app, const char* name, const char* summary, CommandLine& arguments,
                           const std::vector<std::string_view>& exportKeys) {
    CLI::App* command = app.add_subcommand(name, summary);
    command->add_option("PRESET", arguments.preset, "A preset file, or the name of a built-in one")
        ->required();
    command->add_option("--set", arguments.changes, "Replaces one value, as in layers.0.params.sway=40")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    command
        ->add_option_function<std::string>(
            "--skin", [&arguments](const std::string& skin) { arguments.skin = skin; },
            "Applies one of the preset's skins")
        ->type_name("NAME");
    for (const ParamInfo& param : sceneTable().schema()) {
        if (param.kind != Kind::Point2 && param.kind != Kind::Text) addFlag(*command, param, "", arguments);
    }
    for (const ParamInfo& param : exportTable().schema()) {
        if (exportKeys.empty() || std::ranges::count(exportKeys, param.key) > 0)
            addFlag(*command, param, "export", arguments)->group(param.group);
    }
    return command;
}

std::string listPresets(bool detailed) {
    if (!detailed) return fmt::format("{}\n", fmt::join(builtInPresetNames(), "\n"));
    std::string lines;
    for (const std::string& name : builtInPresetNames()) {
        const SceneSettings settings = openBuiltInPreset(name).scene.settings;
        lines += fmt::format("{:<18}{:<12}{}\n", name, settings.category, settings.description);
    }
    return lines;
}

int run(int argc, char** argv) {
    CommandLine arguments;
    CLI::App app("Arclight: real-time lightning, lens flare and 2D light. With no command, opens the editor.",
                 "arclight");
    app.set_version_flag("--version", "arclight " ARCLIGHT_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // A path may start with a slash.
    app.add_option("PRESET", arguments.preset, "A preset file, or the name of a built-in one, to edit");

    const std::vector<std::string_view> timing{"time", "fps", "loop", "preroll"};
    CLI::App* rendering = addPresetCommand(app, "render", "Render to files; needs no display", arguments, {});
    rendering
        ->add_option("-o,--output", arguments.output,
                     "a.png, a.exr, a sequence such as a_%04d.png, or a.gif, .mp4, .webm, .mov or .html; "
                     "with --all, a folder")
        ->type_name("FILE")
        ->required();
    rendering->add_flag("--all", arguments.all, "Writes all the preset's outputs, in all its skins");
    const CLI::App* geometry =
        addPresetCommand(app, "geometry", "Print what each layer draws, as JSON", arguments, timing);
    CLI::App* checking =
        addPresetCommand(app, "check", "Validate a preset, and report flash safety", arguments, timing);
    checking->add_flag("--strict", arguments.strict, "Exit with 1 if it flashes too much");
    CLI::App* packing = addPresetCommand(
        app, "pack", "Write one preset file with its pictures, fonts and shaders inside", arguments, timing);
    packing
        ->add_option("-o,--output", arguments.output,
                     "The preset to write. A .arclight file is for Godot, and implies --core")
        ->type_name("FILE.json")
        ->required();
    packing->add_flag("--core", arguments.core,
                      "Also bake its text and embed built-in art, for the core library and the web");
    CLI::App* effects = app.add_subcommand("effects", "List every effect and parameter");
    effects->add_flag("--markdown", arguments.markdown, "As the tables of docs/effects.md")
        ->excludes(effects->add_flag("--json", arguments.json, "As JSON"));
    CLI::App* presets = app.add_subcommand("presets", "List the built-in presets");
    presets->add_flag("--long", arguments.detailed, "With each one's category and description");
    const CLI::App* schema = app.add_subcommand("schema", "Print a JSON Schema for presets");
    CLI::App* doctor =
        app.add_subcommand("doctor", "Name the graphics driver, check its pictures, and time them");
    doctor->add_flag("--json", arguments.json, "As JSON");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kBadInput;
    }

    if (*doctor) return examineDriver(arguments.json) ? 0 : kFailed;
    if (*checking)
        return withScene(arguments,
                         [&](const Scene& scene) { return check(scene) || !arguments.strict ? 0 : kFailed; });
    if (*rendering || *geometry || *packing) {
        return withScene(arguments, [&](const Scene& scene) {
            if (*rendering) renderAsAsked(scene, arguments);
            if (*packing) pack(scene, toPath(arguments.output), toPath(arguments.preset), arguments.core);
            if (*geometry) printResult(describeGeometry(scene));
            return 0;
        });
    }
    if (*effects) {
        const ListingFormat plain = arguments.markdown ? ListingFormat::Markdown : ListingFormat::Text;
        printResult(describeEffects(arguments.json ? ListingFormat::Json : plain));
    } else if (*schema) {
        printResult(presetSchema());
    } else if (*presets) {
        printResult(listPresets(arguments.detailed));
    } else {
        editor::run(arguments.preset.empty() ? Document::openBuiltIn(kSamples.front().preset)
                                             : Document::open(arguments.preset));
    }
    return 0;
}

}  // namespace
}  // namespace arclight::cli

int main(int argc, char** argv) {
    using namespace arclight::cli;
    arclight::prepareOutput();
    try {
        arclight::exitOnInterrupt();
        return run(argc, argv);
    } catch (const arclight::InputError& error) {
        reportFailure(error.what());
        return kBadInput;
    } catch (const std::exception& error) {
        reportFailure(error.what());
        return kFailed;
    }
}
