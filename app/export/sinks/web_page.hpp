#pragma once

#include "app/export/pack.hpp"
#include "effects/player/game/instance.hpp"

namespace arclight {

bool namesWebPage(const std::filesystem::path& file);

/// One HTML file that plays a scene, with the web runtime inside it.
class WebPage {
public:
    /// Throws as packForCore does, and if the web runtime has not been built or installed.
    WebPage(Scene scene, PlayMode mode, std::string title);

    /// Notices about the saved export settings that a page cannot use.
    [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }

    /// The files on disk that are packed into the page.
    [[nodiscard]] const std::set<std::filesystem::path>& taken() const { return packed_.taken; }

    /// The scene with the export settings that play it as the page does, for a FlashScan.
    [[nodiscard]] Scene asPlayed() const;

    /// The page's text. If `flashes` is set, the page asks its reader before it plays.
    [[nodiscard]] std::string html(bool flashes) const;

private:
    Scene scene_;
    PlayMode mode_;
    std::string title_;
    std::vector<std::string> notices_;
    PackedScene packed_;
    std::string template_;
};

}  // namespace arclight
