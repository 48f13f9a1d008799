export { answer, parse, solve } from "../../dist/index.js";
