import { GridWave } from "./grid-wave.ts";

// A page may load the script twice, as when two posts that use it are listed together.
if (!customElements.get("grid-wave")) customElements.define("grid-wave", GridWave);
