#!/usr/bin/python3
"""With `disc`, draw the picture that compare.c loads. With `courtyard`, check that example's pictures."""

import sys

import numpy as np
from PIL import Image, ImageDraw

# At the time of the pictures, these columns hold the bolt and its ring, and the bolt lands on this row.
BOLT_COLUMNS = slice(520, 880)
FOOT_ROW = 515


def disc() -> None:
    picture = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(picture).ellipse((8, 8, 56, 56), fill="white")
    picture.save("picture.png")


def white_rows(name: str) -> np.ndarray:
    pixels = np.asarray(Image.open(name).convert("RGB"))[:, BOLT_COLUMNS]
    return np.flatnonzero((pixels.min(axis=2) > 170).any(axis=1))


def courtyard() -> None:
    walled, bare = white_rows("courtyard.bmp"), white_rows("open_courtyard.bmp")
    gap, bare_gap = np.diff(walled).max() - 1, np.diff(bare).max() - 1
    print(f"The bolt has a gap of {gap} rows behind the wall, and of {bare_gap} without it")
    assert gap > 60 and bare_gap < 5, "the wall must hide the middle of the bolt"
    assert walled[0] == bare[0] and walled[-1] == bare[-1], "the wall must hide neither end"
    # The floor would hide the near half of a ring that stood upright.
    assert walled[-1] > FOOT_ROW + 40, "the ring must lie on the floor"


{"disc": disc, "courtyard": courtyard}[sys.argv[1]]()
