#pragma once

#include <string>
#include <string_view>

namespace arclight {

/// Decodes percent escapes, such as %20. A stray percent sign stays, as in a browser.
std::string unescaped(std::string_view text);

std::string toDataUri(std::string_view bytes);
/// Decodes a data URI, in base64 or with percent escapes. It ignores the media type, since programs get that
/// wrong: Photoshop calls a PNG "img/png". Throws InputError.
std::string fromDataUri(std::string_view uri);

}  // namespace arclight
