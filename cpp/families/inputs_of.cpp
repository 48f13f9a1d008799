#include <utility>

#include "families/families.hpp"

namespace gridwave {

const Inputs& inputs_of(const Problem& problem) {
  switch (problem.kind) {
    case Kind::Path: return path::inputs();
    case Kind::Regions: return regions::inputs();
    case Kind::House: return house::inputs();
    case Kind::Spread: return spread::inputs();
    case Kind::Escape: return escape::inputs();
    case Kind::Moves: return moves::inputs();
    case Kind::Costs: return costs::inputs();
    case Kind::Keys: return keys::inputs();
    case Kind::Groupings: return groupings::inputs();
    case Kind::Free: return free::inputs();
  }
  std::unreachable();
}

}  // namespace gridwave
