"""Draw Arclight's built-in art: the PNG files named in PICTURES.

Regenerate from the repository root, on Debian 12:

    sudo apt-get install python3-cairo python3-numpy python3-pil
    /usr/bin/python3 assets/art/generate.py                   # everything
    /usr/bin/python3 assets/art/generate.py emblem globe      # only these

Everything is seeded, so the same packages give the same files. Alpha is straight.

Sky, hills and village make the night scene, at 1920x1080. Clouds and hamlet make the storm scene:
the hamlet is 1920x1080, and the clouds, occluders and normal maps share its framing at half the size.
Normal maps follow OpenGL: red is right and green is up. Hills, village, clouds and hamlet are painted
at daylight brightness; the program darkens them. Menu, coil, emblem, globe and knight are shown as painted.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from PIL import Image

import hamlet
from clouds import paint_cloud_normals, paint_clouds
from coil import paint_coil
from emblem import paint_emblem
from globe import paint_globe
from hills import paint_hills
from knight import paint_knight
from menu import paint_menu
from palette import to_palette
from sky import MOON, paint_sky
from village import LANTERNS, SPIRE_TIP, paint_village

PICTURES: dict[str, Callable[[], Image.Image]] = {
    "sky": paint_sky, "hills": paint_hills, "village": paint_village, "menu": paint_menu, "coil": paint_coil,
    "clouds": paint_clouds, "clouds-normals": paint_cloud_normals, "hamlet": hamlet.paint_hamlet,
    "hamlet-occluders": hamlet.paint_hamlet_occluders, "hamlet-normals": hamlet.paint_hamlet_normals,
    "emblem": paint_emblem, "globe": paint_globe, "knight": paint_knight}
# The others would band with a palette, or are small enough without.
PALETTED = {"hills", "village", "hamlet", "hamlet-occluders", "emblem", "knight"}
LANDMARKS = {"sky": f"moon {MOON}", "village": f"lanterns {LANTERNS}, spire tip {SPIRE_TIP}",
             "hamlet": f"flames {hamlet.FLAMES}, spire tip {hamlet.SPIRE_TIP}"}


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw Arclight's built-in art.")
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of {', '.join(PICTURES)}")
    names = parser.parse_args().names or list(PICTURES)
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"no picture called {', '.join(unknown)}")
    for name in names:
        path = Path(__file__).with_name(f"{name}.png")
        picture = PICTURES[name]()
        if name in PALETTED:
            picture = to_palette(picture)
        # The build embeds every PNG here, and must never find half of one.
        draft = path.with_suffix(".part")
        picture.save(draft, "PNG", optimize=True)
        draft.replace(path)
        print(f"{path.name}: {path.stat().st_size} bytes")
        if name in LANDMARKS:
            print(f"  {LANDMARKS[name]}")


if __name__ == "__main__":
    main()
