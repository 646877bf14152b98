// SFML, with one vertex array for each texture: of quads, or one strip of triangles.

#include <SFML/Graphics.hpp>

#include "tests/bench/peers/peer.hpp"

int main(int argc, char** argv) {
    using namespace arclight::bench;
    if (argc != 3) return 2;
    const std::string folder = std::string(argv[1]) + "/";
    sf::RenderTexture target;
    if (!target.create(kPeerWidth, kPeerHeight) || !target.setActive()) return 1;

    const std::vector<PeerBatch> batches = readLoad(folder, argv[2]);
    const bool quads = batches.size() > 1;
    std::vector<sf::Texture> textures(batches.size());
    std::vector<std::vector<sf::Vertex>> meshes(batches.size());
    for (std::size_t i = 0; i < batches.size(); ++i) {
        if (!textures[i].loadFromFile(folder + batches[i].art + ".png")) return 1;
        textures[i].setSmooth(true);
    }

    const auto build = [&](const PeerBatch& batch, sf::Vector2f texels, std::vector<sf::Vertex>& mesh) {
        bool joining = false;
        mesh.clear();
        batch.build([&](std::size_t /*pairs*/) { joining = !quads && !mesh.empty(); },
                    [&](glm::vec2 at, glm::vec2 uv, PeerTint tint) {
                        const sf::Color color(
                            static_cast<sf::Uint32>(tint[0] << 16 | tint[1] << 8 | tint[2]) << 8U | 255U);
                        const sf::Vertex vertex({at.x, at.y}, color, {uv.x * texels.x, uv.y * texels.y});
                        if (std::exchange(joining, false)) mesh.insert(mesh.end(), {mesh.back(), vertex});
                        mesh.push_back(vertex);
                        // A quad's corners go round it.
                        if (quads && mesh.size() % 4 == 0) std::swap(mesh.end()[-1], mesh.end()[-2]);
                    });
    };
    const std::string result = folder + "sfml-" + argv[2];
    timePeer(
        result + ".txt", [&] { target.clear(); },
        [&] {
            for (std::size_t i = 0; i < batches.size(); ++i)
                build(batches[i], sf::Vector2f(textures[i].getSize()), meshes[i]);
        },
        [&] {
            for (std::size_t i = 0; i < batches.size(); ++i) {
                target.draw(meshes[i].data(), meshes[i].size(), quads ? sf::Quads : sf::TriangleStrip,
                            {sf::BlendAdd, sf::Transform::Identity, &textures[i], nullptr});
            }
        });
    target.display();
    return target.getTexture().copyToImage().saveToFile(result + ".png") ? 0 : 1;
}
