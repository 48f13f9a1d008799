// Makes LeetCode 2290's listing a whole program, which reads `[[0,1],[1,0]]`.
#include <cstdio>
#include <vector>

#include "../../web/families/costs/listings/leetcode-2290.cpp"  // NOLINT(bugprone-suspicious-include)

int main() {
  std::vector<std::vector<int>> grid;
  int depth = 0;
  for (int sign = std::getchar(); sign != EOF; sign = std::getchar()) {
    if (sign == '[' && ++depth == 2) grid.emplace_back();
    if (sign == ']') --depth;
    if (sign == '0' || sign == '1') grid.back().push_back(sign - '0');
  }
  std::printf("%d\n", Solution().minimumObstacles(grid));
}
