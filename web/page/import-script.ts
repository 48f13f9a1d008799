/**
 * Runs `assets/<name>.js`, and gives what it exports. A classic script, because a sandboxed frame
 * may import no module from a host without CORS.
 */
export function importScript<Part>(name: string): Promise<Part> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `assets/${name}.js` });
    // A script's `load` fires before any other script runs, so they can all use one name.
    script.onload = () => resolve(Reflect.get(globalThis, "gridwavePart"));
    script.onerror = () => reject(new Error(`${script.src} could not be downloaded.`));
    document.head.append(script);
  });
}
