"""Paint the knight: a walk cycle of 24 frames, in a grid of 6 by 4."""

import math
from dataclasses import dataclass

import cairo
from PIL import Image

from paint import Colour, mix, rgb

FRAME = (176, 240)
GRID = (6, 4)
GROUND = 232.0
THIGH = 47.0
SHIN = 47.0

Point = tuple[float, float]

INK = rgb(0x0D0E1A)
STEEL = rgb(0x66708F)
MAIL = rgb(0x2E3350)
CLOTH = rgb(0x7C1F33)
GOLD = rgb(0xC79A45)


@dataclass
class Pen:
    """Fills outlined shapes, each lit from the front and above."""

    context: cairo.Context

    def finish(self, colour: Colour) -> None:
        context = self.context
        left, top, right, bottom = context.fill_extents()
        context.set_source_rgb(*INK)
        context.set_line_width(2.6)
        context.set_line_join(cairo.LINE_JOIN_ROUND)
        context.stroke_preserve()
        shade = cairo.LinearGradient(right, top + 0.25 * (bottom - top), left, top + 0.6 * (bottom - top))
        for place, amount in ((0, 1.5), (0.28, 1.3), (0.32, 1.0), (0.66, 0.9), (0.7, 0.62), (1, 0.55)):
            shade.add_color_stop_rgb(place, *lit(colour, amount))
        context.set_source(shade)
        context.fill()

    def plate(self, origin: Point, corners: list[Point], colour: Colour, turn: float = 0) -> None:
        """A shape whose corners are given from `origin`, and are rounded a little."""
        points = [along(along(origin, turn + math.pi / 2, x), turn, y) for x, y in corners]
        for before, corner, after in zip(points[-1:] + points, points, points[1:] + points):
            self.context.line_to(*between(corner, before, 0.25))
            self.context.curve_to(*corner, *corner, *between(corner, after, 0.25))
        self.context.close_path()
        self.finish(colour)

    def limb(self, start: Point, end: Point, radii: Point, colour: Colour) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        self.context.arc(*start, radii[0], angle + math.pi / 2, angle - math.pi / 2)
        self.context.arc(*end, radii[1], angle - math.pi / 2, angle + math.pi / 2)
        self.context.close_path()
        self.finish(colour)


def lit(colour: Colour, light: float) -> Colour:
    """A light of 1 leaves it as it is. Less goes towards the ink, and more towards a cold white."""
    return mix(INK, colour, light) if light < 1 else mix(colour, rgb(0xE8F0FF), 0.6 * (light - 1))


def along(start: Point, angle: float, length: float) -> Point:
    """An angle of 0 is straight down, and a positive one leans forwards."""
    return start[0] + length * math.sin(angle), start[1] + length * math.cos(angle)


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def paint_leg(pen: Pen, hip: Point, phase: float, light: float) -> None:
    """The foot slides back along the ground for a little over half of the cycle, and then swings forwards."""
    stance = 0.56
    swing = max(phase - stance, 0) / (1 - stance)
    forward = 1 - 2 * phase / stance if phase < stance else -math.cos(math.pi * swing)
    heel = math.sin(math.pi * min(max(phase - 0.38, 0) / 0.55, 1)) ** 2
    ankle = (hip[0] + 31 * forward - 1, GROUND - 9 - 15 * heel)
    bend = math.acos(min(math.dist(hip, ankle) / (THIGH + SHIN), 1))
    knee = along(hip, math.atan2(ankle[0] - hip[0], ankle[1] - hip[1]) + bend, THIGH)
    pen.limb(hip, knee, (12, 8.5), lit(MAIL, light))
    pen.plate(ankle, [(-8, -6), (6, -6), (21, 5), (21, 9), (-9, 9)], lit(STEEL, 0.8 * light), -0.75 * heel)
    pen.limb(knee, ankle, (9, 6), lit(STEEL, light))
    pen.plate(knee, [(-4, -8), (8, -10), (13, 0), (7, 10), (-3, 7)], lit(STEEL, 1.15 * light))


def paint_arm(pen: Pen, shoulder: Point, swing: float, light: float) -> None:
    elbow = along(shoulder, 0.5 * swing - 0.12, 31)
    hand = along(elbow, 0.62 * swing + 0.55, 29)
    pen.limb(shoulder, elbow, (8.5, 6.5), lit(MAIL, light))
    pen.limb(elbow, hand, (7.5, 5.5), lit(STEEL, light))
    pen.limb(hand, along(hand, 0.62 * swing + 0.55, 4), (7, 7), lit(MAIL, 1.2 * light))
    pen.plate(shoulder, [(-17, -12), (2, -15), (14, -4), (13, 13), (-13, 12)], lit(STEEL, 1.1 * light), 0.2 * swing)


def paint_cloth(pen: Pen, root: Point, size: Point, lean: float, turn: float) -> None:
    """A cape or a plume, down which a wave runs twice in each cycle."""
    length, width = size
    spine = [root]
    for i in range(6):
        spine.append(along(spine[-1], lean + 0.045 * i * math.sin(2 * turn - 0.9 * i), length / 6))
    back = [(x - width * i / 6 * 0.5, y - width * i / 6 * 0.15) for i, (x, y) in enumerate(spine)]
    front = [(x + 8 + width * i / 6 * 0.5, y + width * i / 6 * 0.2) for i, (x, y) in enumerate(spine)]
    pen.plate((0, 0), back + [between(spine[-1], spine[-2], 0.6)] + front[::-1], CLOTH)


def paint_frame(pen: Pen, phase: float) -> None:
    turn = 2 * math.pi * phase
    hip = (FRAME[0] / 2 + 10, GROUND - 97 + 3 * math.cos(2 * turn))
    neck = (hip[0] + 6, hip[1] - 66)
    shoulder = (neck[0] - 4, neck[1] + 12)
    swing = math.cos(turn)
    paint_cloth(pen, (neck[0] - 13, neck[1] + 2), (124, 46), -0.33, turn)
    paint_arm(pen, (shoulder[0] + 5, shoulder[1]), swing, 0.62)
    paint_leg(pen, hip, (phase + 0.5) % 1, 0.62)
    paint_leg(pen, hip, phase, 1)
    pen.plate(hip, [(-14, -14), (15, -14), (19 + 3 * swing, 24), (3, 33), (-18, 21)], CLOTH)
    pen.plate(neck, [(-17, 0), (9, -1), (23, 20), (11, 54), (-18, 54), (-22, 22)], STEEL)
    pen.plate(hip, [(-15, -17), (18, -17), (18, -9), (-15, -9)], GOLD)
    paint_cloth(pen, (neck[0] - 7, neck[1] - 38), (40, 10), -1.15, turn - 1)
    pen.plate(neck, [(-13, 2), (-15, -24), (-3, -39), (14, -32), (21, -12), (14, 4)], lit(STEEL, 1.1))
    pen.plate(neck, [(3, -21), (18, -21), (19, -18), (5, -17)], rgb(0xB8E8FF))
    paint_arm(pen, shoulder, -swing, 1)


def paint_knight() -> Image.Image:
    count = GRID[0] * GRID[1]
    size = (FRAME[0] * GRID[0], FRAME[1] * GRID[1])
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, *size)
    for index in range(count):
        context = cairo.Context(surface)
        context.translate(index % GRID[0] * FRAME[0], index // GRID[0] * FRAME[1])
        paint_frame(Pen(context), index / count)
    return Image.frombuffer("RGBA", size, bytes(surface.get_data()), "raw", "BGRa", surface.get_stride(), 1)
