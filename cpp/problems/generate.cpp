#include "problems/generate.hpp"

#include "problems/inputs.hpp"
#include "problems/validate.hpp"

namespace gridwave {

Result<Grid> generate(const Problem& problem, Pattern pattern, Size size, std::uint32_t seed) {
  if (auto valid = validate_size(problem, size); !valid) return std::unexpected(valid.error());
  return inputs_of(problem).generate(problem, pattern, size, seed);
}

}  // namespace gridwave
