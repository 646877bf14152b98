#include "effects/scene/link_loops.hpp"

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "effects/scene/scene_graph.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

class LinkWalk {
public:
    explicit LinkWalk(const SceneGraph& graph) : graph_(graph), levels_(graph.channels.size()) {}

    /// Returns how many values wait for one another, up to this one.
    std::size_t levelOf(std::size_t index) {
        if (levels_[index] == kOpen) refuseLoop(index);
        if (levels_[index] > 0) return levels_[index];
        levels_[index] = kOpen;
        trail_.push_back(index);
        checkLength(trail_.size());
        std::size_t level = 1;
        for (const std::size_t read : graph_.readBy(graph_.channels[index]))
            level = std::max(level, levelOf(read) + 1);
        checkLength(level);
        trail_.pop_back();
        return levels_[index] = level;
    }

private:
    static constexpr std::size_t kOpen = std::numeric_limits<std::size_t>::max();

    [[nodiscard]] std::string nameOf(std::size_t index) const {
        const Address& address = graph_.channels[index].address;
        std::string path = rowPath(graph_.scene, address);
        std::string_view rest = path;
        if (!takeLayer(graph_.scene, rest)) return path;
        return fmt::format("layers.{}.{}", abridged(graph_.scene.layers[address.layer].id), rest);
    }

    void checkLength(std::size_t length) const {
        if (length <= limits::kLinkLevels) return;
        throw InputError(fmt::format("{}: it passes the limit of {} links in a row", nameOf(trail_.front()),
                                     limits::kLinkLevels));
    }

    [[noreturn]] void refuseLoop(std::size_t index) const {
        std::vector<std::string> names;
        for (auto each = std::ranges::find(trail_, index); each != trail_.end(); ++each)
            names.push_back(nameOf(*each));
        throw InputError(fmt::format("a loop of links: {} -> {}", joined(names, " -> "), names.front()));
    }

    const SceneGraph& graph_;
    std::vector<std::size_t> levels_;  ///< 0 until it is known.
    std::vector<std::size_t> trail_;
};

}  // namespace

void refuseLinkLoops(const SceneGraph& graph) {
    LinkWalk walk(graph);
    for (std::size_t i = 0; i < graph.channels.size(); ++i) walk.levelOf(i);
}

}  // namespace arclight
