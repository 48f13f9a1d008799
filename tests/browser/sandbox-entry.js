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

/** Starts to compile a program, and gives it up a moment later. */
function abandon(language, source) {
  const stopper = new AbortController();
  const onProgress = ({ stage }) => stage === "compile" && setTimeout(() => stopper.abort(), 100);
  const options = { onProgress, signal: stopper.signal };
  return buildInSandbox({ language, source, problem }, options).catch(({ name }) => name);
}

globalThis.sandbox = { run, abandon, runtimeStatus };
