"""Measures the bolt at a preset's poster, 720 px high. docs/realism.md gives the method and the aims."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

ARCLIGHT = Path(__file__).parents[2] / "build/arclight"
HEIGHT = 720
AIMS = {"exponent": (-0.75, -0.5), "halo": (4, np.inf), "saturation": (0.3, np.inf), "blue/red": (0, 1.3),
        "tip/root": (0.14, 0.48), "long": (5, 20), "fork": (30, 45)}


def resampled(points: Floats) -> Floats:
    """With a point on every pixel of its length."""
    distances = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    wanted = np.arange(0, distances[-1])
    return np.stack([np.interp(wanted, distances, points[:, axis]) for axis in (0, 1)], axis=1)


class Picture:
    def __init__(self, path: str) -> None:
        self.stored = np.asarray(Image.open(path).convert("RGB")) / 255
        self.linear = np.where(self.stored > 0.04045, ((self.stored + 0.055) / 1.055) ** 2.4, self.stored / 12.92)
        self.luminance = self.linear @ [0.2126, 0.7152, 0.0722]

    def holds(self, points: Floats) -> NDArray[np.bool_]:
        return ((points >= 0) & (points < self.luminance.shape[::-1])).all(axis=1)

    def at(self, values: Floats, points: Floats) -> Floats:
        x, y = np.clip(points, 0, np.array(self.luminance.shape[::-1]) - 1).astype(int).T
        return values[y, x]

    def distances_to(self, line: Floats) -> Floats:
        y, x = np.indices(self.luminance.shape, dtype=np.float32) + 0.5
        nearest = np.full(self.luminance.shape, np.inf, dtype=np.float32)
        for point in line[::2].astype(np.float32):
            np.minimum(nearest, (x - point[0]) ** 2 + (y - point[1]) ** 2, out=nearest)
        return np.sqrt(nearest)

    def darker_side(self, line: Floats, distance: float) -> Floats:
        index = np.arange(len(line))
        along = line[np.minimum(index + 20, len(line) - 1)] - line[np.maximum(index - 20, 0)]
        aside = along[:, ::-1] * [-1, 1] / np.linalg.norm(along, axis=1, keepdims=True) * distance
        return np.minimum(self.at(self.luminance, line + aside), self.at(self.luminance, line - aside))


def measure_glow(picture: Picture, trunk: Floats) -> dict[str, float]:
    distances = picture.distances_to(trunk)

    def ring(values: Floats, distance: float) -> Floats:
        return np.median(values[np.abs(distances - distance) < 0.5], axis=0)

    def saturation(distance: float) -> float:
        color = ring(picture.stored, distance)
        return 1 - color.min() / color.max()

    near, far, floor = (ring(picture.luminance, distance) for distance in (8, 32, 192))
    halo = picture.darker_side(trunk, 20)[picture.holds(trunk)]
    return {"exponent": np.log((far - floor) / (near - floor)) / np.log(4),
            "halo": np.percentile(halo, 90) / np.percentile(halo, 10), "saturation": saturation(128) - saturation(6)}


def fork_angle(branch: Floats, earlier: list[Floats]) -> float:
    """Between the first 40 px of a branch, and the next 40 of the line that it leaves."""
    parent = min(earlier, key=lambda line: np.linalg.norm(line - branch[0], axis=1).min())
    root = min(np.linalg.norm(parent - branch[0], axis=1).argmin(), len(parent) - 2)
    ways = [line[:41][-1] - line[0] for line in (branch, parent[root:])]
    return np.degrees(np.arccos(np.clip(ways[0] @ ways[1] / np.linalg.norm(ways, axis=1).prod(), -1, 1)))


def measure_branches(picture: Picture, lines: list[Floats]) -> dict[str, float]:
    long = [line for line in lines[1:] if len(line) > HEIGHT / 10]
    colors = np.concatenate([picture.at(picture.linear, line[len(line) // 2:]) for line in long])
    tapers = []
    for line in long:
        own = (picture.at(picture.luminance, line) - picture.darker_side(line, 5))[picture.holds(line)]
        fifth = len(own) // 5
        if fifth > 0 and own[:fifth].mean() > 0:
            tapers.append(own[-fifth:].mean() / own[:fifth].mean())
    return {"blue/red": np.median(colors[:, 2] / np.maximum(colors[:, 0], 1e-4)), "tip/root": np.median(tapers), "long": len(long),
            "fork": np.median([fork_angle(lines[i], lines[:i]) for i in range(1, len(lines))])}


def measure(preset: str, seed: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_call([ARCLIGHT, "pack", preset, "--seed", str(seed), "-o", f"{folder}/a.json"])
        scene = json.loads(Path(folder, "a.json").read_text("utf-8"))
        width, height = scene.get("canvas", (1280, 720))  # A file leaves out what is at its default.
        scale = HEIGHT / height
        subprocess.check_call([ARCLIGHT, "render", f"{folder}/a.json", "--size", f"{round(width * scale)}x{HEIGHT}",
                               "-o", f"{folder}/a.png"], stderr=subprocess.DEVNULL)
        geometry = json.loads(subprocess.check_output([ARCLIGHT, "geometry", f"{folder}/a.json", "--time", str(scene["poster"])]))
        picture = Picture(f"{folder}/a.png")
    lines = [resampled(np.array(line["points"]) * scale) for layer in geometry["layers"] for line in layer["polylines"]]
    lines = [line for line in lines if len(line) > 2]
    return measure_glow(picture, lines[0]) | measure_branches(picture, lines)


def main() -> int:
    preset = sys.argv[1] if len(sys.argv) > 1 else "night-strike"
    print(f"{'seed':>5}" + "".join(f"{name:>12}" for name in AIMS))
    misses = 0
    for seed in map(int, sys.argv[2:]) if len(sys.argv) > 2 else range(1, 11):
        found = measure(preset, seed)
        missed = {name for name, (low, high) in AIMS.items() if not low <= found[name] <= high}
        misses += len(missed)
        print(f"{seed:>5}" + "".join(f"{found[name]:>11.2f}{'!' if name in missed else ' '}" for name in AIMS))
    print(f"{misses} aims missed")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
