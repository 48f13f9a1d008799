// A link of each kind, and the ways in which one of its keys is damaged on the way to a reader.
import { deflateSync } from "node:zlib";
import fc from "fast-check";

export const packed = (text) => deflateSync(text).toString("base64url");

export const links = {
  figure:
    "v=1&p=boj-14442&g=00110/10010&breaks=2&start=1,1&goal=0,4&step=3&layer=1&marks=0,0+1,2&show=queue+code&caption=Look&lang=en&theme=dark&autoplay=0&loop=1&readonly=1&controls=1",
  packed: "p=leetcode-317&wave=1&answer=hidden&z=qzIVWckgyCDApOI5iWIEAA",
  race: "p=free&g=A../.9B&algorithm=dijkstra+astar&diagonal=1",
  mistake: "p=boj-2206&mistake=flat-visited&order=RDLU&parents=1",
  exercise: "p=boj-2206&g=00110/10010&mistake=flat-visited&quiz=counterexample",
  presentation: "p=boj-2178&g=110/011&mode=present",
  cases: `p=boj-4963&g=10/01&input=${packed("2 2\n1 0\n0 1\n1 1\n1\n0 0\n")}`,
  code: `p=boj-2206&g=00/00&mode=code&language=javascript&code=${packed("console.log(3);\n")}`,
};

/** Each key of each link, as `[kind, key]`. */
export const everyKey = Object.entries(links).flatMap(([kind, link]) =>
  [...new URLSearchParams(link).keys()].map((key) => [kind, key]),
);

export function damaged(kind, key) {
  const [, before, value, after] = links[kind].match(`^(.*?\\b${key}=)([^&]*)(.*)$`);
  const place = fc.nat(value.length - 1);
  const mark = fc.constantFrom(...".),!%'9x가", "%20", "%00", "999999999999");
  return fc.oneof(
    place.map((at) => before + value.slice(0, at)),
    place.map((at) => before + value.slice(0, at) + after),
    mark.map((end) => before + value + end),
    mark.map((end) => before + value + end + after),
    fc
      .tuple(place, mark)
      .map(([at, other]) => before + value.slice(0, at) + other + value.slice(at + 1) + after),
  );
}
