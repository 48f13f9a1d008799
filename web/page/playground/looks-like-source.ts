/** A grid that is only declared in some language, or passed to a call, shows none of these. */
const signsOfSource = [
  /^[ \t]*(#[ \t]*include\b|import \w|from \w+ import )/m,
  /^[ \t]*(def \w+\(|(public )?class \w|function\b|(int\**|void) \w+\()/m,
  /^[ \t]*(var|const) \w+ = (function|\(.*\) =>)/m,
  /^[ \t]*(for|while)\b.*[:{][ \t]*\r?$/m,
  /\binput\(\)|\breadFileSync\(/,
];

/** Only the start of the text and of each line is searched, since a grid may run to megabytes. */
export function looksLikeSource(text: string): boolean {
  const start = text.slice(0, 8000).replace(/^(.{300}).+/gm, "$1");
  return signsOfSource.some((sign) => sign.test(start));
}
