#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/platform/ffmpeg_command.hpp"

namespace arclight::test {

/// Windows allows no quotation mark or colon in a name.
constexpr bool kNamesHoldAnything = std::filesystem::path::preferred_separator == '/';

/// A fresh folder, removed afterwards. Its name is awkward on purpose.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    const std::filesystem::path path;

    [[nodiscard]] std::string operator/(std::string_view name) const;
    std::string write(std::string_view name, std::string_view bytes) const;

    /// Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;

    /// Sorted, hidden ones included.
    [[nodiscard]] std::vector<std::string> names() const;
};

/// From now on this process keeps Arclight's settings there.
void keepSettingsIn(const Folder& folder);

using Command = Arguments;
using arclight::operator+;
/// Variables to change. An empty value removes one.
using Environment = std::map<std::string, std::string>;

void changeEnvironment(const Environment& changes);

/// On Windows the first two are Ctrl+C.
enum class Signal { Interrupt, Terminate, Kill };

struct Outcome {
    int status = 0;  ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;
    long peakKilobytes = 0;
};

/// A program running in `folder`. It is stopped if it still runs at the end.
class Process {
public:
    Process(const Command& command, const Folder& folder, const Environment& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void send(Signal signal) const;
    Outcome wait();
    /// That it has used so far.
    [[nodiscard]] double processorSeconds() const;
    [[nodiscard]] std::string outSoFar() const { return logs_.read("out"); }
    [[nodiscard]] std::string errSoFar() const { return logs_.read("err"); }

private:
    struct Child;

    Folder logs_;
    std::unique_ptr<Child> child_;
};

Outcome run(const Command& command, const Folder& folder, const Environment& environment = {});
Outcome arclight(Command arguments, const Folder& folder, const Environment& environment = {});

/// Polls until `condition` holds. False if it has not within a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace arclight::test
