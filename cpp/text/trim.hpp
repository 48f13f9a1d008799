#pragma once

#include <string_view>
#include <vector>

// Cutting UTF-8 text into lines, and taking the white space off its ends. That is any of Unicode's,
// or a byte order mark.
namespace gridwave {

std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

// The lines of a text, without their endings, whether those are LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace gridwave
