#!/usr/bin/python3
"""Fail unless the demo's frames show both its chain lightning and its charge weapon, which nothing else is coloured as."""

import sys

import numpy as np
from PIL import Image

violet, green = [], []
for name in sys.argv[1:]:
    r, g, b = np.asarray(Image.open(name).convert("RGB"), int).transpose(2, 0, 1)
    violet.append(((b > 200) & (r > g + 5) & (b > r + 30)).sum())
    green.append(((g > 180) & (g > r + 60) & (g > b + 20)).sum())
print(f"From {min(violet)} to {max(violet)} violet pixels, and from {min(green)} to {max(green)} green ones")
assert max(violet) > min(violet) + 300 and max(green) > min(green) + 300
