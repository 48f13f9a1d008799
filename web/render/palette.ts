import { fireShades, groundShades, rampLength, Tone } from "../board/tones.ts";

export type Theme = "light" | "dark";

/** The colours that a host page may set, each as `--gridwave-<name>`. */
export const restylable = ["background", "open", "wall", "wave", "path"] as const;
export type Restyled = Partial<Record<(typeof restylable)[number], string>>;

const themes = {
  light: {
    background: "#ffffff",
    open: "#e9edf2",
    wall: "#2b3547",
    wave: "#86b1f5",
    path: "#e8590c",
    goal: "#c2410c",
    afterBreak: "#c3a3f0",
    heat: "#3fc1b4",
    ground: "#d4ad45",
    groundReached: "#4fae6c",
    source: "#c92a2a",
    fire: "#f59a92",
    building: "#2b3547",
    obstacle: "#8793a5",
    broken: "#ffd8bd",
    fold: "#8a63cf",
    queue: "#0b7285",
    ink: "#18202f",
    muted: "#566175",
    wrong: "#d6204b",
    counted: "#6741d9",
    ringed: "#d619b5",
    regions: "#a9c9f7 #fbd38d #d9c5f4 #9fe0c7 #f8b8c8 #cfe596 #9adcec #f0c4a4",
  },
  dark: {
    background: "#171d28",
    open: "#222a38",
    wall: "#5d687c",
    wave: "#2c68c9",
    path: "#ffa763",
    goal: "#ffa763",
    afterBreak: "#7a4fc9",
    heat: "#0d7f88",
    ground: "#806520",
    groundReached: "#237a48",
    source: "#d63535",
    fire: "#96333a",
    building: "#e8ecf2",
    obstacle: "#586274",
    broken: "#ffd8bd",
    fold: "#b9a5e8",
    queue: "#66d9e8",
    ink: "#eef2f8",
    muted: "#9ba7ba",
    wrong: "#ff8098",
    counted: "#ffffff",
    ringed: "#ff7ae6",
    regions: "#8fb3ea #e6bb70 #c0a8e6 #83ccb0 #e69fb2 #b5cd7b #7fc5d8 #dba985",
  },
};

export type Palette = typeof themes.light & {
  /** For each tone: its colour, the colour of text on it, and its colour as a pixel. */
  fills: string[];
  inks: string[];
  pixels: Uint32Array;
};

type Rgb = number[];

let mixer: CanvasRenderingContext2D | null;

/** The browser reads a host's colour, which may be in any CSS notation. Ours need no browser. */
function rgbOf(colour: string, under: string): Rgb {
  const channels = colour.match(/^#(\w\w)(\w\w)(\w\w)$/)?.slice(1);
  if (channels) return channels.map((hex) => Number.parseInt(hex, 16));
  mixer ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const context = mixer as CanvasRenderingContext2D;
  for (context.fillStyle of [under, colour]) context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((channel, at) => Math.round(channel + (to[at] - channel) * share));

function inkOn(colour: Rgb): string {
  const [red, green, blue] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? "#101623" : "#ffffff";
}

function makePalette(theme: Theme, restyled: Restyled): Palette {
  const colours = { ...themes[theme], ...restyled };
  const rgb = (colour: string): Rgb => rgbOf(colour, themes[theme].background);
  const { open, wall, building, obstacle, queue, path, source } = colours;
  const plain = [open, wall, building, obstacle, wall, open, queue, path, source];
  const tones: Rgb[] = Array(256).fill(rgb(open));
  tones.splice(0, plain.length, ...plain.map(rgb));
  const regions = colours.regions.split(" ").map(rgb);
  tones.splice(Tone.Region, regions.length, ...regions);

  const paper = rgb(colours.background);
  const ramps = [
    [Tone.Wave, rgb(colours.wave), 0.34, rampLength],
    [Tone.AfterBreak, rgb(colours.afterBreak), 0.4, rampLength],
    [Tone.Heat, rgb(colours.heat), 0.16, rampLength],
    [Tone.Ground, rgb(colours.ground), 0.36, groundShades],
    [Tone.GroundReached, rgb(colours.groundReached), 0.42, groundShades],
    [Tone.Fire, rgb(colours.fire), 0.36, fireShades],
  ] as const;
  for (const [ramp, full, palest, length] of ramps) {
    for (let at = 0; at < length; at++) {
      tones[ramp + at] = mix(paper, full, palest + ((1 - palest) * at) / (length - 1));
    }
  }
  return {
    ...colours,
    // A host may make the background transparent, and casings and letters must still show.
    background: `rgb(${paper})`,
    goal: restyled.path ?? colours.goal,
    fills: tones.map((tone) => `rgb(${tone})`),
    inks: tones.map(inkOn),
    pixels: new Uint32Array(new Uint8Array(tones.flatMap((tone) => [...tone, 255])).buffer),
  };
}

const made = new Map<string, Palette>();

export function paletteOf(theme: Theme, restyled: Restyled = {}): Palette {
  const key = theme + JSON.stringify(restyled);
  const palette = made.get(key) ?? makePalette(theme, restyled);
  made.set(key, palette);
  return palette;
}
