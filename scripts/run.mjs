// Every npm script starts here. Tasks are imported late, because they need the npm packages.
import { installPackages } from "./packages.mjs";
import { Stop } from "./process.mjs";

const [task, ...args] = process.argv.slice(2);
try {
  installPackages();
  const { default: perform } = await import(`./tasks/${task}.mjs`);
  await perform(args);
} catch (error) {
  console.error(error instanceof Stop ? `\n${error.message}` : error);
  process.exit(1);
}
