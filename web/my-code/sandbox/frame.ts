import { type Connection, SandboxError } from "./sandbox.ts";

/** The worker inherits this policy, which leaves it no address on any network. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/**
 * The frame starts the worker, and hands it the port and whatever an earlier worker had it keep.
 * The worker is a module at a `data:` address: Pyodide refuses classic workers, and Chromium a
 * module from a blob here.
 */
const launcher = `const kept = {};
onmessage = ({ source, data, ports: [port, alarm] }) => {
  if (source !== parent) return;
  onerror = () => (alarm.postMessage(0), true);
  self.worker?.terminate();
  self.worker = new Worker(data, { type: "module" });
  worker.onerror = (event) => (event.preventDefault(), alarm.postMessage(0));
  worker.onmessage = ({ data }) => Object.assign(kept, data);
  worker.postMessage(kept, [port]);
}`;

/** A host's own policy may block the frame's script, which then says nothing at all. */
const patienceMs = 15_000;

/** Starts a worker inside a frame with an opaque origin, so with no storage and no way to ours. */
export function connect(script: string): Promise<Connection> {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${launcher}</script>`;
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  return launchIn(frame, loaded, address);
}

function launchIn(
  frame: HTMLIFrameElement,
  loaded: Promise<unknown>,
  address: string,
): Promise<Connection> {
  const line = new MessageChannel();
  const alarm = new MessageChannel();
  void loaded.then(() => frame.contentWindow?.postMessage(address, "*", [line.port2, alarm.port2]));

  function replace(): Promise<Connection> {
    line.port1.close();
    return launchIn(frame, loaded, address);
  }

  function close(): void {
    line.port1.close();
    frame.remove();
  }

  return new Promise((resolve, reject) => {
    function settle(started: boolean): void {
      clearTimeout(timer);
      alarm.port1.close();
      if (started) {
        resolve({ port: line.port1, close, replace });
      } else {
        close();
        reject(new SandboxError("no-sandbox"));
      }
    }
    const timer = setTimeout(settle, patienceMs, false);
    alarm.port1.onmessage = () => settle(false);
    line.port1.onmessage = ({ data }) => settle(data?.origin === "null");
  });
}
