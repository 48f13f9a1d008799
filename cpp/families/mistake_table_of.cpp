#include <utility>

#include "families/families.hpp"

namespace gridwave {

MistakeTable mistake_table_of(const Problem& problem) {
  switch (problem.kind) {
    case Kind::Path: return path::mistakes();
    case Kind::Regions: return regions::mistakes();
    case Kind::House: return house::mistakes();
    case Kind::Spread: return spread::mistakes();
    case Kind::Escape: return escape::mistakes();
    case Kind::Moves: return moves::mistakes();
    case Kind::Costs: return costs::mistakes();
    case Kind::Keys: return keys::mistakes();
    case Kind::Groupings: return groupings::mistakes();
    case Kind::Free: return free::mistakes();
  }
  std::unreachable();
}

}  // namespace gridwave
