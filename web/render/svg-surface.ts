import { defaultFont, type Stroke, type Surface } from "./surface.ts";

type Attributes = Record<string, string | number | undefined>;

const short = (number: number): number => Math.round(number * 100) / 100;

function make(name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(key, `${typeof value === "number" ? short(value) : value}`);
  }
  return element;
}

const stroked = ({ colour, width, dashed }: Stroke): Attributes => ({
  fill: "none",
  stroke: colour,
  "stroke-width": width,
  "stroke-dasharray": dashed ? `${width * 1.5} ${short(width * 2.2)}` : undefined,
});

/** The text of an SVG file with what `paint` draws. */
export function drawSvg(
  width: number,
  height: number,
  title: string,
  paint: (surface: Surface) => void,
): string {
  const root = make("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": defaultFont,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  const add = (name: string, attributes: Attributes): SVGElement =>
    root.appendChild(make(name, attributes));
  add("title", {}).textContent = title;

  paint({
    density: 2,
    box(box, radius, paint) {
      const rx = Math.min(radius, box.width / 2);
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
    text(text, x, y, { size, colour, bold, align = "center" }) {
      add("text", {
        x,
        // Not every viewer knows `dominant-baseline`.
        y: y + size * 0.36,
        fill: colour,
        "font-size": Math.round(size),
        "font-weight": bold ? 700 : 500,
        "text-anchor": { left: undefined, center: "middle", right: "end" }[align],
      }).textContent = text;
    },
    shape(d, { x, y, width }, fill) {
      const transform = `translate(${short(x)} ${short(y)}) scale(${short(width / 24)})`;
      add("path", { d, fill, transform, "fill-rule": "evenodd" });
    },
    image(image, box) {
      const canvas = Object.assign(document.createElement("canvas"), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext("2d")?.putImageData(image, 0, 0);
      add("image", {
        ...box,
        href: canvas.toDataURL(),
        preserveAspectRatio: "none",
        "image-rendering": "pixelated",
      });
    },
    // An exported board is whole, so nothing hangs over its edge.
    clipped: (_, draw) => draw(),
  });
  return new XMLSerializer().serializeToString(root);
}
