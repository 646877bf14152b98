#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace arclight::test {

/// A fresh folder, removed afterwards. Its name is awkward on purpose.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    const std::filesystem::path path;

    [[nodiscard]] std::string operator/(std::string_view name) const { return path / name; }
    std::string write(std::string_view name, std::string_view bytes) const;

    /// Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;

    /// Sorted, hidden ones included.
    [[nodiscard]] std::vector<std::string> names() const;
};

using Command = std::vector<std::string>;

struct Outcome {
    int status = 0;  ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;
    long peakKilobytes = 0;
};

/// A program running in `folder`. It is stopped if it still runs at the end.
class Process {
public:
    /// `prepare` runs in the child, before the program does.
    Process(const Command& command, const Folder& folder, const std::function<void()>& prepare = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    Outcome wait();
    /// That it has used so far.
    [[nodiscard]] double processorSeconds() const;
    [[nodiscard]] std::string outSoFar() const { return logs_.read("out"); }
    [[nodiscard]] std::string errSoFar() const { return logs_.read("err"); }

private:
    Folder logs_;
    int id_ = 0;
};

Outcome run(const Command& command, const Folder& folder, const std::function<void()>& prepare = {});
Outcome arclight(Command arguments, const Folder& folder, const std::function<void()>& prepare = {});

/// For `prepare`: writes past this size fail, as on a full disk.
void limitFileSize(std::size_t bytes);

/// Polls until `condition` holds. False if it has not within a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace arclight::test
