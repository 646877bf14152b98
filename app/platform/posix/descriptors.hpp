#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fcntl.h>

namespace arclight::posix {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] inline void failWith(int error) {
    throw std::system_error(error, std::generic_category());
}

/// Takes a file that has just been opened, and keeps other programs from inheriting it.
inline File owned(std::FILE* file) {
    if (file == nullptr) failWith(errno);
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return {file, std::fclose};
}

}  // namespace arclight::posix
