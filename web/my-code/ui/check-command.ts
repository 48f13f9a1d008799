import type { ProblemId } from "../../engine/types.ts";
import { fileName } from "../../model/file-name.ts";
import type { Language } from "../../words/language.ts";
import { signatureOf } from "../languages/driver.ts";
import { type ProgrammingLanguage, programmingLanguages } from "../languages/index.ts";
import { isServed } from "../sandbox/runtimes.ts";

/** What the command needs for Java. */
export const oldestVersions = { node: "20.19", jdk: "8" };

export function fileNameOf(problem: ProblemId, language: ProgrammingLanguage): string {
  const { fileName: usual, functionFileName = usual } = programmingLanguages[language];
  return signatureOf(problem) ? functionFileName : usual;
}

/**
 * A browser saves a second `Main.java` under another name, and the line would check the first. So
 * each text has a name of its own.
 */
export function savedNameOf(file: string, source: string): string {
  const [stem, ending] = file.split(".");
  return fileName(stem, ending, new TextEncoder().encode(source));
}

/** The page's folder, with nothing in its path that a shell would act on. */
function folderOf(page: string): string {
  const { origin, pathname } = new URL(".", page);
  const escaped = (symbol: string): string => `%${symbol.charCodeAt(0).toString(16).toUpperCase()}`;
  return origin + pathname.replace(/[^\w/.~%-]/g, escaped);
}

/**
 * npx runs its first copy of an address for ever, so the build gives the tarball a name by content.
 * A copy of the package's site lacks that, and may have been given a plain `gridwave.tgz`.
 */
async function tarballOf(site: string): Promise<string | undefined> {
  if (!site.startsWith("http")) return undefined;
  const named = await fetch(`${site}tarball.json`, { cache: "no-cache" })
    .then(async (response) => (await response.json()).tarball)
    .catch(() => "");
  const address = site + (/^gridwave-\w+\.tgz$/.test(named) ? named : "gridwave.tgz");
  return (await isServed(address).catch(() => false)) ? address : undefined;
}

/** Java's line is written again at each edit. */
const tarballs = new Map<string, Promise<string | undefined>>();

/**
 * The line that checks a solution in a terminal. Where the site carries its package, the line needs
 * only Node. Elsewhere, as when `gridwave` itself serves the page, it is the installed command's.
 */
export async function checkCommand(
  problem: ProblemId,
  file: string,
  lang: Language,
  page: string = location.href,
): Promise<string> {
  const check = `check ${problem} ${file} --lang ${lang}`;
  const site = folderOf(page);
  if (!tarballs.has(site)) tarballs.set(site, tarballOf(site));
  const tarball = await tarballs.get(site);
  if (!tarball) return `gridwave ${check}`;
  // npm 12 refuses a package from an address without the second flag.
  return `npx --yes --allow-remote=all ${tarball} ${check} --site ${site}`;
}
