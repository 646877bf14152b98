#include "app/editor/shell/editor.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "app/editor/dialogs/export_dialog.hpp"
#include "app/editor/gallery/thumbnails.hpp"
#include "app/editor/inspector/inspector_panel.hpp"
#include "app/editor/inspector/json_panel.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/layers/layers_panel.hpp"
#include "app/editor/shell/background_tasks.hpp"
#include "app/editor/shell/command_search.hpp"
#include "app/editor/shell/editor_state.hpp"
#include "app/editor/shell/layout.hpp"
#include "app/editor/shell/status_bar.hpp"
#include "app/editor/shell/window.hpp"
#include "app/editor/timeline/timeline_panel.hpp"
#include "app/editor/viewport/viewport_panel.hpp"
#include "app/editor/widgets/value_widgets.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::editor {
namespace {

class Editor {
public:
    explicit Editor(Document document) : state_{std::move(document)}, commands_(makeCommands()) {
        json_.open = isSample(state_.document);
        if (isSample(state_.document)) viewport_.hideHandlesForNow();
    }

    void run() {
        while (!quitting_) {
            // With nothing to do it sleeps, and wakes only for the user or to look at the disk.
            if (window_.settled() || (window_.minimised() && !exporting_.running()))
                Window::waitForInput(0.5);
            if (!editing_ && !asking() &&
                reload_.update(state_.document, state_.preview, state_.actions, renderer_)) {
                flashes_ = std::make_unique<FlashMonitor>();
                window_.wake();
            }
            if (!window_.settled() && frame()) window_.wake();
            if (gl::contextLost()) stopAfterReset();
        }
        autosave_.update();
        autosave_.finish();
    }

private:
    /// The window can show nothing more. Unsaved work is left where the next start offers it.
    [[noreturn]] void stopAfterReset() {
        autosave_.update();
        throw std::runtime_error(
            "the graphics driver was reset, so the editor and any export have stopped. Start Arclight again, "
            "and "
            "it will offer your unsaved work");
    }

    std::vector<Command> makeCommands() {
        const auto toggle = [this](Menu menu, const char* name, const char* chord, bool& open) {
            const auto flip = [this, &open] {
                const bool wasOpen = open;
                closeDialogs();
                open = !wasOpen;
            };
            return Command{menu, name, chord, flip, [] { return true; }, [&open] { return open; }};
        };
        std::vector<Command> commands = basicCommands(state_);
        commands.insert(
            commands.end(),
            {toggle(Menu::File, "Export…", "Ctrl+E", exporting_.open),
             {Menu::File, "Export again", "F5", [this] { exporting_.again(); }},
             {Menu::File, "Deliver all outputs", "F6", [this] { exporting_.deliver(); }},
             toggle(Menu::Edit, "Find a command…", "Ctrl+K", search_.open),
             {Menu::View, "Handles", "H", [this] { viewport_.showsHandles = !viewport_.showsHandles; },
              [] { return true; }, [this] { return viewport_.showsHandles; }},
             {Menu::View, "JSON", "J", [this] { json_.open = !json_.open; }, [] { return true; },
              [this] { return json_.open; }},
             {Menu::File, "Quit", "Ctrl+Q", [this] { quit(); }},
             toggle(Menu::View, "Gallery", "G", gallery_.open),
             toggle(Menu::View, "Variations", "V", variations_.open),
             {Menu::View, "Fit the canvas", "F", [this] { viewport_.zoomTo(std::nullopt); }},
             {Menu::View, "Actual size", "1", [this] { viewport_.zoomTo(1.0f); }},
             {Menu::View, "GPU times", "T", [this] { viewport_.togglePassTimes(); }, [] { return true; },
              [this] { return viewport_.showsPassTimes(); }},
             {Menu::View, "Cost in a game", "Shift+T", [this] { layers_.costs.shown = !layers_.costs.shown; },
              [] { return true; }, [this] { return layers_.costs.shown; }},
             {Menu::None, "Close dialogs", "Esc", [this] { closeDialogs(); }},
             toggle(Menu::Help, "Shortcuts", "F1", helping_)});
        return commands;
    }

    std::vector<Command> searchable() {
        std::vector<Command> all = commands_;
        std::erase_if(all, [](const Command& command) { return command.menu == Menu::None; });
        std::ranges::move(contentCommands(state_), std::back_inserter(all));
        return all;
    }

    ValueForm formFor(const std::string& layer) {
        return {state_.document.scene, state_.preview, state_.selection, state_.edits, state_.files,
                state_.actions,        layer};
    }

    void closeDialogs() {
        gallery_.open = variations_.open = exporting_.open = search_.open = helping_ = false;
    }

    void quit() {
        state_.files.keepingWork([this] { quitting_ = true; });
    }

    [[nodiscard]] bool asking() const {
        return state_.files.dialog.isOpen() || state_.files.afterPrompt || state_.files.afterConflict ||
               autosave_.asking();
    }

    void handle(const WindowEvents& events) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::GetIO().MouseWheel != 0)
            state_.selection.sought.reset();
        if (state_.actions.nextFrame) {
            state_.actions.attempt(std::exchange(state_.actions.nextFrame, {}));
            state_.edits.sync(0);
        }
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) state_.preview.release();
        escaped_ = false;
        for (const std::string& chord : events.chords) {
            if (chord == "Esc" && closePopups()) continue;
            escaped_ |= chord == "Esc";
            if (!asking() && !search_.take(chord)) runChord(commands_, chord, state_);
        }
        for (const std::filesystem::path& file : events.drops) {
            if (!asking()) state_.files.takeDroppedFile(file);
        }
        if (events.closing && !asking()) quit();
    }

    void askForMissingFile() {
        if (asking() || state_.preview.player.busy() || !std::exchange(state_.files.justOpened, false))
            return;
        for (const LayerFault& fault : state_.preview.player.faults()) {
            const std::string layer = fault.layer ? state_.document.scene.layers[*fault.layer].id : "";
            if (fault.wantedFile && !asking())
                state_.files.browseForParam({layer, fault.path}, *fault.wantedFile, fault.note().text());
        }
    }

    /// Returns whether another frame is wanted.
    bool frame() {
        // Time spent asleep or loading is not played.
        const bool timed = state_.preview.playing && !state_.files.justOpened;
        handle(window_.beginFrame());
        state_.edits.sync(timed ? ImGui::GetIO().DeltaTime : 0);
        askForMissingFile();

        drawMenuBar(commands_, state_.files, state_.actions);
        bool busy = gallery_.draw();
        busy |= variations_.draw(state_.document.scene, state_.selection, renderer_);
        busy |= exporting_.draw();
        search_.draw([this] { return searchable(); }, state_.actions);
        drawShortcuts(commands_, helping_);
        const std::string& problem =
            reload_.shaderError().empty() ? viewport_.problem() : reload_.shaderError();
        const std::function<void()> drawJson = [this] {
            json_.draw(state_.document.scene, state_.files.documentsOpened);
        };
        drawPanels(state_.files.preferences,
                   {.layers =
                        [this] {
                            layers_.draw(commands_);
                            drawInputs(state_.document.scene, state_.preview, state_.actions, formFor(""));
                        },
                    .inspector = [this] { inspector_.draw(); },
                    .json = json_.open ? drawJson : nullptr,
                    .timeline = [this] { timeline_.draw(*flashes_); },
                    .viewport = [this] { viewport_.draw(); },
                    .status =
                        [&] {
                            drawStatusBar(state_.document, state_.preview, state_.actions, problem,
                                          viewport_.stats());
                        }});
        // Modals come last: ImGui 1.86 aborts if a tooltip appears after one in the frame that opens it.
        autosave_.drawRecoveryPrompt(escaped_);
        state_.files.drawUnsavedPrompt(escaped_);
        state_.files.drawConflictPrompt(escaped_);
        state_.files.dialog.draw(escaped_);

        // One step to undo is all that happened while a control was held, or a colour picker was open.
        editing_ = ImGui::IsAnyItemActive() || ImGui::IsAnyMouseDown() || std::exchange(pickingColor, false);
        if (!editing_) {
            state_.edits.sync(0);
            if (state_.document.commit()) state_.actions.message.clear();
            autosave_.update();
            flashes_->update(state_.document.scene, state_.preview, renderer_, window_.inUse());
        }
        busy |= state_.preview.playing || state_.actions.nextFrame || (flashes_->busy() && !editing_);
        busy |= state_.preview.player.busy() || state_.preview.player.awaiting() || viewport_.catchingUp();
        if (!busy) nameArea("Idle", {}, {});
        publishWidgetMap();
        window_.setTitle(
            fmt::format("{}{} - Arclight", state_.document.name(), state_.document.modified() ? " *" : ""));
        window_.endFrame();
        return busy;
    }

    Window window_;
    EditorState state_;
    Renderer renderer_;
    Autosave autosave_{state_.document, state_.files, state_.actions};
    LiveReload reload_;
    std::unique_ptr<FlashMonitor> flashes_ = std::make_unique<FlashMonitor>();
    Viewport viewport_{state_.document, state_.preview, state_.selection, state_.edits,
                       state_.files,    state_.actions, renderer_};
    Gallery gallery_{state_.document.scene, state_.selection, state_.files, state_.actions, renderer_};
    Variations variations_;
    ExportDialog exporting_{state_.document, state_.preview, state_.files, state_.actions, renderer_};
    CommandSearch search_;
    LayersPanel layers_{state_.document.scene, state_.preview, state_.selection, state_.edits,
                        state_.actions};
    Inspector inspector_{state_.document.scene, state_.selection, state_.files, state_.actions,
                         [this](const std::string& id) { return formFor(id); }};
    JsonPanel json_;
    TimelinePanel timeline_{state_.document, state_.preview, state_.selection};
    bool helping_ = false;
    bool quitting_ = false;
    bool escaped_ = false;  ///< Esc was pressed in this frame, and closed no menu.
    bool editing_ = false;
    std::vector<Command> commands_;
};

}  // namespace

void run(Document document) {
    Editor(std::move(document)).run();
}

}  // namespace arclight::editor
