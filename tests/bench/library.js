export { solve } from "../../dist/index.js";
