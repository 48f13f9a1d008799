import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { forNode } from "./package.mjs";
import { root, Stop } from "./process.mjs";

/**
 * Serves the built site with the command's own server, in this process so that the two end
 * together, and opens it if a person is there to see it.
 * @param {string[]} args the command's flags
 */
export async function serveSite(args) {
  // Node 20 cannot import TypeScript.
  const outfile = join(root, "build/serve.js");
  await build({ ...forNode, entryPoints: ["web/cli/serve.ts"], outfile });
  /** @type {typeof import("../web/cli/serve.ts")} */
  const { serve } = await import(pathToFileURL(outfile).href);
  const address = await serve(args, join(root, "dist/site")).catch((error) => {
    throw new Stop(/** @type {Error} */ (error).message);
  });

  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_TTY, BROWSER } = process.env;
  const hasDisplay =
    process.platform === "linux" ? DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME : !SSH_TTY;
  if (!process.stdout.isTTY || !hasDisplay || BROWSER === "none") return;
  const { default: open } = await import("open");
  // The address is on the screen, so a browser that does not start is no reason to stop.
  await open(address).catch(() => {});
}
