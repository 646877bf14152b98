#pragma once

#include "app/document/library.hpp"
#include "app/editor/state/document_files.hpp"
#include "effects/display/display.hpp"

namespace arclight::editor {

/// A still of a scene at a bright moment. It is rendered when first drawn, but only one in each frame.
/// It plays while the pointer is over it.
class Thumbnail {
public:
    /// With `solo`, of that layer alone.
    explicit Thumbnail(Scene scene, std::optional<std::size_t> solo = std::nullopt)
        : scene_(std::move(scene)), solo_(solo) {}

    /// A button that shows it. `mayRender` is cleared if it uses up this frame's turn.
    bool draw(const std::string& name, glm::vec2 size, Renderer& renderer, bool& mayRender);

    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    void render(glm::ivec2 pixels, Renderer& renderer, bool playing);

    Scene scene_;
    std::optional<std::size_t> solo_;
    std::unique_ptr<Player> player_;  ///< Only while it is being prepared, or plays.
    Tick still_ = 0;
    Display display_;
};

/// The built-in presets and the user's own. One click opens one, or adds its layers.
class Gallery {
public:
    Gallery(Scene& scene, Selection& selection, DocumentFiles& files, Actions& actions, Renderer& renderer)
        : scene_(scene), selection_(selection), files_(files), actions_(actions), renderer_(renderer) {}

    bool open = false;

    /// Returns whether there are thumbnails left to render.
    bool draw();

private:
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
    std::string category_;  ///< Empty is all the built-in ones.
    std::string search_;
};

/// Nine takes on the selected layer. A click adopts one.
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
    std::optional<Layer> original_;  ///< That the takes were made from.
    std::vector<Thumbnail> takes_;
};

}  // namespace arclight::editor
