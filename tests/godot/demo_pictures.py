#!/usr/bin/python3
"""Fail unless the demo's frames show both its chain lightning and its charge weapon, which nothing else is coloured as."""

import sys

import numpy as np
from PIL import Image

violet = green = 0
for name in sys.argv[1:]:
    r, g, b = np.asarray(Image.open(name).convert("RGB"), int).transpose(2, 0, 1)
    violet = max(violet, ((b > 200) & (r > g + 5) & (b > r + 30)).sum())
    green = max(green, ((g > 180) & (g > r + 60) & (g > b + 20)).sum())
print(f"At most {violet} violet pixels, and {green} green ones")
assert violet > 100 and green > 300
