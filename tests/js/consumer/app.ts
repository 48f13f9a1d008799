// A user's app, which package.test.js type-checks, builds and runs against the tarball.
import { answer, type Grid, GridError, type PathSolution, parse, solve } from "gridwave";
import "gridwave/element";

const [output] = document.getElementsByTagName("output");
const [figure] = document.getElementsByTagName("grid-wave");

figure.addEventListener("solve", async ({ detail }) => {
  const grid: Grid = await parse("boj-2206", "00110/10010");
  const { path }: PathSolution = await solve("boj-2206", grid, { start: [0, 0] });
  const cells: string = await answer("boj-2206", grid);
  // @ts-expect-error The types know the problems.
  const refusal: unknown = await solve("boj-0", grid).catch((error) => error);
  const code = refusal instanceof GridError && refusal.code;
  output.value = `${detail?.output} ${figure.solution?.kind} ${path.length} ${cells} ${code}`;
});
