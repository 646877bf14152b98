#pragma once

namespace arclight::svg {

/// Where the library that draws SVG differs from a browser.
struct Quirks {
    /// It takes the outermost element's transform in the units of the viewBox, and not in pixels.
    bool transformsInViewBox = false;
    /// It silently drops a PNG that has a large chunk or a wrong checksum.
    bool dropsOddPngs = false;
};

/// Those of this build's library.
Quirks libraryQuirks();

}  // namespace arclight::svg
