#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "solvers/bits.hpp"
#include "text/alphabet.hpp"

namespace gridwave::text {

// Nearly every cell is one character, perhaps after a minus sign, and then a gap that is always the
// same. This reads such cells quickly, and leaves any other to its caller.
class CommonCells {
 public:
  explicit CommonCells(const Alphabet& alphabet) {
    for (int code = 0; code < 16 * pages; ++code) {
      tiles_[code / 16][code % 16] = alphabet.tile_of(static_cast<char>(' ' + code)) + 1;
    }
  }

  // A literal of at most three characters.
  void set_gap(std::string_view gap) {
    if (gap.data() == gap_.data() && gap.size() + 1 == stride_) return;
    gap_ = gap;
    stride_ = 1 + gap.size();
    at_once_ = 16 / stride_;
#pragma GCC unroll 1
    for (std::size_t at = 0; at < 16; ++at) {
      const std::size_t place = at % stride_;
      is_gap_[at] = place == 0 ? 0 : 255;
      gaps_[at] = place == 0 ? 0 : gap[place - 1];
      cells_first_[at] = at * stride_;
    }
  }

  // Reads cells from `at` into `cell`, moving both, as far as `end`. It may write a little past
  // that.
  void read(const Alphabet& alphabet, std::string_view text, std::size_t& at, std::uint8_t*& cell,
            const std::uint8_t* end) const {
    // Copies, which the compiler can keep in registers while it stores bytes.
    const std::size_t stride = stride_;
    const std::size_t at_once = at_once_;
    std::size_t from = at;
    std::uint8_t* into = cell;
    while (into + at_once <= end && from + 16 <= text.size() && read_block(&text[from], into)) {
      into += at_once;
      from += at_once * stride;
    }

    // Then four bytes at a time, with no branch on the sign.
    const std::uint32_t gap_mask = first_four(is_gap_) & (~0U >> (32 - 8 * stride));
    const std::uint32_t gap = first_four(gaps_) & gap_mask;
    while (into < end && from + 5 <= text.size()) {
      const bool is_negative = text[from] == '-';
      const std::uint8_t tile = alphabet.tile_of(is_negative, text[from + is_negative]);
      std::uint32_t four = 0;
      std::memcpy(&four, &text[from + is_negative], 4);
      if (tile == Alphabet::unknown || (four & gap_mask) != gap) break;
      *into++ = tile;
      from += is_negative + stride;
    }
    at = from;
    cell = into;
  }

 private:
  static std::uint32_t first_four(Bytes bytes) {
    return std::bit_cast<std::array<std::uint32_t, 4>>(bytes)[0];
  }

  // Sixteen bytes: those in a cell's place are looked up, and the rest compared with the gap.
  bool read_block(const char* text, std::uint8_t* cells) const {
    const Bytes here = load_bytes(text);
    Bytes tiles{};
    for (int page = 0; page < pages; ++page) {
      tiles |= look_up(tiles_[page], here - static_cast<std::uint8_t>(' ' + 16 * page));
    }
    const Bytes together = look_up(tiles - 1, cells_first_);
    std::memcpy(cells, &together, sizeof together);
    return top_bits(((tiles == 0) & ~is_gap_) | ((here != gaps_) & is_gap_)) == 0;
  }

  // For the characters from the space on, sixteen to a page: one more than the tile, or 0.
  static constexpr int pages = 6;
  std::array<Bytes, pages> tiles_{};

  std::string_view gap_;
  std::size_t stride_ = 0;
  std::size_t at_once_ = 0;
  Bytes is_gap_{};
  Bytes gaps_{};
  // The indexes that bring a block's cells together.
  Bytes cells_first_{};
};

}  // namespace gridwave::text
