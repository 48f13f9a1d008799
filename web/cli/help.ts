import { problemWords } from "../families/problems.ts";
import { problemsByTopic } from "../families/topics.ts";
import { defaultPort, defaultSite } from "./site.ts";

const problemList = problemsByTopic()
  .flatMap(([, problems]) => problems)
  .map(({ id }) => `  ${id.padEnd(20)}${problemWords[id].en.title}`)
  .join("\n");

export const help = `Usage: gridwave [--port <number>]
         Serves the playground, to this machine only (on port ${defaultPort} by default).
       gridwave solve <problem> [file] [--json] [path options]
         Prints the judge's output, or with --json the whole solution.
       gridwave link <problem> [file] [--site <address>] [path options]
         Prints a link to the grid in the playground (at ${defaultSite} by default).
       gridwave image <problem> [file] [figure options] [path options]
         Prints the figure as SVG.
       gridwave check <problem> <source file | -- command…>
         Hunts for a grid that your solution gets wrong. See "gridwave check --help".

With no file, solve, link and image read standard input. Notes go to standard error.

Path options, which win over what the input says:
  --breaks <number>   How many walls the path may break, or jumps it may make
  --start <row,col>   Where the path starts, counted from 0
  --goal <row,col>    Where it ends
  --algorithm <name>  For free: bfs, dfs, dijkstra (the default), astar or greedy
  --diagonal          For free: a step may be diagonal

Figure options, as the attributes of <grid-wave>:
  --step <number|end>   --layer <number|all>   --wave <number|all>
  --answer hidden       --marks "1,1 0,4"      --show "queue code"
  --caption <text>      --lang <en|ko>         --theme <light|dark>
  --mistake <id>        --order <RDLU>         --parents
  --language <cpp|python>                      --count <moves|cells>

Other options:
  -h, --help          Prints this text
  -v, --version       Prints the version

Problems:
${problemList}

Exit status: 0 success, 1 check found a failing input, 2 bad input or usage.`;
