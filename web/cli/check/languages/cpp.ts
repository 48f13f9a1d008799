import type { Entry } from "../entry.ts";
import { needCompiler, stackBytes } from "../machine.ts";
import { answerFile, type Language } from "./language.ts";

const usualHeaders = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex
  cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits
  list map memory numeric optional queue random ranges set span sstream stack string string_view
  tuple unordered_map unordered_set utility variant vector`
  .split(/\s+/)
  .map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`)
  .join("");

const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: [`-Wl,-stack_size,0x${stackBytes.toString(16)}`],
  win32: [`-Wl,--stack,${stackBytes}`],
};

/** Nearly all of it comes before the solution, out of reach of the solution's macros. */
function driver({ name, inClass, characters, budget }: Entry): string {
  return `#include <cstdio>
#include <vector>
#ifdef GRIDWAVE_HEADERS
#include "usual/bits/stdc++.h"
using namespace std;
#endif

namespace gridwave_driver {
std::vector<std::vector<${characters ? "char" : "int"}>> grid;
int breaks;

void read() {
  int rows, cols;
  char digit;
  std::scanf("%d %d %d", &rows, &cols, &breaks);
  grid.resize(rows);
  for (auto& row : grid) {
    row.resize(cols);
    for (auto& cell : row) {
      std::scanf(" %c", &digit);
      cell = digit${characters ? "" : " - '0'"};
    }
  }
}

void write(long long answer) {
  std::FILE* file = std::fopen("${answerFile}", "w");
  std::fprintf(file, "%lld", answer);
  std::fclose(file);
}
}

// The author may have a main of their own, for trying things out.
#define main gridwave_unused_main
#include "submitted.cpp"
#undef main

signed main() {
  gridwave_driver::read();
  gridwave_driver::write(${inClass ? "(new Solution())->" : ""}${name}(
      gridwave_driver::grid${budget ? ", gridwave_driver::breaks" : ""}));
}
`;
}

export const cpp: Language = {
  extensions: [".cpp", ".cc", ".cxx"],
  seconds: 15,
  memoryBytes: 3 * 2 ** 30,
  bringsStack: process.platform in stackFlags,
  copy: /(\.\/)?submitted\.cpp/g,

  async build(source, entry, workshop) {
    const compiler = needCompiler(["g++", "clang++", "c++"], "GCC or Clang");
    workshop.write("submitted.cpp", source);
    // Only GCC's library has this header, which most solutions begin with.
    workshop.write("usual/bits/stdc++.h", usualHeaders);
    if (entry) workshop.write("driver.cpp", driver(entry));

    const program = workshop.path("program.exe");
    const common = [
      ...["-O2", "-w", "-pthread", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "usual"],
      ...(stackFlags[process.platform] ?? []),
      ...[entry ? "driver.cpp" : "submitted.cpp", "-o", program],
    ];
    // Judges offer several standards, and more is not always better: a global named `visit` or
    // `map` compiles only without the standard or the header that has one too.
    const dialects = entry
      ? [
          ["-std=gnu++2a", "-DGRIDWAVE_HEADERS"],
          ["-std=gnu++17"],
          ["-std=gnu++2b", "-DGRIDWAVE_HEADERS"],
        ]
      : [["-std=gnu++2a"], ["-std=gnu++17"], ["-std=gnu++14"], ["-std=gnu++2b"]];
    await workshop.compile(...dialects.map((dialect) => [compiler, ...dialect, ...common]));
    return [program];
  },
};
