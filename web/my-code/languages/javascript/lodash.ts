// @ts-expect-error: the bundler gives the file as text, which has no declaration.
import text from "lodash/lodash.min.js" with { type: "text" };

export default text as string;
