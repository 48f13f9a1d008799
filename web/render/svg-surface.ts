import { defaultFont, type Pixels, type Stroke, type Surface } from "./surface.ts";

type Attributes = Record<string, string | number | undefined>;

const short = (number: number): number => Math.round(number * 100) / 100;

/** XML has no way to write a control character. */
const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function tag(name: string, attributes: Attributes, inside = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`;
  });
  return `<${name}${written.join("")}${inside ? `>${inside}</${name}>` : "/>"}`;
}

const stroked = ({ colour, width, dashed }: Stroke): Attributes => ({
  fill: "none",
  stroke: colour,
  "stroke-width": width,
  "stroke-dasharray": dashed ? `${width * 1.5} ${short(width * 2.2)}` : undefined,
});

/** The text of an SVG file with what `paint` draws. `addressOf` makes a `data:` address. */
export function drawSvg(
  { width, height, title }: { width: number; height: number; title: string },
  paint: (surface: Surface) => void,
  addressOf: (image: Pixels) => string,
): string {
  const parts = [tag("title", {}, escaped(title))];
  function add(name: string, attributes: Attributes, text = ""): void {
    parts.push(tag(name, attributes, escaped(text)));
  }

  paint({
    density: 2,
    box(box, radius, paint) {
      const rx = Math.min(radius, box.width / 2, box.height / 2);
      add("rect", {
        ...box,
        rx,
        ...(typeof paint === "string" ? { fill: paint } : stroked(paint)),
      });
    },
    lines(runs, stroke) {
      const d = runs.map((run) => `M${run.map(short).join(" ")}`).join("");
      if (d) add("path", { d, ...stroked(stroke) });
    },
    text(text, x, y, { size, colour, bold, font, align = "center" }) {
      const attributes = {
        x,
        // Not every viewer knows `dominant-baseline`.
        y: y + size * 0.36,
        fill: colour,
        "font-family": font,
        "font-size": Math.round(size),
        "font-weight": bold ? 700 : 500,
        "text-anchor": { left: undefined, center: "middle", right: "end" }[align],
      };
      add("text", attributes, text);
    },
    shape(d, { x, y, width }, fill) {
      const transform = `translate(${short(x)} ${short(y)}) scale(${short(width / 24)})`;
      add("path", { d, fill, transform, "fill-rule": "evenodd" });
    },
    image(image, box) {
      add("image", {
        ...box,
        href: addressOf(image),
        preserveAspectRatio: "none",
        "image-rendering": "pixelated",
      });
    },
    // An exported board is whole, so nothing hangs over its edge.
    clipped: (_, draw) => draw(),
  });
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": defaultFont,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return tag("svg", root, parts.join(""));
}
