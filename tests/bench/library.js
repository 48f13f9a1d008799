export { parse, solve } from "../../dist/index.js";
