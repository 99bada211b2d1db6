// Shows an exhibit in Chromium. Every request is answered from memory or refused.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Exhibit } from "./cases.js";
import { toHtml } from "./html.js";

export const SCHEMES = ["light", "dark"] as const;
export const WIDTHS = { wide: 900, phone: 390 };

export interface Screen {
  readonly scheme: (typeof SCHEMES)[number];
  readonly width: number;
  readonly scale?: number;
}

const ORIGIN = "http://127.0.0.1";
const STYLE = `${readFileSync(createRequire(import.meta.url).resolve("github-markdown-css"), "utf8")}
  body { margin: 0 }
  .markdown-body { padding: 20px; font-family: "Noto Sans", "Noto Color Emoji", sans-serif }`;

export function launch(): Promise<Browser> {
  const quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const args = [...quiet, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

/** A coloured initial, in place of a real avatar. */
function avatarFor(path: string): string {
  const hue = Array.from(path).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const initial = `<text x="10" y="14" font-size="11" font-family="Noto Sans" text-anchor="middle" fill="#fff">${path.charAt(0).toUpperCase()}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><rect width="20" height="20" rx="3" fill="hsl(${hue} 50% 45%)"/>${initial}</svg>`;
}

/** Opens a Markdown file or an image of the exhibit. The caller closes the page. */
export async function open(
  browser: Browser,
  exhibit: Exhibit,
  path: string,
  { scheme, width, scale }: Screen,
): Promise<Page> {
  const page = await browser.newPage({
    colorScheme: scheme,
    viewport: { width, height: 200 },
    deviceScaleFactor: scale,
  });
  await page.route("**/*", (route) => {
    const wanted = new URL(route.request().url()).pathname.slice(1);
    const text = wanted.endsWith(".png") ? avatarFor(wanted) : exhibit[wanted];
    if (text === undefined) return route.abort();
    if (wanted.endsWith(".html")) return route.fulfill({ contentType: "text/html; charset=utf-8", body: text });
    if (!wanted.endsWith(".md")) return route.fulfill({ contentType: "image/svg+xml", body: text });
    const body = `<!doctype html><style>${STYLE}</style><article class="markdown-body">${toHtml(text)}</article>`;
    return route.fulfill({ contentType: "text/html; charset=utf-8", body });
  });
  await page.goto(`${ORIGIN}/${path}`);
  return page;
}

/** Every image but for most players' badges. */
export function imagesIn(exhibit: Exhibit): string[] {
  const images = Object.keys(exhibit).filter((path) => path.endsWith(".svg"));
  const isPlayers = (path: string) => path.startsWith("badges/players/");
  return [...images.filter((path) => !isPlayers(path)), ...images.filter(isPlayers).slice(0, 4)];
}

/** The summary, the page, and the longest statement. */
export function documentsIn(exhibit: Exhibit): string[] {
  const length = (path: string) => exhibit[path]?.length ?? 0;
  const statements = Object.keys(exhibit).filter((path) => path.startsWith("players/"));
  return ["summary.md", "README.md", ...statements.sort((a, b) => length(b) - length(a)).slice(0, 1)].filter(length);
}
