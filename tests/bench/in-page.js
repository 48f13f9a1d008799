// Runs inside the playground. A frame's time includes its painting, which is done by the time that
// a task queued from its animation callback runs.
export async function usePlayground(text) {
  const element = document.querySelector("grid-wave");
  const canvas = element.shadowRoot.querySelector("canvas");
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise((done) => setTimeout(done)));
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const solved = () =>
    new Promise((done) => element.addEventListener("solve", done, { once: true }));
  const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];
  const press = (label) => document.querySelector(`[aria-label="${label}"]`).click();

  // The task that brought the text in is the benchmark's own.
  await pause(200);
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });

  let box;
  // A made-up pointer cannot be captured, and has no need to be.
  canvas.setPointerCapture = () => {};
  function point(type, x, y, more) {
    const [clientX, clientY] = [box.x + box.width / 2 + x, box.y + box.height / 2 + y];
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, ...more }));
  }

  async function framesPerSecond(act) {
    const count = 60;
    await frame();
    const began = performance.now();
    for (let at = 0; at < count; at++) {
      act(at);
      await frame();
    }
    return (1000 * count) / (performance.now() - began);
  }

  const pastes = [];
  for (let round = 0; round < 5; round++) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const began = performance.now();
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    await solved().then(painted);
    pastes.push(performance.now() - began);
    await pause(600);
  }

  // A paste unfolds the input, which moves the board.
  box = canvas.getBoundingClientRect();
  const [shown, answered] = [[], []];
  for (let round = 0; round < 9; round++) {
    await painted();
    const answer = solved().then(painted);
    const began = performance.now();
    point("pointerdown", -40, round * 9);
    point("pointermove", 40, round * 9);
    shown.push(await painted().then(() => performance.now() - began));
    answered.push(await answer.then(() => performance.now() - began));
    point("pointerup", 40, round * 9);
    point("pointerleave", 40, round * 9);
    await pause(600);
  }

  const zoom = await framesPerSecond((at) => press(at % 20 < 10 ? "Zoom in" : "Zoom out"));
  press("Zoom in");
  point("pointerdown", 0, 0, { button: 1 });
  const pan = await framesPerSecond((at) => point("pointermove", 90 * Math.sin(at / 5), at));
  point("pointerup", 0, 0);
  point("pointerleave", 0, 0);
  press("Show the whole grid");

  await element.session.playback.seek(0);
  const scrubber = document.querySelector(".scrubber");
  const scrub = await framesPerSecond((at) => {
    scrubber.value = (scrubber.max * at) / 60;
    scrubber.dispatchEvent(new Event("input"));
  });
  await pause(100);
  return {
    paste: median(pastes),
    shown: median(shown),
    answered: median(answered),
    pan,
    zoom,
    scrub,
    longestTask,
  };
}

/** The time from a paste to its answer. */
export async function timeOfPaste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const began = performance.now();
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  await new Promise((done) => addEventListener("solve", done, { once: true }));
  return performance.now() - began;
}
