#include "effects/kit/glyphs/color_layers.hpp"

#include <cmath>
#include <numbers>

#include <glm/mat2x2.hpp>

#include "gfx/base/error.hpp"
#include "gfx/image/byte_reader.hpp"

namespace arclight {
namespace {

/// Each that moves what it paints is followed by a twin that can vary, and that starts in the same way.
enum PaintFormat : std::uint32_t {
    Layers = 1,
    FilledGlyph = 10,
    OtherGlyph = 11,
    Affine = 12,
    Translate = 14,
    Scale = 16,
    UniformScale = 20,
    Rotate = 24,
    Skew = 28,
    Composite = 32
};

/// Of a paint from Affine up to Composite.
glm::dmat3 transformOf(const ByteReader& paint) {
    const auto whole = [&](std::uint64_t i) -> double {
        return static_cast<std::int16_t>(paint.number(4 + 2 * i, 2));
    };
    const auto part = [&](std::uint64_t i) { return whole(i) / 16384; };
    const auto angle = [&](std::uint64_t i) { return part(i) * std::numbers::pi; };
    const auto fixed = [&](std::uint64_t i) {
        return static_cast<std::int32_t>(paint.number(paint.number(4, 3) + 4 * i)) / 65536.0;
    };
    const std::uint32_t format = paint.number(0, 1);
    if (format < Translate)
        return {fixed(0), fixed(1), 0.0, fixed(2), fixed(3), 0.0, fixed(4), fixed(5), 1.0};
    if (format < Scale) return {1.0, 0.0, 0.0, 0.0, 1.0, 0.0, whole(0), whole(1), 1.0};

    // The rest come in fours, of which the last two have a centre after their one or two numbers.
    glm::dmat2 linear(part(0));
    if (format < UniformScale) linear[1][1] = part(1);
    if (format >= Rotate)
        linear = {std::cos(angle(0)), std::sin(angle(0)), -std::sin(angle(0)), std::cos(angle(0))};
    if (format >= Skew) linear = {1.0, std::tan(angle(1)), -std::tan(angle(0)), 1.0};
    const std::uint64_t count = format < UniformScale || format >= Skew ? 2 : 1;
    const glm::dvec2 centre = format % 4 >= 2 ? glm::dvec2(whole(count), whole(count + 1)) : glm::dvec2(0);
    return {glm::dvec3(linear[0], 0), glm::dvec3(linear[1], 0), glm::dvec3(centre - linear * centre, 1)};
}

/// In a list of six bytes for each glyph, what follows this one's number. Empty if it is not there.
ByteReader recordOf(const ByteReader& records, std::uint64_t count, unsigned glyph) {
    for (std::uint64_t i = 0; i < std::min<std::uint64_t>(count, records.bytes.size() / 6); ++i) {
        if (records.number(6 * i, 2) == glyph) return {records.part(6 * i + 2, 4)};
    }
    return {};
}

/// Follows version 1's graph of paints down to the outlines that they fill.
class PaintWalker {
public:
    explicit PaintWalker(const ByteReader& table)
        : glyphs_{table.part(table.number(14))}, paints_{table.part(table.number(18))} {}

    void addGlyph(unsigned glyph, const glm::dmat3& transform, int depth) {
        const ByteReader record = recordOf({glyphs_.part(4)}, glyphs_.number(0), glyph);
        if (!record.bytes.empty()) add({glyphs_.part(record.number(0))}, transform, depth + 1);
    }

    std::vector<ColorLayer> layers;

private:
    void add(const ByteReader& paint, const glm::dmat3& transform, int depth) {
        constexpr int kDeepest = 64;
        if (depth > kDeepest || --stepsLeft_ < 0 || paint.bytes.empty())
            throw InputError("its colour layers are damaged");
        const auto childAt = [&](std::uint64_t place) {
            return ByteReader{paint.part(paint.number(place, 3))};
        };
        const std::uint32_t format = paint.number(0, 1);
        for (std::uint64_t i = 0; format == Layers && i < paint.number(1, 1); ++i)
            add({paints_.part(paints_.number(4 + 4 * (paint.number(2) + i)))}, transform, depth + 1);
        if (format == FilledGlyph) layers.push_back({paint.number(4, 2), transform});
        if (format == OtherGlyph) addGlyph(paint.number(1, 2), transform, depth);
        if (format >= Affine && format < Composite)
            add(childAt(1), transform * transformOf(paint), depth + 1);
        // Fonts use that to shade or fade what is there, so the shape is both together.
        if (format == Composite) {
            for (const ByteReader& child : {childAt(1), childAt(5)}) add(child, transform, depth + 1);
        }
    }

    ByteReader glyphs_;
    ByteReader paints_;
    int stepsLeft_ = 20'000;
};

}  // namespace

std::vector<ColorLayer> colorLayersOf(std::string_view table, unsigned glyph) {
    const ByteReader header{table};
    if (header.number(0, 2) > 0 && header.number(14) != 0) {
        PaintWalker walker(header);
        walker.addGlyph(glyph, glm::dmat3(1), 0);
        if (!walker.layers.empty()) return walker.layers;
    }
    const ByteReader run = recordOf({header.part(header.number(4))}, header.number(2, 2), glyph);
    std::vector<ColorLayer> layers(run.number(2, 2));
    for (std::uint64_t i = run.number(0, 2); ColorLayer & layer : layers)
        layer.glyph = header.number(header.number(8) + 4 * i++, 2);
    return layers;
}

}  // namespace arclight
