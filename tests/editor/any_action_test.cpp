// The window under a user who tries everything.
#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "effects/player/player.hpp"
#include "effects/player/registry.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

void checkNothingIsClipped(const EditorDriver& editor) {
    editor.press("Shift_L");
    for (const auto& [name, area] : editor.widgets()) CHECK_THAT(name, !mentions("Clipped: "));
}

TEST_CASE("at 1280x720 no control and no label is clipped") {
    const Folder folder;
    Scene scene = openBuiltInPreset("electro-cannon").scene;
    for (const Effect& effect : registeredEffects()) {
        scene.layers.push_back(makeLayer(effect, kDefaultCanvas));
        scene.layers.back().settings.enabled = false;
        scene.layers.back().id = "plain-" + effect.info.name;
    }
    folder.write("a.json", writePreset(scene));
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    for (const char* widget : {"Layer", "Filters", "Links", "Scene", "Curves", "Export…", "Web", "Gallery"}) {
        CAPTURE(widget);
        if (std::string_view(widget) == "Gallery") editor.press("Escape");
        editor.click(widget);
        checkNothingIsClipped(editor);
    }
    editor.press("Escape");
    // A search of one space opens every group.
    editor.click("Search values");
    editor.type(" ");
    editor.press("Return");
    for (const Effect& effect : registeredEffects()) {
        CAPTURE(effect.info.name);
        editor.press("ctrl+k");
        editor.type("select plain-" + effect.info.name);
        editor.press("Return");
        editor.find("layer plain-" + effect.info.name);
        checkNothingIsClipped(editor);
    }
}

TEST_CASE("a dialog opens in the frame in which a tooltip appears") {
    const Folder folder;
    const EditorDriver editor(folder, "thunder-strike");
    const glm::ivec2 hinted = editor.find("solo strike").min + 4;
    // Both events nearly always reach one frame, and the repeats make up for the rest.
    for (int i = 0; i < 5; ++i) {
        editor.pointAt({"Hint"});
        editor.xdotool({"key", "--delay", "0", "ctrl+o", "mousemove", std::to_string(hinted.x),
                        std::to_string(hinted.y)});
        editor.find("File name");
        editor.press("Escape");
        editor.waitUntilGone("File name");
    }
}

class AnyUser {
public:
    AnyUser(EditorDriver& editor, Random random) : editor_(editor), random_(random) {}

    void act() {
        // It stays out of the file browser, which could take it anywhere on the disk.
        if (editor_.lookUp("File name")) return editor_.press("Escape");
        constexpr auto kKeys = std::to_array(
            {"ctrl+z", "ctrl+z", "ctrl+shift+z", "ctrl+c", "ctrl+v", "ctrl+d", "ctrl+g", "ctrl+shift+g",
             "ctrl+a", "ctrl+l", "ctrl+Up",      "ctrl+k", "Delete", "Escape", "Escape", "Escape",
             "Escape", "Return", "F2",           "Down",   "Right",  "Home",   "b",      "n",
             "p",      "s"});
        const std::size_t kind = random_.index(20);
        if (editor_.lookUp("Typing") && kind < 10) {
            editor_.xdotool(
                {"type", std::to_array({"0", "17", "1e9", "a##%s%n", "ring", "0,5"})[random_.index(6)]});
            editor_.press("Return");
        } else if (kind < 4) {
            editor_.press(kKeys[random_.index(kKeys.size())]);
        } else if (kind == 4) {
            editor_.pointAt(anyPlace());
            editor_.xdotool({"click", random_.unit() < 0.5f ? "4" : "5"});
        } else {
            usePointer(kind);
        }
    }

private:
    glm::ivec2 anyPlace() {
        std::vector<std::pair<std::string, Rect>> all = editor_.widgets();
        // An open menu is mostly used, and not just closed.
        const auto inMenu = [](const auto& widget) { return widget.first == "In a popup"; };
        if (std::ranges::any_of(all, inMenu) && random_.unit() < 0.8f)
            std::erase_if(all, std::not_fn(inMenu));
        const Rect area = all[random_.index(all.size())].second;
        const glm::vec2 spot(random_.unit(), 0.2f + 0.6f * random_.unit());
        return glm::clamp(area.min + glm::ivec2(glm::vec2(area.size()) * spot), {2, 2}, {1277, 717});
    }

    void usePointer(std::size_t kind) {
        const char* button = kind == 5 ? "3" : "1";
        const glm::ivec2 from = anyPlace();
        const bool onQuit = !editor_.lookUp("Quit").value_or(Rect{}).within({from - 9, from + 9}).empty();
        if (onQuit) return editor_.press("Escape");
        editor_.pointAt(from);
        if (kind == 6 || kind == 7) editor_.xdotool({"keydown", kind == 6 ? "shift" : "ctrl"});
        editor_.xdotool({"mousedown", button});
        editor_.find("Held");
        if (kind >= 14 && !editor_.lookUp("Quit")) {
            const glm::vec2 near =
                glm::vec2(from) + 90.0f * glm::vec2(random_.signedUnit(), random_.signedUnit());
            editor_.pointAt(kind >= 18 ? anyPlace() : glm::clamp(glm::ivec2(near), {2, 2}, {1277, 717}));
        }
        editor_.xdotool({"mouseup", button, "keyup", "shift", "keyup", "ctrl"});
        editor_.waitUntilGone("Held");
    }

    EditorDriver& editor_;
    Random random_;
};

TEST_CASE("random actions never crash the editor, and leave a document that loads") {
    constexpr int kRound = 125;
    const char* asked = std::getenv("ARCLIGHT_ACTIONS");
    const int rounds = asked != nullptr ? std::stoi(asked) / kRound : 2;
    for (int round = 0; round < rounds; ++round) {
        CAPTURE(round);
        const Folder folder;
        const char* preset = std::to_array({"electro-cannon", "thunder-strike", "shock-grenade", "shader",
                                            "pixel-zap"})[static_cast<std::size_t>(round % 5)];
        EditorDriver editor(folder, preset);
        editor.click("Pause");
        AnyUser user(editor, Random(17).fork(round));
        for (int action = 0; action < kRound; ++action) {
            CAPTURE(action);
            user.act();
        }
        for (int i = 0; i < 4; ++i) editor.press("Escape");
        editor.press("ctrl+shift+s");
        editor.pointAt({"File name"});
        editor.type("end.json");
        editor.click("Save here");
        editor.waitUntilGone("Save here");
        CHECK_NOTHROW(Player(openPreset(folder / "end.json").scene, {}, Preparing::InBackground));
        editor.xdotool({"key", "ctrl+q"});
        CHECK(editor.process().wait().status == 0);
    }
}

}  // namespace
}  // namespace arclight::test
