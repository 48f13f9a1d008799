import { buildInSandbox, runtimeStatus } from "../../web/my-code/languages/browser.ts";

const problem = "boj-2206";

/** Runs a whole program once. Gives the run, or why there was none. */
async function run(language, source, { input = "", seconds = 60, ...limits } = {}) {
  const progress = [];
  try {
    const onProgress = (step) => progress.push(step);
    const runner = await buildInSandbox({ language, source, problem }, { onProgress });
    return { ...(await runner.run(input, { seconds, ...limits })), progress };
  } catch (error) {
    return { refused: error.reason ?? error.message, cause: String(error.cause) };
  }
}

globalThis.sandbox = { run, runtimeStatus };
