#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fcntl.h>

namespace arclight::posix {

// File ownership and error reporting, shared by the sources in this folder.

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] inline void failWith(int error) {
    throw std::system_error(error, std::generic_category());
}

/// Takes ownership of a file that has just been opened, and keeps child processes from inheriting it. Throws
/// if `file` is null.
inline File owned(std::FILE* file) {
    if (file == nullptr) failWith(errno);
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return {file, std::fclose};
}

}  // namespace arclight::posix
