import type { BrowserSupport } from "../browser-support.ts";
import { withClang } from "../cpp/browser.ts";
import { cDriver } from "./driver.ts";

export const c: BrowserSupport = withClang("c", cDriver);
