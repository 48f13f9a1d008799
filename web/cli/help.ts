import { problemWords } from "../content/problems/index.ts";
import { defaultPort, defaultSite } from "./address.ts";

const problemList = Object.entries(problemWords)
  .map(([id, { title }]) => `  ${id.padEnd(20)}${title.en}`)
  .join("\n");

export const help = `Usage: gridwave [--port <number>]
         Serves the playground, to this machine only (on port ${defaultPort} by default).
       gridwave solve <problem> [file] [--json] [path options]
         Prints the judge's output, or with --json the whole solution.
       gridwave link <problem> [file] [--site <address>] [path options]
         Prints a link to the grid in the playground (at ${defaultSite} by default).
       gridwave check <problem> <source file | -- command…>
         Hunts for a grid that your solution gets wrong. See "gridwave check --help".

With no file, solve and link read standard input. Notes go to standard error.

Path options, which win over what the input says:
  --breaks <number>   How many walls the path may break
  --start <row,col>   Where the path starts, counted from 0
  --goal <row,col>    Where it ends

Other options:
  -h, --help          Prints this text
  -v, --version       Prints the version

Problems:
${problemList}

Exit status: 0 success, 1 check found a failing input, 2 bad input or usage.`;
