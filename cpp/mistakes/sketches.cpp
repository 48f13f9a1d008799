#include <array>

#include "mistakes/gallery.hpp"

namespace gridwave {
namespace {

// Found by `tests/cpp/mistakes/smallest.hpp`; `docs/mistakes.md` says how to run it.
constexpr auto drawn = std::to_array<Sketch>({
    {.mistake = "flat-visited", .rows = "..##./#..#."},
    {.mistake = "break-when-stuck", .rows = ".#../.##."},
    {.mistake = "moves-not-cells", .rows = "."},
    {.mistake = "moves-not-cells", .rows = ".."},
    {.mistake = "moves-not-cells", .rows = "../.."},
    {.mistake = "cells-not-moves", .rows = "."},
    {.mistake = "cells-not-moves", .rows = ".."},
    {.mistake = "path-backwards", .rows = ".#/.."},
    {.mistake = "start-is-goal", .rows = "."},
    {.mistake = "zero-for-no-path", .rows = ".#."},
    {.mistake = "zero-for-no-path", .rows = ".##."},
    {.mistake = "dfs-first-path", .rows = ".../.B./..A"},
    {.mistake = "dfs-first-path", .rows = "...#/...#/##.."},
    {.mistake = "dfs-first-path", .rows = "...../...../....#/..#.."},
    {.mistake = "dfs-memo", .rows = "..../#.../##../..##/.#.#/...."},
    {.mistake = "dfs-memo", .rows = "..#B..#/.A.#.../.#.#.../......#"},
    {.mistake = "dfs-memo", .rows = ".#..../....#./.#.#../....../...#.."},
    {.mistake = "counted-twice", .rows = "#./.."},
    {.mistake = "same-size-merged", .rows = ".#."},
    {.mistake = "same-size-merged", .rows = "#./.#"},
    {.mistake = "wall-not-counted", .rows = "#"},
    {.mistake = "no-mod", .rows = "#..../....."},
    {.mistake = "mod-in-place", .rows = ".........#."},
    {.mistake = "all-land", .rows = "."},
    {.mistake = "sizes-unsorted", .rows = "...#./....#/...../...../....."},
    {.mistake = "diagonal-neighbours", .rows = "#./.#"},
    {.mistake = "diagonal-neighbours", .rows = "##/#."},
    {.mistake = "diagonal-neighbours", .rows = "#../.##/.#."},
    {.mistake = "diagonal-neighbours", .rows = "...#./....#/...../...../....."},
    {.mistake = "start-not-marked", .rows = ".."},
    {.mistake = "start-not-marked", .rows = "#."},
    {.mistake = "start-not-marked", .rows = "../.."},
    {.mistake = "start-not-marked", .rows = "...../...../...../...../....."},
    {.mistake = "duplicates-in-queue", .rows = "../.."},
    {.mistake = "duplicates-in-queue", .rows = "#../..."},
    {.mistake = "duplicates-in-queue", .rows = "...../...../...../...../....."},
    {.mistake = "manhattan", .rows = ".#H"},
    {.mistake = "unreached-building", .rows = ".HH"},
    {.mistake = "through-buildings", .rows = ".HH"},
    {.mistake = "visited-not-reset", .rows = "H.H"},
    {.mistake = "right-and-down-only", .rows = ".#"},
    {.mistake = "right-and-down-only", .rows = "BA"},
    {.mistake = "right-and-down-only", .rows = "#./.."},
    {.mistake = "right-and-down-only", .rows = "../.#"},
    {.mistake = "right-and-down-only", .rows = ".#.../...#."},
    {.mistake = "right-and-down-only", .rows = ".##.../#...#."},
    {.mistake = "right-and-down-only", .rows = "#..../...../...../...../....."},
    {.mistake = "rows-cols-swapped", .rows = ".."},
    {.mistake = "rows-cols-swapped", .rows = "#."},
    {.mistake = "rows-cols-swapped", .rows = "H."},
    {.mistake = "rows-cols-swapped", .rows = ".../..."},
    {.mistake = "bfs-per-wall",
     .rows = "........./.#.#.#.#./........./.#.#.#.#./........./.#.#.#.#./"
             "........./.#.#.#.#./........."},
    {.mistake = "bfs-per-wall",
     .rows = ".........../.#.#.#.#.#./.........../.#.#.#.#.#./.........../.#.#.#.#.#./"
             ".........../.#.#.#.#.#./.........../.#.#.#.#.#./..........."},
    {.mistake = "mark-on-pop", .rows = "...../...../...../...../....."},
    {.mistake = "backtracking", .rows = "..../..../..../...."},
});

}  // namespace

std::span<const Sketch> sketches() {
  return drawn;
}

}  // namespace gridwave
