#include "app/footage/reading.hpp"

#include <array>

#include "gfx/base/error.hpp"

namespace arclight {

std::unique_ptr<Subprocess> startReading(const std::string& program, const Arguments& arguments) try {
    return std::make_unique<Subprocess>(Arguments{program, "-v", "error"} + arguments,
                                        Subprocess::Pipe::FromOutput);
} catch (const std::system_error& error) {
    throw InputError("footage needs " + missingProgram(program, error));
}

std::string outputOf(Subprocess& process) {
    std::string output;
    std::array<char, 1U << 14U> chunk{};
    while (const std::size_t count = process.read(chunk.data(), chunk.size()))
        output.append(chunk.data(), count);
    return output;
}

std::string complaintOf(Subprocess& process) {
    std::string line = process.messages();
    line.resize(std::min(line.find('\n'), line.size()));
    // A line may start with the names and addresses of the parts of ffmpeg that wrote it.
    while (line.starts_with('[') && line.find("] ") != std::string::npos) line.erase(0, line.find("] ") + 2);
    return line;
}

}  // namespace arclight
