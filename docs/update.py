#!/usr/bin/env python3
"""Rewrite the parameter tables in effects.md from the declarations. With --pictures, also render the
manual's pictures. Run it after ./run has built the program; the pictures need ffmpeg."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent
ARCLIGHT = DOCS.parent / "build" / "arclight"
TABLE = re.compile(r"### Parameters of (.+)\n\n(?:(?:\|.*\n)+\n?)?(?:It has the \[shared.*\n\n?)?")

# Each of these presets is pictured at its poster.
PICTURES = ["bolt", "branch", "text", "moving", "smooth", "arc", "flare", "discharge", "path", "lantern", "image",
            "particles", "ribbon", "shape", "shader", "lens", "sky", "night-strike", "distant-storm", "thunderstorm"]
GALLERY = ["charged-emblem", "plasma-globe", "anamorphic", "tesla-coil", "title-card", "sunrise"]


def update_tables() -> None:
    listing = subprocess.check_output([ARCLIGHT, "effects", "--markdown"], encoding="utf-8")
    tables = {match[1]: match[0] for match in TABLE.finditer(listing)}
    page = DOCS / "effects.md"
    page.write_text(TABLE.sub(lambda old: tables[old[1]], page.read_text("utf-8")), "utf-8")


def join_tiles(folder: str, tiles: str, name: str) -> None:
    subprocess.check_call(["ffmpeg", "-v", "error", "-y", "-i", f"{folder}/%d.png", "-vf", f"tile={tiles}",
                           "-pix_fmt", "yuvj444p", "-q:v", "2", DOCS / "images" / f"{name}.jpg"])


def picture(name: str, presets: list[str], size: str, tiles: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for index, preset in enumerate(presets):
            subprocess.check_call([ARCLIGHT, "render", preset, "--size", size, "-o", f"{folder}/{index}.png"])
        join_tiles(folder, tiles, name)


def slider_sheet() -> None:
    """One natural bolt over both sliders' whole ranges: sway grows downwards, and jaggedness to the right."""
    cells = [(sway, jaggedness) for sway in (10, 65, 125, 180, 240) for jaggedness in (0, 0.25, 0.5, 0.75, 1)]
    with tempfile.TemporaryDirectory() as folder:
        for index, (sway, jaggedness) in enumerate(cells):
            subprocess.check_call([ARCLIGHT, "render", "sandbox", "--size", "400x225", "-o", f"{folder}/{index}.png",
                                   "--set", f"layers.bolt.params.sway={sway}",
                                   "--set", f"layers.bolt.params.jaggedness={jaggedness}"])
        join_tiles(folder, "5x5", "sliders")


def film_strip(preset: str, times: list[float]) -> None:
    """The same moments over a dark, a mid-grey and a bright backdrop."""
    with tempfile.TemporaryDirectory() as folder:
        for index, time in enumerate(times):
            subprocess.check_call([ARCLIGHT, "render", preset, "--time", str(time), "--size", "240x240", "--alpha", "straight",
                                   "--edge-fade", "16", "-o", f"{folder}/{index}.png"])
        rows = "".join(f"color={color}:{240 * len(times)}x240[b{i}];[b{i}][s{i}]overlay=format=rgb[r{i}];"
                       for i, color in enumerate(["0x0a0a10", "0x6e7074", "0xe2e4dc"]))
        subprocess.check_call(["ffmpeg", "-v", "error", "-y", "-i", f"{folder}/%d.png", "-filter_complex",
                               f"tile={len(times)}x1,split=3[s0][s1][s2];{rows}[r0][r1][r2]vstack=3", "-frames:v", "1",
                               "-pix_fmt", "yuvj444p", "-q:v", "3", DOCS / "images" / f"{preset}.jpg"])


def animation(name: str, presets: list[str], size: str, *options: str) -> None:
    """The presets side by side."""
    with tempfile.TemporaryDirectory() as folder:
        inputs: list[str] = []
        for preset in presets:
            frames = f"{folder}/{preset}-%d.png"
            subprocess.check_call([ARCLIGHT, "render", preset, "--size", size, "--fps", "20", *options, "-o", frames])
            inputs += ["-r", "20", "-i", frames]
        row = ["-filter_complex", f"hstack={len(presets)}"] if len(presets) > 1 else []
        subprocess.check_call(["ffmpeg", "-v", "error", "-y", *inputs, *row, "-c:v", "libwebp",
                               "-quality", "78", "-loop", "0", DOCS / "images" / f"{name}.webp"])


if __name__ == "__main__":
    update_tables()
    if "--pictures" in sys.argv:
        for effect in PICTURES:
            picture(effect, [effect], "1280x720" if effect in ("night-strike", "distant-storm") else "640x360", "1x1")
        picture("gallery", GALLERY, "640x360", "3x2")
        picture("storms", ["distant-storm", "anvil-crawler", "close-strike"], "640x360", "3x1")
        slider_sheet()
        film_strip("thunder-strike", [0.25, 0.42, 0.52, 0.7, 1.0])
        animation("thunderstorm", ["thunderstorm"], "960x540")
        animation("spells", ["thunder-strike", "shield", "charge-orb", "fire-wheel"], "240x240",
                  "--duration", "2", "--loop", "--supersample", "2", "--edge-fade", "16")
        animation("combat", ["sword-slash", "homing-spark"], "400x240", "--duration", "1.4", "--supersample", "2")
        animation("scenes", ["charged-emblem", "anamorphic"], "480x270", "--loop")
