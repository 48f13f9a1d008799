/** A part's file is named by its content, so the build lists them in the page. */
function addressOf(name: string): string {
  const listed = document.querySelector<HTMLMetaElement>("meta[name=parts]")?.content ?? "";
  const address = listed.match(`assets/${name}-\\w+\\.js`);
  if (!address) throw new Error(`This page has no part named ${name}.`);
  return address[0];
}

/**
 * Runs a part, and gives what it exports. A classic script, because a sandboxed frame may import no
 * module from a host without CORS.
 */
export function importScript<Part>(name: string): Promise<Part> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: addressOf(name) });
    // A script's `load` fires before any other script runs, so they can all use one name.
    script.onload = () => resolve(Reflect.get(globalThis, "gridwavePart"));
    script.onerror = () => reject(new Error(`${script.src} could not be downloaded.`));
    document.head.append(script);
  });
}
