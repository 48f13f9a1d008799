// Playwright drives only its own build of WebKit. The system's speaks plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

const keyCodes = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  Shift: "\uE008",
  ControlOrMeta: "\uE009",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver(program) {
  const [port, home] = await Promise.all([freePort(), mkdtemp(join(tmpdir(), "gridwave-webkit-"))]);
  const display = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  const child = spawn("xvfb-run", [...display, program, `--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, HOME: home, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  return {
    async send(path, body, method = body ? "POST" : "GET") {
      const request = { method, body: JSON.stringify(body) };
      const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
      if (value?.error) throw new Error(`${value.error}: ${value.message}`);
      return value;
    },
    async close() {
      // The whole group: the display, the driver and the browser.
      process.kill(-child.pid);
      await exited;
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function newPage(driver, viewport) {
  await expect(() => driver.send("status")).toPass({ intervals: [100], timeout: 60_000 });
  const { sessionId } = await driver.send("session", {
    capabilities: { alwaysMatch: { timeouts: { script: null } } },
  });
  const send = (path, body) => driver.send(`session/${sessionId}/${path}`, body);
  const act = (type, actions) => send("actions", { actions: [{ id: type, type, actions }] });
  const keys = (type, names) => names.map((name) => ({ type, value: keyCodes[name] ?? name }));
  const chord = (names) => [...keys("keyDown", names), ...keys("keyUp", names).reverse()];
  const typed = (character) => chord([character === "\n" ? "Enter" : character]);
  await send("window/rect", viewport);
  return {
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    evaluate: (source) => send("execute/sync", { script: `return ${source}`, args: [] }),
    keyboard: {
      press: (names) => act("key", chord(names.split("+"))),
      type: (text) => act("key", [...text].flatMap(typed)),
    },
    mouse: {
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
    },
    close: () => driver.send(`session/${sessionId}`, undefined, "DELETE"),
  };
}

/** As much of a Playwright browser as a `Tab` needs. Each page has a storage of its own. */
export async function launchWebKit(program) {
  const driver = await startDriver(program);
  return { newPage: ({ viewport }) => newPage(driver, viewport), close: driver.close };
}
