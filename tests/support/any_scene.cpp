#include "tests/support/any_scene.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/desktop_host.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight::test {
namespace {

/// An effect that is quick to draw, and one of its points.
struct Recipe {
    const char* effect;
    const char* params;
    const char* point;
    bool strikes = true;
};

constexpr std::array kRecipes{
    Recipe{"group", "", nullptr, false},
    Recipe{"group", "", nullptr, false},
    Recipe{"bolt", R"("interval": 0.31, "interval_jitter": 0.5, "life": 0.2, "spacing": 90, "to_spread": 80)",
           "to"},
    Recipe{"branch", R"("interval": 0.47, "life": 0.03, "spacing": 90)", "from"},
    Recipe{"smooth", R"("interval": 0.5, "spacing": 120)", "to"},
    Recipe{"arc", R"("interval": 0.4, "segments": 3, "yaw": 20)", "to"},
    Recipe{"path", R"("route": "chain", "interval": 0.9, "strands": 1, "sparks": 0, "spacing": 90)",
           "points.1.position"},
    Recipe{"discharge", R"("cell": 90, "variants": 2, "interval": 0.7, "leader_time": 0, "strokes": 2)",
           nullptr},
    Recipe{"moving", R"("velocity": [400, 90], "spacing": 50, "life": 0.05, "edge": "bounce")", "from",
           false},
    Recipe{"text", R"("text": "A", "grid": 24, "chance": 0.1, "spacing": 50, "life": 0.05)", "position",
           false},
    Recipe{"particles",
           R"("count": 3, "rate": 17, "life": 0.4, "turbulence": 9, "floor": true, "floor_y": 380)",
           "position", false},
    Recipe{"shape", R"("shape": "burst", "erosion": 0.3)", "position", false},
    Recipe{"ribbon", R"("life": 0.2, "erosion": 0.7, "image": "builtin:art/emblem.png", "scroll": 1.4)", "to",
           false},
    Recipe{"ribbon", R"("life": 0.13, "width": 12)", "from", false},
    Recipe{"flare", R"("elements": [{"shape": "halo"}])", "light", false}};

/// Each layer names only earlier ones, so there is no loop.
class SceneWriter {
public:
    explicit SceneWriter(Random& random)
        : random_(random), extras_(Random(random).bits()), kit_(extras_.fork("kit")) {}

    std::string layer(const Recipe& recipe) {
        const std::string id = fmt::format("n{}", ids_.size());
        std::vector<std::string> members{
            fmt::format(R"("effect": "{}", "id": "{}", "params": {{{}}})", recipe.effect, id, recipe.params)};
        const auto maybe = [&](float chance, const std::string& member) {
            if (random_.unit() < chance) members.push_back(member);
        };
        if (!groups_.empty()) maybe(0.5f, fmt::format(R"("parent": "{}")", pick(groups_)));
        if (!strikers_.empty() && triggers_ < 3 && random_.unit() < 0.45f) {
            ++triggers_;
            members.push_back(
                fmt::format(R"("on": {{"layer": "{}", "at": "{}", "delay": {}, "restrikes": true}})",
                            pick(strikers_), pick({"from", "to"}), pick({"0", "0.13"})));
        }
        if (!ids_.empty()) maybe(0.15f, fmt::format(R"("seed_from": "{}")", pick(ids_)));
        maybe(0.3f, fmt::format(R"("start": {})", number(0, 0.3)));
        maybe(0.4f, fmt::format(R"("end": {})", number(0.35, 1.2)));
        maybe(0.2f, fmt::format(R"("fps": {})", pick({"8", "12", "24"})));
        maybe(0.3f, fmt::format(R"("trail": {})", number(0.01, 0.06)));
        maybe(0.6f, fmt::format(R"("transform": {{"offset": {}, "rotation": {}, "scale": [{}, {}]}})",
                                point(), number(-180, 180), number(0.5, 1.4), pick({"1", "-0.7"})));
        addAnimation(recipe, members);
        members.push_back(fmt::format(R"("space": "{}", "markers": {})",
                                      std::array{"canvas", "canvas", "layer", "world"}[extras_.index(4)],
                                      markers()));

        addKit(recipe, members);
        ids_.push_back(id);
        if (recipe.effect == std::string("ribbon")) ribbons_.push_back(id);
        if (recipe.effect == std::string("group")) groups_.push_back(id);
        if (recipe.strikes) strikers_.push_back(id);
        if (recipe.point != nullptr) points_.push_back(fmt::format("layers.{}.params.{}", id, recipe.point));
        return fmt::format("{{{}}}", fmt::join(members, ", "));
    }

    /// A layer that follows one of the ribbons, if there are any.
    std::optional<std::string> follower() {
        if (ribbons_.empty()) return std::nullopt;
        const std::string& along = ribbons_[kit_.index(ribbons_.size())];
        if (kit_.unit() < 0.5f)
            return fmt::format(
                R"({{"effect": "path", "params": {{"route": "layer", "along": "{}", "steady": true, "spacing": 30}}}})",
                along);
        return fmt::format(
            R"({{"effect": "particles", "params": {{"emitter": "strokes", "along": "{}", "rate": 40, "life": 0.3, "particle": "flame"}}}})",
            along);
    }

    std::string track(const std::string& first, const std::string& second) {
        return fmt::format(
            R"([{{"time": 0.1, "value": {}}}, {{"time": 0.8, "value": {}, "ease": {}}}])", first, second,
            pick({R"("step")", R"("smooth")", R"("in")", R"("out")", "[0.3, -0.4, 0.6, 1.5]"}));
    }

    std::string point() { return fmt::format("[{}, {}]", number(-200, 600), number(-200, 400)); }

    std::string markers() {
        std::vector<std::string> all(extras_.index(3));
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = fmt::format(R"({{"time": {}, "name": "m{}"}})",
                                 std::array{0.0, 0.21, 0.6, 0.9}[extras_.index(4)], i);
        return fmt::format("[{}]", fmt::join(all, ", "));
    }

private:
    bool latch() { return extras_.unit() < 0.4f; }

    /// A mask is never a group, as a later layer may join that.
    void addKit(const Recipe& recipe, std::vector<std::string>& members) {
        if (kit_.unit() < 0.3f)
            members.push_back(
                fmt::format(R"("time_scale": {})", std::array{0.5, 0.7, 1.5, 2.0}[kit_.index(4)]));
        const std::string mask = ids_.empty() ? "" : ids_[kit_.index(ids_.size())];
        if (!mask.empty() && std::ranges::count(groups_, mask) == 0 && kit_.unit() < 0.3f) {
            members.push_back(fmt::format(R"("mask": {{"layer": "{}", "mode": "{}", "invert": {}}})", mask,
                                          kit_.unit() < 0.5f ? "alpha" : "luma", kit_.unit() < 0.6f));
        }
        if (recipe.effect == std::string("group") && kit_.unit() < 0.4f)
            members.emplace_back(R"("isolate": true)");
    }

    void addAnimation(const Recipe& recipe, std::vector<std::string>& members) {
        std::vector<std::string> keys;
        std::vector<std::string> bindings;
        std::vector<std::string> wiggles;
        const auto maybe = [&](std::vector<std::string>& block, float chance, const char* path,
                               const std::string& entry) {
            if (path != nullptr && random_.unit() < chance)
                block.push_back(fmt::format(R"("{}": {})", path, entry));
        };
        const char* interval = recipe.strikes ? "interval" : nullptr;
        maybe(keys, 0.3f, "transform.rotation", track(number(-90, 90), number(-90, 90)));
        maybe(keys, 0.2f, "opacity", track("1", "0.1"));
        maybe(keys, 0.2f, recipe.strikes ? "interval_jitter" : nullptr, track("1", "0"));
        maybe(bindings, 0.5f, recipe.point,
              fmt::format(R"({{"link": "{}", "offset": [5, -9], "latch": {}}})", pick(points_), latch()));
        maybe(bindings, 0.25f, interval,
              R"({"input": "power", "curve": [{"at": 0, "value": 0.6}, {"at": 1, "value": 0.2}]})");
        if (recipe.strikes && latch()) {
            bindings.emplace_back(R"("thickness": {"input": "power", "latch": true,
                "curve": [{"at": 0, "value": 1}, {"at": 1, "value": 6}]})");
        }
        if (extras_.unit() < 0.2f) {
            bindings.push_back(fmt::format(
                R"("transform.scale": {{"input": "power", "latch": {},
                "curve": [{{"at": 0, "value": [0.6, 0.6]}}, {{"at": 1, "value": [1.2, 1]}}]}})",
                latch()));
        }
        maybe(wiggles, 0.5f, recipe.effect == std::string("particles") ? "rate" : nullptr,
              R"({"amount": 25, "rate": 3})");
        maybe(wiggles, 0.2f, "transform.offset", R"({"amount": 30, "rate": 5})");
        maybe(wiggles, 0.2f, recipe.point, R"({"amount": 40, "rate": 3.3})");
        maybe(wiggles, 0.1f, interval, R"({"amount": 0.1, "rate": 2})");
        members.push_back(fmt::format(R"("keys": {{{}}}, "bind": {{{}}}, "wiggle": {{{}}})",
                                      fmt::join(keys, ", "), fmt::join(bindings, ", "),
                                      fmt::join(wiggles, ", ")));
    }

    std::string number(double low, double high) {
        return fmt::format("{:.3f}", std::lerp(low, high, double{random_.unit()}));
    }
    std::string pick(const std::vector<std::string>& choices) {
        return choices[random_.index(choices.size())];
    }

    Random& random_;
    Random extras_;  ///< For spaces, markers and latches, so that they leave the rest of a scene as it is.
    Random kit_;     ///< Likewise for masks, time scales and followers.
    std::vector<std::string> ribbons_;
    std::vector<std::string> ids_;
    std::vector<std::string> groups_;
    std::vector<std::string> strikers_;
    std::vector<std::string> points_{"inputs.target"};
    int triggers_ = 0;
};

}  // namespace

Scene anyScene(Random& random) {
    SceneWriter writer(random);
    std::vector<std::string> layers;
    for (std::size_t count = 3 + random.index(6); layers.size() < count;) {
        const std::string layer = writer.layer(kRecipes[random.index(kRecipes.size())]);
        layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(random.index(layers.size() + 1)), layer);
    }
    if (const std::optional<std::string> follower = writer.follower()) layers.push_back(*follower);
    const std::string from = writer.point();
    const std::string target = writer.track(from, writer.point());
    const std::string power = writer.track("0", "1");
    const std::string text = fmt::format(
        R"({{"duration": 0.9, "seed": {}, "inputs": [{{"name": "power", "value": 0.5, "min": 0, "max": 1}},
            {{"name": "target", "value": [9, 9]}}], "keys": {{"inputs.target": {}, "inputs.power": {}}},
            "markers": {}, "layers": [{}]}})",
        random.index(1000), target, power, writer.markers(), fmt::join(layers, ", "));
    return readPreset(text, desktopHost()).scene;
}

}  // namespace arclight::test
