#include "effects/scene/export_settings.hpp"

namespace arclight {
namespace {

using E = ExportSettings;

Params<E> timeParams() noexcept {
    const auto seed = params(
        integer("seed", &E::Seed::seed, "Picks the random shapes").range(0, UINT32_MAX).slider(0, 999));
    return group(
        "Time",
        number("time", &E::time, "The moment of a still, or the start of an animation")
            .label("Start time")
            .unit("s")
            .range(0, limits::kSeconds)
            .slider(0, 10),
        number("fps", &E::fps, "Frames a second; 24000/1001 is a valid rate")
            .label("Frame rate")
            .range(0.01, 1000)
            .slider(6, 60),
        toggle("loop", &E::loop, "Makes the animation seamless"),
        toggle("play_once", &E::playOnce, "Stops it after its duration, and runs until everything has faded"),
        toggle("repeat", &E::repeat, "A GIF starts again at its end").label("Repeat a GIF"),
        number("preroll", &E::preroll, "Starts the strikes this much earlier, so that trails have built up")
            .label("Pre-roll")
            .unit("s")
            .range(0, 600)
            .slider(0, 5),
        number("motion_blur", &E::motionBlur, "Smears each frame over this part of a frame's time")
            .range(0, 1),
        integer("motion_samples", &E::motionSamples, "How many moments are drawn for a blurred frame")
            .label("Blur samples")
            .unless("motion_blur", 0.0)
            .range(2, 256)
            .slider(4, 128),
        number("long_exposure", &E::longExposure,
               "Each frame keeps the brightest light of this long after it, to gather several strikes")
            .unit("s")
            .range(0, 60)
            .slider(0, 10),
        list("seeds", &E::seeds, seed, "Exports once for each of these seeds, as in 1,2,7").range(0, 1000));
}

Params<E> pictureParams() noexcept {
    return group(
        "Picture",
        extent("size", &E::size, "Pixels for the whole canvas; by default its own size")
            .range(0, limits::kCanvasSide),
        choice("alpha", &E::alpha, {"opaque", "straight", "premultiplied"},
               "On black, or with alpha derived from the light"),
        integer("supersample", &E::supersample, "Renders this many times as large each way, and averages")
            .range(1, 8),
        extent("crop", &E::crop, "Keeps a part of this size, in canvas pixels").range(0, limits::kCanvasSide),
        extent("crop_at", &E::cropAt, "The top left corner of the part that a crop keeps")
            .range(0, limits::kCanvasSide),
        toggle("fit", &E::fit, "Crops to what any frame shows").label("Fit to content"),
        number("edge_fade", &E::edgeFade,
               "Fades each frame to nothing over this many canvas pixels at its edges")
            .unit("px")
            .range(0, limits::kCanvasSide)
            .slider(0, 256),
        choice("edge_shape", &E::edgeShape, {"box", "round"},
               "Fades towards the frame's sides, or towards the ellipse inside them")
            .unless("edge_fade", 0.0),
        choice("tile", &E::tile, {"none", "x"},
               "What leaves by one side comes back in at the other, glow and bloom too"));
}

Params<E> sheetParams() noexcept {
    return group(
        kSheetGroup, toggle("sheet", &E::sheet, "Packs the frames into a PNG, with a JSON file beside it"),
        integer("columns", &E::columns, "Makes one even grid with no padding, for a flipbook; 0 packs freely")
            .range(0, limits::kImageSide)
            .slider(0, 16),
        point("pivot", &E::pivot, "The point of the canvas that an engine places and turns the effect by"),
        integer("padding", &E::padding, "Repeats each cell's edge outwards, against bleeding")
            .when("columns", {Value(std::int64_t{0})})
            .unit("px")
            .range(0, 64)
            .slider(0, 8),
        toggle("trim", &E::trim, "Leaves out each frame's empty border")
            .when("columns", {Value(std::int64_t{0})}),
        toggle("power_of_two", &E::powerOfTwo, "Rounds each page's sides up to powers of two")
            .when("columns", {Value(std::int64_t{0})}),
        integer("page_size", &E::pageSize, "The longest side of a page")
            .when("columns", {Value(std::int64_t{0})})
            .unit("px")
            .range(16, limits::kCanvasSide)
            .slider(256, 8192),
        choice("godot", &E::godot, {"none", "3", "4"},
               "Also writes SpriteFrames for this version of Godot, and for 4 a scene that plays them"));
}

Params<E> pixelArtParams() noexcept {
    return group(
        kPixelArtGroup,
        integer("pixel_size", &E::pixelSize, "Output pixels across each block").range(1, 256).slider(1, 16),
        toggle("hard_edges", &E::hardEdges, "Makes every pixel solid or empty"),
        number("alpha_cutoff", &E::alphaCutoff, "Empties fainter pixels; with hard edges 0 means 0.25")
            .range(0, 1),
        toggle("pattern_dither", &E::patternDither,
               "Mixes palette colours, and frays the cut-off, in a fixed pattern"),
        toggle("pixel_cleanup", &E::pixelCleanup,
               "Gives hard edges with no specks, and keeps thin strokes unbroken")
            .label("Clean up"),
        color("pixel_outline", &E::pixelOutline, "Cleans up, and adds a one-pixel outline in this colour")
            .label("Outline"),
        file("palette_image", &E::paletteImage, FileType::Palette,
             "A .gpl or .hex file, or a picture, whose colours join the palette")
            .label("Palette file"),
        list("palette", &E::palette, params(color("color", &E::Swatch::color, "A colour to use")),
             "The only colours to use, as in #000,#48f,#fff")
            .range(0, kMostPaletteColors));
}

}  // namespace

const ParamTable<ExportSettings>& exportTable() noexcept {
    static const ParamTable<E> table(params(timeParams(), pictureParams(), sheetParams(), pixelArtParams()));
    return table;
}

}  // namespace arclight
