#pragma once

#include "effects/player/game/frame_merger.hpp"
#include "effects/player/game/mesh_builder.hpp"
#include "gfx/render/post/time_exposure.hpp"

namespace arclight {

/// The picture on which one player is shown, in the editor, an export or a web page. It is where the player's
/// frames meet the renderer.
class Display {
public:
    struct Options {
        bool tiled = false;  ///< The picture repeats from left to right.
        View view = View::Picture;
        gl::PassTimer* timer = nullptr;
    };

    /// Makes a new output unless the present one has this canvas and these settings. Returns whether it did.
    bool fit(glm::vec2 canvas, const OutputSettings& settings) {
        if (output_ && output_->fits(canvas, settings)) return false;
        output_.reset();
        output_ = std::make_unique<Output>(canvas, settings);
        return true;
    }

    /// Call `fit` first.
    void draw(Renderer& renderer, FrameDraft& draft, const Options& options) {
        FrameDraft& shown = options.tiled ? tiler_.tiled(draft) : draft;
        if (options.view == View::Mesh || options.view == View::MeshWithGlare)
            return drawAsMesh(renderer, shown, options.view == View::MeshWithGlare);
        shown.renderOn(*output_, [&](const Frame& frame) {
            return renderer.render(frame, *output_, options.view, options.timer);
        });
    }

    /// Like `draw`, for one of the moments of a blurred picture. The exposure must be of `output()`.
    void expose(TimeExposure& exposure, FrameDraft& draft, float weight, bool tiled) {
        (tiled ? tiler_.tiled(draft) : draft).renderOn(*output_, [&](const Frame& frame) {
            return exposure.add(frame, weight);
        });
    }

    /// It is null until the first `fit`.
    [[nodiscard]] Output* output() const { return output_.get(); }

private:
    void drawAsMesh(Renderer& renderer, FrameDraft& frame, bool glare) {
        const glm::vec2 size = letterbox(frame.canvas, output_->picture().size()).size();
        meshes_.clear();
        meshes_.mesher.glare = glare ? 1 : 0;
        meshes_.add(frame, footingIn2d({}, Transform::scaling(size.x / frame.canvas.x), size));
        renderer.render(meshes_.mesher.finish(), *output_);
    }

    std::unique_ptr<Output> output_;
    FrameMerger tiler_;
    MeshBuilder meshes_;
};

}  // namespace arclight
