#include "tests/bench/loads.hpp"

#include "app/host/desktop_host.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight::bench {

Chord standardChord(int bolt) {
    Random random = Random(1).fork(bolt);
    const glm::vec2 centre =
        kDefaultCanvas / 2.0f + glm::vec2{random.signedUnit() * 300, random.signedUnit() * 40};
    const glm::vec2 half = heading(kPi * random.unit()) * 299.99f;
    return {centre - half, centre + half};
}

void addStandardBolts(int count, const StrokeLook& look, DrawList& out, int variation) {
    for (int i = 0; i < count; ++i)
        addChannel(standardChord(i), {}, look, Random(2).fork(variation * count + i), out);
}

Scene sceneOfLayer(const std::string& layer) {
    return readPreset(R"({"layers": [)" + layer + "]}", desktopHost()).scene;
}

}  // namespace arclight::bench
