#include "effects/kit/params/params.hpp"

namespace arclight::detail {

ParamInfo describeRow(const char* key, Kind kind, const char* help) {
    ParamInfo info{.key = key, .kind = kind, .label = key, .help = help};
    std::ranges::replace(info.label, '_', ' ');
    info.label.front() = static_cast<char>(info.label.front() - 'a' + 'A');
    info.animatable = isNumber(kind) || isPoint(kind) || kind == Kind::Color;
    return info;
}

void completeVariants(ParamInfo& row) {
    for (ParamInfo& variant : row.variants) {
        ParamInfo whole = row;
        whole.help = variant.help;
        whole.unit = variant.unit;
        whole.defaultValue = variant.defaultValue;
        whole.slider = variant.slider;
        whole.curve = SliderCurve::Linear;
        whole.when.push_back(variant.when.back());
        whole.variants.clear();
        variant = std::move(whole);
    }
}

}  // namespace arclight::detail
