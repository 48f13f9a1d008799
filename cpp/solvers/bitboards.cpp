// A search that moves 64 cells at a time. A bitboard of 8 × 8 cells is one 64-bit word, and one
// level of the search is four shifts of each board that the wave is crossing.
//
// Writing down each cell's distance would undo that gain, so it keeps only bit 1 (the twos) of
// each. That is enough. Colour the grid like a chessboard, and count distances so that they are
// even on the even colour. Neighbours differ by exactly one move, and from an even number, the way
// up keeps bit 1 (4 → 5) while the way down flips it (4 → 3). From an odd number it is the reverse.
//
// So counting, for each pair of neighbours, the searches in which bit 1 differs gives the
// difference between their totals. Given one cell's total, one walk then gives all the others.
#include "solvers/bitboards.hpp"

#include <algorithm>
#include <array>

#include "solvers/bits.hpp"

namespace gridwave {
namespace {

// In a board, the cell (row, col) is bit 8 × row + col.
constexpr Bits first_column = 0x0101010101010101;
constexpr Bits last_column = first_column << 7;

// Two words in one SIMD register: the first for the neighbour on the right, the second for the one
// below.
using BitsPair = Bits __attribute__((vector_size(16)));

// For each pair of neighbours in a board, the searches in which bit 1 differed. Byte `row` of entry
// `col` counts for the cell (row, col), so one addition counts for sixteen pairs.
using Flips = std::array<BitsPair, 8>;

// A cell's total, and how much more its neighbours' are. 255 × 4096² fits in 32 bits.
struct Height {
  std::uint32_t total;
  std::int16_t rightwards;
  std::int16_t downwards;
};

int colour_of(Position at) {
  return (at.row + at.col) & 1;
}

class Bitboards {
 public:
  explicit Bitboards(const Town& town)
      : cells_(town.padded),
        layout_{.size = {.rows = (cells_.size.rows + 7) / 8, .cols = (cells_.size.cols + 7) / 8}},
        ground_(layout_.count()),
        wave_(layout_.count()),
        next_wave_(layout_.count()),
        flips_(layout_.count()) {
    for (int row = 0; row < cells_.size.rows; ++row) {
      for (int col = 0; col < cells_.size.cols; col += 8) {
        const Position at{.row = row, .col = col};
        const auto eight = std::span(town.is_candidate)
                               .subspan(cells_.slot_at(at), std::min(8, cells_.size.cols - col));
        ground_[board_of(at)] |= match(eight, 1, 1) << place_of(at);
      }
    }
  }

  void search_from(Position source) {
    std::vector<Bits> unvisited = ground_;
    std::vector<Bits> twos(layout_.count());
    Bits* wave = wave_.data();
    Bits* next_wave = next_wave_.data();
    const int stride = layout_.stride();

    wave[board_of(source)] = Bits{1} << place_of(source);
    Levels levels({board_of(source)}, 5);
    for (int moves = colour_of(source);; ++moves, std::swap(wave, next_wave)) {
      const auto level = levels.advance();
      if (level.empty()) break;
      const auto enter = [&](Slot board, Bits cells) {
        cells &= unvisited[board];
        const Bits waiting = std::exchange(next_wave[board], next_wave[board] | cells);
        levels.push_if((waiting == 0) & (cells != 0), board);
      };
      const Bits two = moves & 2 ? ~Bits{0} : 0;
      for (const Slot board : level) {
        const Bits cells = std::exchange(wave[board], 0);
        unvisited[board] &= ~cells;
        twos[board] |= cells & two;
        const Bits left_edge = cells & first_column;
        const Bits right_edge = cells & last_column;
        enter(board,
              cells >> 8 | cells << 8 | (cells ^ left_edge) >> 1 | (cells ^ right_edge) << 1);
        enter(board - stride, cells << 56);
        enter(board + stride, cells >> 56);
        enter(board - 1, left_edge << 7);
        enter(board + 1, right_edge >> 7);
      }
    }
    count_flips(twos);
  }

  // Padded, with the totals yet to be filled in.
  std::vector<Height> slopes(int searches) const {
    std::vector<Height> heights(cells_.count());
    for (Position at; at.row < cells_.size.rows; ++at.row) {
      for (at.col = 0; at.col < cells_.size.cols; ++at.col) {
        const BitsPair counts = flips_[board_of(at)][at.col & 7] >> (at.row & 7) * 8;
        const auto rise = [&](std::uint8_t flips) {
          return static_cast<std::int16_t>((searches - 2 * flips) * (1 - 2 * colour_of(at)));
        };
        heights[cells_.slot_at(at)] = {.rightwards = rise(counts[0]), .downwards = rise(counts[1])};
      }
    }
    return heights;
  }

 private:
  Slot board_of(Position at) const {
    return layout_.slot_at({.row = at.row >> 3, .col = at.col >> 3});
  }
  static int place_of(Position at) { return (at.row & 7) * 8 + (at.col & 7); }

  void count_flips(const std::vector<Bits>& twos) {
    const int stride = layout_.stride();
    for (Slot board = stride; board + stride < std::ssize(twos); ++board) {
      const Bits right = (twos[board] & ~first_column) >> 1 | (twos[board + 1] & first_column) << 7;
      const Bits below = twos[board] >> 8 | twos[board + stride] << 56;
      BitsPair differs{twos[board] ^ right, twos[board] ^ below};
      for (BitsPair& counts : flips_[board]) {
        counts += differs & first_column;
        differs >>= 1;
      }
    }
  }

  Padded cells_;
  Padded layout_;
  std::vector<Bits> ground_;
  // Both are all zero between searches.
  std::vector<Bits> wave_;
  std::vector<Bits> next_wave_;
  std::vector<Flips> flips_;
};

}  // namespace

void add_by_bitboards(const Town& town, std::span<const Slot> buildings, Totals& totals) {
  Bitboards boards(town);
  for (const Slot source : buildings) boards.search_from(town.padded.position_of(source));
  std::vector<Height> heights = boards.slopes(static_cast<int>(buildings.size()));

  // Every way to a candidate gives it the same total, and any other cell's is never read.
  const int stride = town.padded.stride();
  Unvisited unvisited = town.is_candidate;
  for (const Slot anchor : town.anchors) {
    heights[anchor].total = static_cast<std::uint32_t>(total_from(town, anchor, buildings));
    send_wave(town.padded, unvisited, {anchor}, [stride, all = heights.data()](Slot slot, int) {
      const Height here = all[slot];
      all[slot - stride].total = here.total - all[slot - stride].downwards;
      all[slot + stride].total = here.total + here.downwards;
      all[slot - 1].total = here.total - all[slot - 1].rightwards;
      all[slot + 1].total = here.total + here.rightwards;
    });
  }
  for (Slot slot = 0; slot < town.padded.count(); ++slot) totals[slot] += heights[slot].total;
}

}  // namespace gridwave
