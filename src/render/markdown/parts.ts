// The pieces that every Markdown document is made of.
import type { PullRef } from "../../ledger/records.js";
import type { Player } from "../../people/people.js";
import { escapeMarkdown, escapeXml } from "../../support/text.js";
import { avatarUrl, profileUrl, pullUrl, type Site } from "../site.js";
import type { View } from "../view.js";

export type Block = string | false | undefined;

export const blocks = (...parts: Block[]): string => parts.filter(Boolean).join("\n\n");

export const link = (markdown: string, url: string | undefined): string => (url ? `[${markdown}](${url})` : markdown);

export const alert = (kind: "NOTE" | "TIP" | "WARNING", markdown: string): string =>
  `> [!${kind}]\n${markdown.replace(/^/gm, "> ")}`;

export const folded = (title: string, markdown: string): string =>
  `<details>\n<summary>${escapeXml(title)}</summary>\n\n${markdown}\n\n</details>`;

/** For a header. On a phone, its column would otherwise shrink until every name breaks. */
export const widened = (header: string, spaces = 22): string => header + "&nbsp;".repeat(spaces);

const RULES: Record<string, string> = { l: ":--", c: ":-:", r: "--:" };

/** `alignments` has an "l", "c" or "r" for each column, and the rest are "r". */
export function table(header: readonly string[], alignments: string, rows: readonly (readonly string[])[]): string {
  const rule = header.map((_, column) => RULES[alignments[column] ?? "r"] ?? "");
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const playerLink = (site: Site, player: Player): string =>
  link(escapeMarkdown(player.login), profileUrl(site, player));

export function avatar(site: Site, player: Player, size = 20): string {
  const url = avatarUrl(site, player);
  return url ? `<img src="${escapeXml(url)}" width="${size}" height="${size}" alt="" align="top">&nbsp;` : "";
}

/** Names the repository unless it is the only one, and the one that the reader is in. */
export function pullLink({ site, report }: View, pull: PullRef): string {
  const isObvious = report.repositories.length === 1 && pull.repository === site.repository;
  return `[${isObvious ? "" : escapeMarkdown(pull.repository)}#${pull.number}](${pullUrl(site, pull)})`;
}
