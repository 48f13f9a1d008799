#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "grid/error.hpp"
#include "grid/grid.hpp"
#include "grid/limits.hpp"
#include "text/paste/row.hpp"
#include "text/source.hpp"

namespace gridwave::text {

// "N", "R C" or "R C K", with R and C in the judge's order.
struct Header {
  Size size;
  std::optional<int> breaks;
};

// Rows that belong together: a grid, if it is the one that the paste means and it has no fault.
struct Block {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<Header> header;
  std::vector<Row> rows;
  // One pair of brackets holds all the rows.
  bool enclosed = false;
  // The header would do as a first row too.
  bool header_in_doubt = false;
  // Something between the rows that is not a row, as in [[0] * 3, …].
  std::optional<std::size_t> stray;
};

using Blocks = std::vector<Block>;

// Every block in the text, in order: rows in brackets, and rows on the lines around those.
Result<Blocks> find_blocks(const Source& source, const View& view);

// Adds the blocks on the lines from `begin` to `end`.
Result<void> find_on_lines(const Source& source, const View& view, std::size_t begin,
                           std::size_t end, Blocks& blocks);

// The line as "N", "N M", "N x M" or "N M K", if it can be read so.
std::optional<Header> as_header(const View& view, const Row& line);

// Adds the blocks in a run of row-like lines, telling headers and answers from rows.
void split_run(const View& view, std::vector<Row> run, Blocks& blocks);

// The block's cells, with the start and goal if A and B mark them.
Result<Grid> read_cells(const Source& source, const View& view, const Block& block);

// An error if the rows differ in width, disagree with the header or pass the limit.
Result<Size> measure(const Source& source, const Schema& schema, const Block& block);

inline std::unexpected<Error> too_large(const Source& source, int longest_side,
                                        std::size_t offset) {
  return source.fail(Code::Limit, message("sideTooLong", longest_side), offset);
}

// A paste with more blocks than this is not a grid with a few words around it.
inline constexpr std::size_t most_blocks = 200;

inline std::unexpected<Error> too_many_blocks() {
  return fail(Code::Limit, message("tooManyBlocks", most_blocks));
}

}  // namespace gridwave::text
