#include "app/document/edits/variant_edits.hpp"

#include "app/document/edits/value_edits.hpp"

namespace arclight {
namespace {

/// Converts values that belong to the layer as it was before the switch.
class VariantSwitch {
public:
    VariantSwitch(Layer layer, std::size_t row, Value choice)
        : old_(std::move(layer)), schema_(old_.effect->schema), row_(row), choice_(std::move(choice)) {}

    [[nodiscard]] Record converted(Record record) const {
        record.values[row_] = choice_;
        schema_[row_].convert(schema_, record);
        for (std::size_t i = 0; i < schema_.size(); ++i) {
            if (!schema_[i].variants.empty())
                record.values[i] = limited(schema_[i], toDigits(std::get<double>(record.values[i])));
        }
        return record;
    }

    /// What one value becomes, beside the others as they are at `tick`.
    [[nodiscard]] double converted(std::size_t row, const Value& value, Tick tick = 0) const {
        Record record = paramsAt(old_, tick);
        record.values[row] = limited(schema_[row], value);
        return std::get<double>(converted(std::move(record)).values[row]);
    }

    /// Each new value depends on all the old ones, so it gets a key wherever any of them had one.
    [[nodiscard]] Curve keysOf(std::size_t row) const {
        const Track* own = findByPath(old_.tracks, schema_[row].key);
        Track track = own != nullptr ? *own : Track{};
        for (Key& key : track.keys) key.value = converted(row, key.value, tickAt(key.at));
        for (const ParamInfo& other : schema_) {
            const Track* theirs = other.variants.empty() ? nullptr : findByPath(old_.tracks, other.key);
            for (Key key : theirs != nullptr ? theirs->keys : Curve()) {
                const Tick tick = tickAt(key.at);
                if (keyAt(track, tick)) continue;
                key.value = converted(paramsAt(old_, tick)).values[row];
                key.unknown.clear();
                keyMadeAt(track, tick) = key;
            }
        }
        return track.keys;
    }

    /// A game goes on giving the input the same numbers, so a curve converts them.
    void convert(Binding& binding, std::size_t row, std::span<const Input> inputs) const {
        constexpr int kSteps = 8;
        const auto input = std::ranges::find(inputs, binding.input, &Input::name);
        const double offset = binding.offset ? std::get<double>(*binding.offset) : 0;
        if (binding.curve.empty() && input != inputs.end()) {
            const auto [low, high] = input->describe().slider;
            for (int step = 0; step <= kSteps; ++step) {
                const double given = std::lerp(low, high, static_cast<double>(step) / kSteps);
                binding.curve.push_back({given, given});
            }
        }
        for (Key& key : binding.curve) key.value = converted(row, std::get<double>(key.value) + offset);
        if (!binding.curve.empty()) binding.offset.reset();
    }

    void convert(Wiggle& wiggle, std::size_t row) const {
        const double middle = std::get<double>(paramsAt(old_, 0).values[row]);
        wiggle.amount =
            toDigits((converted(row, middle + wiggle.amount) - converted(row, middle - wiggle.amount)) / 2);
    }

private:
    Layer old_;
    const Schema& schema_;
    std::size_t row_;
    Value choice_;
};

}  // namespace

void switchVariant(Layer& layer, std::size_t row, const Value& choice, std::span<const Input> inputs) {
    if (layer.params.values[row] == choice) return;
    const VariantSwitch change(layer, row, choice);
    const Schema& schema = layer.effect->schema;
    layer.params = change.converted(layer.params);
    for (std::size_t i = 0; i < schema.size(); ++i) {
        if (schema[i].variants.empty()) continue;
        const std::string& path = schema[i].key;
        Curve keys = change.keysOf(i);
        Binding* binding = findByPath(layer.bindings, path);
        if (Track* track = findByPath(layer.tracks, path)) {
            track->keys = std::move(keys);
        } else if (!keys.empty() && binding == nullptr) {
            layer.tracks.push_back({path, std::move(keys)});
        }
        if (binding != nullptr) change.convert(*binding, i, inputs);
        if (Wiggle* wiggle = findByPath(layer.wiggles, path)) change.convert(*wiggle, i);
    }
}

}  // namespace arclight
