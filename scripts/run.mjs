// Every npm script starts here. The rest is imported late, because it needs the npm packages.
import { fileURLToPath } from "node:url";
import { installPackages } from "./packages.mjs";

installPackages(fileURLToPath(new URL("..", import.meta.url)));
const { Stop } = await import("./process.mjs");

const [task, ...args] = process.argv.slice(2);
try {
  const { default: perform } = await import(`./tasks/${task}.mjs`);
  await perform(args);
} catch (error) {
  console.error(error instanceof Stop ? `\n${error.message}` : error);
  process.exit(1);
}
