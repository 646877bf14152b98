#pragma once

#include "app/editor/inspector/value_form.hpp"

namespace arclight::editor {

/// The controls of the selected layer, or of the scene.
class Inspector {
public:
    Inspector(Scene& scene, Selection& selection, DocumentFiles& files, Actions& actions, FormMaker makeForm)
        : scene_(scene),
          selection_(selection),
          files_(files),
          actions_(actions),
          makeForm_(std::move(makeForm)) {}

    void draw();

private:
    template <class AnyForm>
    AnyForm& filtered(AnyForm& form) const {
        form.search = search_;
        form.onlyChanged = onlyChanged_;
        return form;
    }

    void drawScene() const;
    void drawLayer(const Layer& layer) const;

    Scene& scene_;
    Selection& selection_;
    DocumentFiles& files_;
    Actions& actions_;
    FormMaker makeForm_;
    std::string search_;
    bool onlyChanged_ = false;
};

}  // namespace arclight::editor
