#pragma once

#include <stdexcept>

namespace arclight {

/// Something the user gave us is wrong: a file, a value or a flag. The message names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace arclight
