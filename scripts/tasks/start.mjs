import { serveSite } from "../serving.mjs";
import build from "./build.mjs";

/** @param {string[]} args */
export default async function start(args) {
  await build();
  await serveSite(args);
}
