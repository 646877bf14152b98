#pragma once

#include "app/document/library.hpp"
#include "app/editor/state/document_files.hpp"
#include "effects/display/display.hpp"

namespace arclight::editor {

/// A still of a scene at a bright moment, which plays while the pointer is over it. It is rendered when first
/// visible, but thumbnails take turns so that only one still is rendered in each frame.
class Thumbnail {
public:
    /// If `solo` is set, only the layer with that index is shown.
    explicit Thumbnail(Scene scene, std::optional<std::size_t> solo = std::nullopt)
        : scene_(std::move(scene)), solo_(solo) {}

    /// Draws the thumbnail as a button, and returns whether it was pressed. Clears `mayRender` if the
    /// thumbnail takes this frame's turn to render.
    bool draw(const std::string& name, glm::vec2 size, Renderer& renderer, bool& mayRender);

    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    void render(glm::ivec2 pixels, Renderer& renderer, bool playing);

    Scene scene_;
    std::optional<std::size_t> solo_;
    std::unique_ptr<Player> player_;  ///< Null unless the thumbnail is being prepared or is playing.
    Tick still_ = 0;
    Display display_;
};

/// A dialog that shows the built-in presets and the user's own. A click opens a preset, or adds its layers.
class Gallery {
public:
    Gallery(Scene& scene, Selection& selection, DocumentFiles& files, Actions& actions, Renderer& renderer)
        : scene_(scene), selection_(selection), files_(files), actions_(actions), renderer_(renderer) {}

    bool open = false;

    /// Returns whether there are thumbnails left to render.
    bool draw();

private:
    /// One preset in the gallery.
    struct Card {
        LibraryEntry entry;
        Thumbnail thumbnail;
    };

    void load();
    void drawCategories();
    void drawCard(Card& card, float width, bool& mayRender);

    Scene& scene_;
    Selection& selection_;
    DocumentFiles& files_;
    Actions& actions_;
    Renderer& renderer_;
    std::vector<Card> cards_;
    std::string category_;  ///< Empty means all the built-in presets.
    std::string search_;
};

/// A dialog that shows nine variations of the selected layer, called takes. A click adopts one.
class Variations {
public:
    bool open = false;

    /// Returns whether there are thumbnails left to render.
    bool draw(Scene& scene, Selection& selection, Renderer& renderer);

private:
    void makeTakes(const Scene& scene, const Layer& layer);

    bool nudging_ = false;
    float amount_ = 0.3f;
    int round_ = 0;
    std::optional<Layer> original_;  ///< The layer that the takes were made from.
    std::vector<Thumbnail> takes_;
};

}  // namespace arclight::editor
