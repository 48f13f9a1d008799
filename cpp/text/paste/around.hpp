#pragma once

#include <optional>

#include "text/paste/choose.hpp"

// The text around a grid: it may give the budget of breaks, and the rest of it earns a note.
// What is read here is blanked in the source, so that it does not count as skipped.
namespace gridwave::text {

// The value of `k = 1`, `int K = 1` or `"k": 1`, anywhere in the text.
Result<std::optional<int>> take_named_budget(Source& source);

// The number right after the grid, as in `solve([[0, 1]], 1)`.
std::optional<int> take_number_after(Source& source, const Choice& choice);

// A note that quotes the first line of skipped text and counts the others.
std::optional<Message> note_skipped(const Source& source, const Choice& choice);

// A note on the size of a grid that gives none, where its text could have meant another.
std::optional<Message> note_size(const View& view, const Block& block, Size size);

}  // namespace gridwave::text
