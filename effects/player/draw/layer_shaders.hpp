#pragma once

#include <vector>

#include "effects/player/resolve/resolver.hpp"
#include "gfx/frame/draw_needs.hpp"

namespace arclight {

/// The shaders of one layer or of the scene, with their pictures loaded. It makes their ShaderCalls for any
/// time.
class LayerShaders {
public:
    /// A failure to load. `path` names the value that is to blame, within its layer or scene.
    struct Error : InputError {
        Error(std::string where, const std::string& cause, std::optional<FileType> file)
            : InputError(cause), path(std::move(where)), wantedFile(file) {}

        std::string path;
        std::optional<FileType> wantedFile;
    };

    /// Whose shaders are called, and when.
    struct Caller {
        Resolver& resolver;
        std::optional<std::size_t> layer;
        Query query;
        const void* player;  ///< Identifies the player, so that each player gets its own persistent buffers.
    };

    LayerShaders() = default;
    /// Throws Error.
    LayerShaders(const Scene& scene, std::optional<std::size_t> layer, Assets& assets,
                 std::vector<std::string>& warnings);

    /// The call for the shader that the layer's effect runs, if it has one.
    [[nodiscard]] std::optional<ShaderCall> callGenerator(const Caller& caller) const;
    /// Replaces `out` with a call for each enabled filter.
    void callFilters(const Caller& caller, std::vector<ShaderCall>& out) const;

    void addNeeds(DrawNeeds& out) const;
    [[nodiscard]] bool hasFilters() const { return !filters_.empty(); }
    [[nodiscard]] bool hasHistory() const;

private:
    struct Loaded {
        std::size_t filter = 0;
        std::shared_ptr<const Shader> program;
        std::vector<TextureDataPtr> images;  ///< By input.
    };

    static Loaded load(const ShaderValues& values, const std::string& prefix, Assets& assets,
                       std::vector<std::string>& warnings);
    static ShaderCall call(const Loaded& loaded, const ShaderValues& values, const Address& address,
                           const Caller& caller);

    std::vector<Loaded> generator_;  ///< One, or none.
    std::vector<Loaded> filters_;    ///< Only the enabled filters.
};

}  // namespace arclight
