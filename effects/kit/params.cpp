#include "effects/kit/params.hpp"

namespace arclight::detail {

ParamInfo describe(const char* key, Kind kind, const char* help) {
    ParamInfo info{.key = key, .kind = kind, .label = key, .help = help};
    std::ranges::replace(info.label, '_', ' ');
    info.label.front() = static_cast<char>(info.label.front() - 'a' + 'A');
    info.animatable = isNumber(kind) || isPoint(kind) || kind == Kind::Color;
    return info;
}

}  // namespace arclight::detail
