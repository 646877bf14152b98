#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

TEST_CASE("check names each layer that a mesh leaves out, however brief") {
    const Folder folder;
    folder.write("a.json",
                 R"({"canvas": [64, 36], "duration": 4, "filters": ["builtin:filters/blur.fs"], "layers": [
        {"effect": "sky", "id": "clouds"},
        {"effect": "lantern", "id": "level"},
        {"effect": "image", "id": "shade", "params": {"file": "builtin:art/emblem.png", "mode": "multiply"}},
        {"effect": "shader", "id": "blink", "start": 0.02, "end": 0.04, "params": {"file": "builtin:shaders/portal.fs"}},
        {"effect": "shader", "id": "off", "enabled": false, "params": {"file": "builtin:shaders/portal.fs"}},
        {"effect": "shape", "id": "soft", "filters": ["builtin:filters/blur.fs"]},
        {"effect": "bolt", "id": "zap", "mask": {"layer": "plain"}},
        {"effect": "shape", "id": "lit", "mask": {"layer": "zap"}},
        {"effect": "group", "id": "both", "isolate": true, "opacity": 0.5},
        {"effect": "shape", "id": "plain"}]})");
    CHECK_THAT(arclight({"check", "a.json"}, folder).out,
               mentions("own renderer:\n  the scene: its filters\n  clouds: its sky\n"
                        "  level: all but the ambient light on its pictures\n"
                        "  shade: its picture, as a mesh cannot blend in that mode\n  blink: its shader\n"
                        "  soft: its filters\n  lit: its mask, which is more than shapes and pictures\n"
                        "  both: its isolation, so each layer in it fades by itself\nCost"));
    CHECK_THAT(arclight({"check", "toon-zap"}, folder).out, mentions("As a mesh: whole\n"));
}

}  // namespace
}  // namespace arclight::test
