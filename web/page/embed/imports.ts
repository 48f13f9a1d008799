import type * as twin from "../../element/imports.ts";

/** A classic script, because a sandboxed frame may import no module from a host without CORS. */
function importScript<Part>(name: string): Promise<Part> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `assets/${name}.js` });
    script.onload = () => resolve(Reflect.get(globalThis, name));
    script.onerror = reject;
    document.head.append(script);
  });
}

export const importLab: typeof twin.importLab = () => importScript("lab");

export const importRemarks: typeof twin.importRemarks = () => importScript("remarks");
