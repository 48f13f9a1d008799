// Programs that read within a call's arguments, and what GCC on x86 prints for this input.
export const input = Array.from({ length: 30 }, (_, at) => at + 1).join(" ");

export const programs = {
  cpp: [
    `#include <cstdio>
#include <utility>
#include <vector>
using namespace std;
using Cell = pair<int, int>;
struct Input { int next() { int n; scanf("%d", &n); return n; } } in;
int rd() { return in.next(); }
Cell readCell() { return {rd(), rd()}; }
void show(Cell from, Cell to) { printf("%d %d %d %d, ", from.first, from.second, to.first, to.second); }
int main() {
  Cell start(rd() - 1,
             in.next() - 1); // f(rd(), rd())
  show(start, {rd(), rd()});
  show({rd(), rd()}, make_pair(rd(), rd()));
  show(readCell(), readCell());
  vector<vector<int>> grid(rd(), vector<int>(rd()));
  for (int a = rd(), b = rd(); a < b; a++) show({grid.size(), grid[0].size()}, {a, b});
  printf("line %d", __LINE__);
}`,
    "1 0 3 4, 7 8 6 5, 11 12 9 10, 14 13 15 16, line 18",
  ],
  c: [
    `#include <stdio.h>
char text[999], *at = text;
int number();
int main() {
  fread(text, 1, 998, stdin);
  printf("%d %d %d", number(), number(), number());
}
int number() {
  int n = 0;
  while (*at >= '0') n = n * 10 + *at++ - '0';
  return at++, n;
}`,
    "3 2 1",
  ],
};

/** Its second read may not happen. */
export const conditional = `#include <stdio.h>
int main(int count, char** words) { printf("%d %d", getchar(), count ? getchar() : 0); }`;
