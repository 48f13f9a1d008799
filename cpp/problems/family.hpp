#pragma once

#include <cstdint>
#include <memory>

#include "problems/problem.hpp"
#include "problems/solution.hpp"
#include "search/search.hpp"

namespace gridwave {

// Which of a grid's options a family's problems take.
struct Options {
  bool ends = false;
  bool breaks = false;
  // And `diagonal`.
  bool algorithm = false;
};

// How the problems of one kind are solved. Each folder of `cpp/families` has one, beside its
// `Inputs` and its mistakes. Every grid here has passed `validate`.
class Family {
 public:
  virtual Options options() const = 0;

  // By the tuned code. Unless the fields are wanted, it need not add them.
  virtual Result<Solution> solve(const Problem& problem, const Grid& grid, Wanted wanted) const = 0;

  // Adds to a solution's fields what only the page needs, to explain it.
  virtual void annotate(const Problem& /*problem*/, const Grid& /*grid*/,
                        Fields& /*fields*/) const {}

  // The textbook search, yet to run. The grid must outlive it.
  virtual std::unique_ptr<Search> search(const Problem& problem, const Grid& grid) const = 0;

  // The most entries that the textbook search makes for one cell.
  virtual int layers(const Problem& problem, const Grid& grid) const = 0;

 protected:
  ~Family() = default;
};

const Family& family_of(const Problem& problem);

// Its family's options, but ends that are tiles move only by editing the grid.
inline Options options_of(const Problem& problem) {
  Options options = family_of(problem).options();
  options.ends = options.ends && problem.rules.start() == problem.rules.tiles.size();
  return options;
}

}  // namespace gridwave
