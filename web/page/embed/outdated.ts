/**
 * A reload of a post leaves its frames' pages in the cache, where one may outlive the parts that it
 * names. So a frame that misses a part reloads itself: once, and only if nobody has used it yet.
 */
export function reloadIfOutdated(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!visit || visit.type === "reload") return;
  const unused = new AbortController();
  const options = { capture: true, signal: unused.signal };
  for (const use of ["pointerdown", "keydown"])
    addEventListener(use, () => unused.abort(), options);
  addEventListener(
    "error",
    ({ target }) => target instanceof HTMLScriptElement && navigator.onLine && location.reload(),
    options,
  );
}
