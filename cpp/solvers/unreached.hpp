#pragma once

namespace gridwave {

// The distance or the cost of a cell that a search never comes to.
inline constexpr int unreached = -1;

}  // namespace gridwave
