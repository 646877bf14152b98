#!/usr/bin/env python3
"""prepare.py BUILD PROJECT writes the effects, sheets and expected results that the tests in Godot read."""

import json
import subprocess
import sys
from pathlib import Path

build, project = (Path(word).resolve() for word in sys.argv[1:])
effects, sheets, expected = (project / name for name in ("effects", "sheets", "expected"))
presets = Path(__file__).resolve().parents[2] / "assets/presets"


def arclight(*words):
    done = subprocess.run([build / "arclight", *map(str, words)], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)


def spell(name, preset):
    """It is played twice: as the artist left it, and with every input changed."""
    canvas = preset.get("canvas", [1280, 720])
    pivot = preset.get("export", {}).get("pivot") or [side / 2 for side in canvas]
    scale = 128 / max(*pivot, canvas[0] - pivot[0], canvas[1] - pivot[1])
    changed = {}
    for each in preset.get("inputs", []):
        value = each["value"]
        changed[each["name"]] = [1, 0.5, 0.25] if isinstance(value, str) else \
            [value[0] - 40, value[1] + 25] if isinstance(value, list) else 0.95
    arclight("pack", name, "-o", effects / f"{name}.arclight")
    for take, inputs in [(name, {})] + [(name + "-changed", changed)] * bool(changed):
        frames = round(preset["poster"] * 60)
        settings = [word for key, value in inputs.items() for word in (f"inputs.{key}", json.dumps(value))]
        subprocess.run([build / "godot_direct", name, expected / take, *map(str, [frames, scale, *pivot]), *settings],
                       check=True)
        yield {"take": take, "preset": name, "frames": frames, "scale": scale, "pivot": pivot, "inputs": inputs}


def pack(name, layers, **scene):
    source = expected / f"{name}.json"
    source.write_text(json.dumps({"version": 3, "canvas": [128, 128], "duration": 0.5, "layers": layers, **scene}))
    arclight("pack", source, "-o", effects / f"{name}.arclight")


for folder in (effects, sheets, expected):
    folder.mkdir(exist_ok=True)
(expected / ".gdignore").touch()
every = {file.stem: json.loads(file.read_text()) for file in sorted(presets.glob("*.json"))}
takes = [take for name, preset in every.items() if preset.get("category") == "Spells" for take in spell(name, preset)]
(expected / "takes.json").write_text(json.dumps(takes))
for name in ("text", "image", "welding-sparks"):
    arclight("pack", name, "-o", effects / f"{name}.arclight")

for name, color in (("red", "#f00"), ("green", "#0f0")):
    pack(name, [{"effect": "shape", "id": "disc",
                 "params": {"shape": "disc", "position": [64, 64], "radius": 12, "color": color, "intensity": 1},
                 "bind": {"position": {"input": "spot"}, "intensity": {"input": "power"}}}],
         inputs=[{"name": "spot", "value": [64, 64]}, {"name": "power", "value": 0.8, "min": 0, "max": 20}],
         skins={"turned": {"hue": 120}})
pack("bolt", [{"effect": "bolt", "id": "bolt",
               "params": {"from": [14, 64], "to": [114, 64], "sway": 0, "thickness": 3, "interval": 0.1, "life": 0.3},
               "bind": {"from": {"input": "from"}, "to": {"input": "to"}}}],
     inputs=[{"name": "from", "value": [14, 64]}, {"name": "to", "value": [114, 64]}])
pack("trail", [{"effect": "particles", "space": "world", "params": {
    "position": [64, 64], "count": 0, "rate": 60, "life": 2, "speed": 0, "gravity": [0, 0], "particle": "dot", "size": 8}}])

for alpha in ("opaque", "straight", "premultiplied"):
    options = ["--size", "128x128", "--fps", "10", "--duration", "0.8", "--alpha", alpha, "--edge-fade", "16"]
    arclight("render", "thunder-strike", *options, "--sheet", "--trim", "--page-size", "300", "--godot", "4",
             "-o", sheets / f"{alpha}.png")
    arclight("render", "thunder-strike", *options, "--no-sheet", "-o", expected / f"{alpha}-%d.png")
