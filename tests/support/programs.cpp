#include "tests/support/programs.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <random>
#include <sstream>
#include <thread>

#include <fmt/format.h>

#include "gfx/base/files.hpp"

namespace arclight::test {
namespace {

namespace fs = std::filesystem;

fs::path makeFolder() {
    fs::path folder =
        fs::temp_directory_path() / toPath(fmt::format("my fx 100% 雷é {:x}", std::random_device()()));
    if (!fs::create_directory(folder)) throw std::runtime_error("cannot make a temporary folder");
    return folder;
}

}  // namespace

Folder::Folder() : path(makeFolder()) {}

Folder::~Folder() {
    std::error_code ignored;
    fs::permissions(path, fs::perms::owner_all, ignored);
    fs::remove_all(path, ignored);
}

std::string Folder::operator/(std::string_view name) const {
    return toText(path / toPath(name));
}

std::string Folder::write(std::string_view name, std::string_view bytes) const {
    fs::create_directories((path / toPath(name)).parent_path());
    std::ofstream(path / toPath(name), std::ios::binary) << bytes;
    return *this / name;
}

std::string Folder::read(std::string_view name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path / toPath(name), std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> Folder::names() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(path))
        names.push_back(toText(entry.path().filename()));
    std::ranges::sort(names);
    return names;
}

void keepSettingsIn(const Folder& folder) {
    changeEnvironment({{"XDG_CONFIG_HOME", folder / ""}, {"HOME", folder / ""}, {"APPDATA", folder / ""}});
}

Outcome run(const Command& command, const Folder& folder, const Environment& environment) {
    return Process(command, folder, environment).wait();
}

Outcome arclight(Command arguments, const Folder& folder, const Environment& environment) {
    arguments.insert(arguments.begin(), ARCLIGHT_PROGRAM);
    return run(arguments, folder, environment);
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + minutes(1);
    while (!condition()) {
        if (steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(milliseconds(10));
    }
    return true;
}

}  // namespace arclight::test
