#include "effects/modules/image/flipbook.hpp"

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

/// The clear texels round each frame, so that a trimmed edge is filtered as it was before it was trimmed.
constexpr int kClearBorder = 2;

FlipbookCell cellAt(std::size_t index, glm::ivec2 grid) {
    const auto place = static_cast<int>(index);
    return {static_cast<std::uint8_t>(place % grid.x), static_cast<std::uint8_t>(place / grid.x),
            static_cast<std::uint8_t>(grid.x), static_cast<std::uint8_t>(grid.y)};
}

void copyFrame(const SheetFrame& frame, const TextureData& picture, glm::ivec2 corner, Image& out) {
    const glm::ivec2 end =
        frame.corner + (frame.turned ? glm::ivec2(frame.size.y, frame.size.x) : frame.size);
    if (std::min(frame.corner.x, frame.corner.y) < 0 || end.x > picture.size().x ||
        end.y > picture.size().y) {
        throw InputError(fmt::format("its frame \"{}\" lies outside \"{}\", which is {}x{}",
                                     abridged(frame.name), frame.picture, picture.size().x,
                                     picture.size().y));
    }
    for (int y = 0; y < frame.size.y; ++y) {
        for (int x = 0; x < frame.size.x; ++x) {
            const glm::ivec2 texel = frame.turned ? glm::ivec2(frame.size.y - 1 - y, x) : glm::ivec2(x, y);
            out.at(corner + glm::ivec2(x, y)) = Rgba8(picture.texelAt(frame.corner + texel) * 255.0f + 0.5f);
        }
    }
}

}  // namespace

Flipbook Flipbook::ofGrid(TextureDataPtr art, glm::ivec2 grid, int count) {
    Flipbook book{std::move(art)};
    const glm::vec2 size = glm::vec2(book.art->size()) / glm::vec2(grid);
    book.frames.resize(
        static_cast<std::size_t>(count > 0 ? std::min(count, grid.x * grid.y) : grid.x * grid.y));
    for (std::size_t i = 0; i < book.frames.size(); ++i) book.frames[i].cut = {cellAt(i, grid), size};
    return book;
}

Flipbook Flipbook::ofSheet(const std::string& name, const std::string& animation, Assets& assets) {
    const std::vector<SheetFrame> frames = readSheet(name, animation, assets);
    // Packers let frames that look alike share their texels, and so do we.
    std::vector<const SheetFrame*> distinct;
    std::vector<std::size_t> cells;
    glm::ivec2 largest(1);
    for (const SheetFrame& frame : frames) {
        const auto found = std::ranges::find_if(distinct, [&](const SheetFrame* other) {
            return other->corner == frame.corner && other->size == frame.size &&
                   other->picture == frame.picture;
        });
        cells.push_back(static_cast<std::size_t>(found - distinct.begin()));
        if (found == distinct.end()) distinct.push_back(&frame);
        largest = glm::max(largest, frame.size);
    }
    // Cells whose sides divide by 4 keep to themselves in two more mipmap levels.
    const glm::ivec2 cell = (largest + 2 * kClearBorder + 3) / 4 * 4;
    const auto count = static_cast<int>(distinct.size());
    const int columns =
        std::clamp(static_cast<int>(std::ceil(std::sqrt(1.0 * count * cell.y / cell.x))), 1, count);
    const glm::ivec2 grid(columns, (count + columns - 1) / columns);
    if (std::max(grid.x, grid.y) > UINT8_MAX ||
        std::max(grid.x * cell.x, grid.y * cell.y) > limits::kCanvasSide) {
        throw AssetError(name, fmt::format("{} frames of {}x{} pass the limit of {} px each way; name one "
                                           "animation, or make them smaller",
                                           count, largest.x, largest.y, limits::kCanvasSide));
    }

    Flipbook book{assets.derived(name + '\n' + animation, [&] {
        Image image(grid * cell);
        TextureDataPtr picture;
        for (int i = 0; const SheetFrame* frame : distinct) {
            picture =
                assets.image(frame->picture, frame->premultiplied ? FileType::DataImage : FileType::Image);
            try {
                copyFrame(*frame, *picture, glm::ivec2(i % columns, i / columns) * cell + kClearBorder,
                          image);
            } catch (const InputError& error) {
                throw AssetError(name, error.what());
            }
            ++i;
        }
        return std::make_shared<TextureData>(std::move(image));
    })};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const SheetFrame& frame = frames[i];
        const glm::vec2 centre =
            glm::vec2(frame.offset - kClearBorder) + glm::vec2(cell - frame.whole) / 2.0f;
        book.frames.push_back({{cellAt(cells[i], grid), frame.whole, centre}, book.seconds += frame.seconds});
    }
    for (Frame& frame : book.frames) frame.until /= std::max(book.seconds, 1e-9);
    return book;
}

void Flipbook::setRate(double framesPerSecond) {
    const auto count = static_cast<double>(frames.size());
    for (double done = 0; Frame & frame : frames) frame.until = ++done / count;
    seconds = count / framesPerSecond;
}

std::size_t Flipbook::frameAt(Tick tick, const LayerContext& layer) const {
    const Tick age = layer.loop.wrap(tick) - std::max(layer.start, layer.origin);
    const double cycles =
        secondsAt(age, 1 - 2 * static_cast<float>(kTickSlack)) * layer.loop.fit(1 / seconds);
    const auto found = std::ranges::upper_bound(frames.begin(), frames.end() - 1, cycles - std::floor(cycles),
                                                {}, &Frame::until);
    return static_cast<std::size_t>(found - frames.begin());
}

}  // namespace arclight
