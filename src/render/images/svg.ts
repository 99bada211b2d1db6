// The frame, colours and text that the card and the charts share. A README's images can load no font or picture.
import { escapeXml, oneLine } from "../../support/text.js";

export const WIDTH = 480;
export const HEIGHT = 300;
export const MARGIN = 20;

export const THEMES = {
  light: {
    paper: "#ffffff",
    line: "#d1d9e0",
    ink: "#1f2328",
    faint: "#59636e",
    merges: "#8250df",
    reviews: "#1a9c8c",
    late: "#bc4c00",
  },
  dark: {
    paper: "#151b23",
    line: "#3d444d",
    ink: "#f0f6fc",
    faint: "#9198a1",
    merges: "#ab7df8",
    reviews: "#3fc9b7",
    late: "#f0883e",
  },
};
export type Theme = (typeof THEMES)["light"];

const FONTS = "-apple-system,BlinkMacSystemFont,'Segoe UI','Noto Sans',Helvetica,Arial,sans-serif";

export function shape(name: string, attributes: Record<string, string | number>, content?: string): string {
  const value = (each: string | number) => (typeof each === "number" ? Math.round(each * 10) / 10 : each);
  const start = [name, ...Object.entries(attributes).map(([key, each]) => `${key}="${value(each)}"`)].join(" ");
  return content === undefined ? `<${start}/>` : `<${start}>${content}</${name}>`;
}

export interface TextStyle {
  readonly size: number;
  readonly fill: string;
  readonly anchor?: "start" | "middle" | "end";
  readonly bold?: boolean;
}

export function label(text: string, x: number, y: number, { size, fill, anchor = "start", bold }: TextStyle): string {
  const style = { "font-size": size, fill, "text-anchor": anchor, ...(bold && { "font-weight": 600 }) };
  return shape("text", { x, y, ...style }, escapeXml(text));
}

/** In em. The reader's font is unknown, so these are the widths of a wide bold one. */
function widthOf(letter: string): number {
  if (/[ijlI.,:;'|! ]/.test(letter)) return 0.38;
  if (/[ftr()[\]/-]/.test(letter)) return 0.49;
  if (/[mwMW@%]/.test(letter)) return 1.08;
  if (/[A-Z&#<>=+]/.test(letter)) return 0.82;
  return letter < "\u0250" ? 0.68 : letter < "\u0900" ? 0.95 : 1.3;
}

const lettersOf = (text: string) => Array.from(oneLine(text));
export const emsOf = (text: string): number => lettersOf(text).reduce((sum, letter) => sum + widthOf(letter), 0);

function wrap(text: string, ems: number): string[] {
  const lines = [""];
  // Breaks after a space, dash or underscore where it can, and inside a word only if that is too long for a line.
  const pieces = text.split(/(?<=[ _-])/).flatMap((word) => (emsOf(word) > ems ? lettersOf(word) : [word]));
  for (const piece of pieces) {
    const line = lines.pop() ?? "";
    lines.push(...(emsOf(line + piece) > ems ? [line, piece] : [line + piece]));
  }
  return lines;
}

export type TextSetting = readonly [lines: number, size: number];

/** The first of `settings` in which the text fits `width`. In the last, it is cut short if need be. */
export function fit(text: string, width: number, settings: readonly TextSetting[]) {
  let best = { lines: [text], size: 0 };
  for (const [most, size] of settings) {
    const lines = wrap(oneLine(text), width / size);
    if (lines.length <= most) return { lines, size };
    const last = lettersOf(lines.slice(most - 1).join("")).slice(0, 100);
    while (emsOf(`${last.join("")}…`) > width / size) last.pop();
    best = { lines: [...lines.slice(0, most - 1), `${last.join("")}…`], size };
  }
  return best;
}

export interface Captions {
  readonly heading: string;
  readonly subheading: string;
  /** What the picture shows, for screen readers. */
  readonly description: string;
}

export function card(
  { heading, subheading, description }: Captions,
  theme: Theme,
  content: readonly string[],
  height = HEIGHT,
): string {
  const { lines, size } = fit(
    heading,
    WIDTH - 2 * MARGIN,
    [18, 16, 14].map((each) => [1, each] as const),
  );
  const parts = [
    shape("title", {}, escapeXml(`${heading}, ${subheading}: ${description}`)),
    shape("rect", {
      x: 0.5,
      y: 0.5,
      width: WIDTH - 1,
      height: height - 1,
      rx: 12,
      fill: theme.paper,
      stroke: theme.line,
    }),
    label(lines.join(""), MARGIN, 34, { size, fill: theme.ink, bold: true }),
    label(subheading, MARGIN, 55, { size: 14, fill: theme.faint }),
    ...content,
  ];
  const frame = { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` };
  const root = { xmlns: "http://www.w3.org/2000/svg", ...frame, role: "img", "font-family": FONTS };
  return `${shape("svg", root, `\n${parts.join("\n")}\n`)}\n`;
}
