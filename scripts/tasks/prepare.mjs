import build from "./build.mjs";

/** npm runs this before it packs, and when it installs from a git URL. */
export default async function prepare() {
  // npm 10 runs it even for `npm pack --ignore-scripts`.
  if (process.env.npm_config_ignore_scripts !== "true") await build();
}
