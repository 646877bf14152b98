#include "app/editor/editor.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "app/editor/background_tasks.hpp"
#include "app/editor/command_search.hpp"
#include "app/editor/export_dialog.hpp"
#include "app/editor/file_actions.hpp"
#include "app/editor/inspector_panel.hpp"
#include "app/editor/json_panel.hpp"
#include "app/editor/layers_panel.hpp"
#include "app/editor/layout.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/status_bar.hpp"
#include "app/editor/thumbnails.hpp"
#include "app/editor/timeline_panel.hpp"
#include "app/editor/value_widgets.hpp"
#include "app/editor/viewport_panel.hpp"
#include "app/editor/widgets.hpp"
#include "app/editor/window.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::editor {
namespace {

class Editor {
public:
    explicit Editor(Document document)
        : workspace_(std::move(document)), autosave_(workspace_), commands_(makeCommands()) {
        json_.open = workspace_.sampling();
        if (workspace_.sampling()) viewport_.hideHandlesForNow();
    }

    void run() {
        while (!workspace_.quitting) {
            // With nothing to do it sleeps, and wakes only for the user or to look at the disk.
            if (window_.settled() || (window_.minimised() && !exporting_.running()))
                Window::waitForInput(0.5);
            if (!editing_ && !asking() && reload_.update(workspace_)) {
                flashes_ = std::make_unique<FlashMonitor>();
                window_.wake();
            }
            if (!window_.settled() && frame()) window_.wake();
            if (gl::contextLost()) stopAfterReset();
        }
        autosave_.update(workspace_);
        autosave_.finish();
    }

private:
    /// The window can show nothing more. Unsaved work is left where the next start offers it.
    [[noreturn]] void stopAfterReset() {
        autosave_.update(workspace_);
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
        std::vector<Command> commands = workspaceCommands(workspace_);
        commands.insert(
            commands.end(),
            {toggle(Menu::File, "Export…", "Ctrl+E", exporting_.open),
             {Menu::File, "Export again", "F5", [this] { exporting_.again(workspace_); }},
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
             {Menu::None, "Close dialogs", "Esc", [this] { closeDialogs(); }},
             toggle(Menu::Help, "Shortcuts", "F1", helping_)});
        return commands;
    }

    void closeDialogs() {
        gallery_.open = variations_.open = exporting_.open = search_.open = helping_ = false;
    }

    void quit() {
        keepingWork(workspace_, [this] { workspace_.quitting = true; });
    }

    [[nodiscard]] bool asking() const {
        return workspace_.files.isOpen() || workspace_.afterPrompt || workspace_.afterConflict ||
               autosave_.asking();
    }

    void handle(const WindowEvents& events) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::GetIO().MouseWheel != 0)
            workspace_.sought.reset();
        if (workspace_.nextFrame) {
            workspace_.attempt(std::exchange(workspace_.nextFrame, {}));
            workspace_.sync(0);
        }
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) workspace_.preview.release();
        workspace_.escaped = false;
        for (const std::string& chord : events.chords) {
            if (chord == "Esc" && closePopups()) continue;
            workspace_.escaped |= chord == "Esc";
            if (!asking() && !search_.take(chord)) runChord(commands_, chord, workspace_);
        }
        for (const std::filesystem::path& file : events.drops) {
            if (!asking()) takeDroppedFile(workspace_, file);
        }
        if (events.closing && !asking()) quit();
    }

    void askForMissingFile() {
        if (asking() || workspace_.preview.player.busy() || !std::exchange(workspace_.justOpened, false))
            return;
        for (const LayerFault& fault : workspace_.preview.player.faults()) {
            const std::string layer = fault.layer ? workspace_.scene().layers[*fault.layer].id : "";
            if (fault.wantedFile && !asking())
                browseForParam(workspace_, {layer, fault.path}, *fault.wantedFile, fault.note().text());
        }
    }

    /// Returns whether another frame is wanted.
    bool frame() {
        // Time spent asleep or loading is not played.
        const bool timed = workspace_.preview.playing && !workspace_.justOpened;
        handle(window_.beginFrame());
        workspace_.sync(timed ? ImGui::GetIO().DeltaTime : 0);
        askForMissingFile();

        drawMenuBar(commands_, workspace_);
        bool busy = gallery_.draw(workspace_);
        busy |= variations_.draw(workspace_);
        busy |= exporting_.draw(workspace_);
        search_.draw(commands_, workspace_);
        drawShortcuts(commands_, helping_);
        const std::string& problem =
            reload_.shaderError().empty() ? viewport_.problem() : reload_.shaderError();
        const std::function<void()> drawJson = [this] {
            json_.draw(workspace_.scene(), workspace_.documentsOpened);
        };
        drawPanels(workspace_.preferences,
                   {.layers = [this] { layers_.draw(workspace_, commands_); },
                    .inspector = [this] { inspector_.draw(workspace_); },
                    .json = json_.open ? drawJson : nullptr,
                    .timeline = [this] { timeline_.draw(workspace_, flashes_->failures()); },
                    .viewport = [this] { viewport_.draw(workspace_); },
                    .status = [&] { drawStatusBar(workspace_, problem, viewport_.stats()); }});
        // Modals come last: ImGui 1.86 aborts if a tooltip appears after one in the frame that opens it.
        autosave_.drawRecoveryPrompt(workspace_);
        drawUnsavedPrompt(workspace_);
        drawConflictPrompt(workspace_);
        workspace_.files.draw(workspace_.escaped);

        // One step to undo is all that happened while a control was held, or a colour picker was open.
        editing_ = ImGui::IsAnyItemActive() || ImGui::IsAnyMouseDown() || std::exchange(pickingColor, false);
        if (!editing_) {
            workspace_.sync(0);
            if (workspace_.document.commit()) workspace_.message.clear();
            autosave_.update(workspace_);
            flashes_->update(workspace_);
        }
        busy |= workspace_.preview.playing || workspace_.nextFrame || (flashes_->busy() && !editing_);
        busy |= workspace_.preview.player.busy() || workspace_.preview.player.awaiting() ||
                viewport_.catchingUp();
        if (!busy) nameArea("Idle", {}, {});
        publishWidgetMap();
        window_.setTitle(fmt::format("{}{} - Arclight", workspace_.document.name(),
                                     workspace_.document.modified() ? " *" : ""));
        window_.endFrame();
        return busy;
    }

    Window window_;
    Workspace workspace_;
    Autosave autosave_;
    LiveReload reload_;
    std::unique_ptr<FlashMonitor> flashes_ = std::make_unique<FlashMonitor>();
    Viewport viewport_;
    Gallery gallery_;
    Variations variations_;
    ExportDialog exporting_;
    CommandSearch search_;
    LayersPanel layers_;
    Inspector inspector_;
    JsonPanel json_;
    TimelinePanel timeline_;
    bool helping_ = false;
    bool editing_ = false;
    std::vector<Command> commands_;
};

}  // namespace

void run(Document document) {
    Editor(std::move(document)).run();
}

}  // namespace arclight::editor
