#pragma once

#include "app/editor/value_form.hpp"

namespace arclight::editor {

/// The controls of the selected layer, or of the scene.
class Inspector {
public:
    void draw(Workspace& workspace);

private:
    template <class AnyForm>
    AnyForm& filtered(AnyForm& form) const {
        form.search = search_;
        form.onlyChanged = onlyChanged_;
        return form;
    }

    void drawScene(Workspace& workspace) const;
    void drawLayer(Workspace& workspace, const Layer& layer) const;

    std::string search_;
    bool onlyChanged_ = false;
};

}  // namespace arclight::editor
