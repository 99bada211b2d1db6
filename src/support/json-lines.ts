// JSON with one item a line, so that a change is a small diff and git stores it in few bytes.

export const joinLines = (lines: readonly string[]): string =>
  lines.length === 0 ? "[]" : `[\n${lines.join(",\n")}\n]`;

const valueText = (value: unknown) =>
  Array.isArray(value) ? joinLines(value.map((item) => JSON.stringify(item))) : JSON.stringify(value);

/** A list, or an object whose fields may be lists. */
export function jsonByLine(value: object): string {
  if (Array.isArray(value)) return `${valueText(value)}\n`;
  const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${valueText(field)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}
