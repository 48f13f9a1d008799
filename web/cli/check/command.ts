import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { GridError } from "../../engine/grid-error.ts";
import { Misuse } from "../misuse.ts";
import { linkTo } from "../site-link.ts";
import { type Hunt, hunt } from "./hunt.ts";
import { help, type Options, readOptions, splitArguments } from "./options.ts";
import { prepare } from "./program.ts";
import { Progress } from "./progress.ts";
import { Refusal } from "./refusal.ts";
import { failureReport, passReport, type Report } from "./report.ts";
import { Workshop } from "./workshop.ts";

const interruptions = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
type Interruption = (typeof interruptions)[number];

/** Builds and tries the program in a temporary folder, which goes even after Ctrl-C. */
async function huntInWorkshop(options: Options): Promise<Hunt | Interruption> {
  const controller = new AbortController();
  const interrupt = (name: Interruption) => controller.abort(name);
  for (const name of interruptions) process.on(name, interrupt);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gridwave-")));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // The process can also end abruptly, as when its output goes to a pipe that has closed.
  const abandon = () => {
    controller.abort();
    remove();
  };
  process.on("exit", abandon);
  const progress = new Progress();
  try {
    if ("file" in options.subject) progress.show("Compiling");
    return await hunt(
      options,
      await prepare(options, new Workshop(folder, controller.signal)),
      progress,
    );
  } catch (error) {
    if (controller.signal.aborted) return controller.signal.reason;
    throw error;
  } finally {
    remove();
    progress.clear();
    process.off("exit", abandon);
    for (const name of interruptions) process.off(name, interrupt);
  }
}

/** `gridwave check`, given the arguments after its name. Resolves to the exit status. */
export async function check(args: string[]): Promise<number> {
  const [own, command] = splitArguments(args);
  if (own.includes("--help") || own.includes("-h")) {
    console.log(help);
    return 0;
  }
  const json = own.includes("--json");
  const print = (report: Report) => console.log(json ? JSON.stringify(report.facts) : report.text);
  try {
    const options = readOptions(own, command);
    // A bad --site is better refused now than after the work.
    await linkTo(options.site, { problem: options.problem.id });
    const outcome = await huntInWorkshop(options);
    if (typeof outcome === "string") return 128 + constants.signals[outcome];
    const { passes, finding } = outcome;
    print(finding ? await failureReport(options, passes, finding) : passReport(options, passes));
    return finding ? 1 : 0;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Misuse || error instanceof GridError))
      throw error;
    const verdict = error instanceof Refusal ? error.verdict : "usage";
    if (json) console.log(JSON.stringify({ verdict, message: error.message }));
    console.error(error.message);
    return 2;
  }
}
