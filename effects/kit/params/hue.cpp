#include "effects/kit/params/hue.hpp"

#include "gfx/base/color.hpp"

namespace arclight {

void turnHue(Value& value, Kind kind, float degrees) {
    if (kind == Kind::Color && !isUnset(value)) value = hueTurned(std::get<Color>(value), degrees);
    if (kind != Kind::Gradient) return;
    for (Key& key : std::get<Curve>(value)) turnHue(key.value, Kind::Color, degrees);
}

Record withHueTurned(const Schema& schema, Record record, float degrees) {
    forEachLeaf(schema, record, [&](const std::string&, const ParamInfo& row, Value& value) {
        turnHue(value, row.kind, degrees);
    });
    return record;
}

}  // namespace arclight
