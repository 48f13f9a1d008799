/** Counts off steps, frame by frame. */
export class Clock {
  #frame = 0;

  /** `pace` gives the steps a second, or nothing to stop. This ends any earlier run. */
  run(pace: () => number | undefined, advance: (steps: number) => void): void {
    cancelAnimationFrame(this.#frame);
    let due = 0;
    let then = performance.now();
    const tick = (now: number): void => {
      const perSecond = pace();
      if (perSecond === undefined) return;
      // A tab that was hidden goes on from where it was.
      due += (Math.max(0, Math.min(now - then, 250)) / 1000) * perSecond;
      then = now;
      if (due >= 1) {
        advance(Math.floor(due));
        due %= 1;
      }
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }
}
