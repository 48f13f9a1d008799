#pragma once

#include "text/format.hpp"
#include "text/source.hpp"

namespace gridwave::text {

// An input that is nearly the judge's gets the strict reader's error, because a looser reading
// might take the typo for decoration, and "30 5)" for "30 5". Nearly means that a row or a line of
// numbers has a stray mark, and one beside it has none: another layout has its marks throughout.
Result<void> check_typos(const Source& source, const Schema& schema);

}  // namespace gridwave::text
