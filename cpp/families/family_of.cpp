#include <utility>

#include "families/families.hpp"

namespace gridwave {

const Family& family_of(const Problem& problem) {
  switch (problem.kind) {
    case Kind::Path: return path::family();
    case Kind::Regions: return regions::family();
    case Kind::House: return house::family();
    case Kind::Spread: return spread::family();
    case Kind::Escape: return escape::family();
    case Kind::Moves: return moves::family();
    case Kind::Costs: return costs::family();
    case Kind::Keys: return keys::family();
    case Kind::Groupings: return groupings::family();
    case Kind::Free: return free::family();
  }
  std::unreachable();
}

}  // namespace gridwave
