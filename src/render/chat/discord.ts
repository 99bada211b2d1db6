import { clip } from "../../support/text.js";
import { formatterOf } from "./formatter.js";
import type { PullLine, Section } from "./message.js";

const LONGEST_DESCRIPTION = 4096;

const escaped = (text: string) => text.replace(/[\\*_~`|<>[\]@:#]/g, "\\$&");

const pullText = ({ name, url, title, state }: PullLine) =>
  `- [${name.replaceAll("_", "\\_")}](${url}) ${escaped([title, state].filter(Boolean).join(" · "))}`;

function sectionText(section: Section): string {
  if ("lines" in section) return section.lines.map(escaped).join("\n");
  const heading = typeof section.heading === "string" ? section.heading : section.heading.login;
  return [heading && `**${escaped(heading)}**`, ...section.pulls.map(pullText)].filter(Boolean).join("\n");
}

const userOf = (section: Section) =>
  "heading" in section && typeof section.heading !== "string"
    ? (section.heading.ids.find((id) => /^\d+$/.test(id)) ?? [])
    : [];

export const discord = formatterOf(({ title, lead, sections, url }) => {
  const texts = [escaped(lead), ...sections.map(sectionText)];
  // Whole sections are dropped, since a cut could fall inside a link.
  const fitting = texts.filter((_, index) => texts.slice(0, index + 1).join("\n\n").length <= LONGEST_DESCRIPTION);
  const users = sections.slice(0, fitting.length - 1).flatMap(userOf);
  return {
    // A mention inside an embed pings nobody.
    ...(users.length > 0 && { content: users.map((id) => `<@${id}>`).join(" ") }),
    embeds: [{ title: clip(escaped(title), 256), description: fitting.join("\n\n"), url, color: 0xf7ce55 }],
    allowed_mentions: { parse: [], ...(users.length > 0 && { users }) },
  };
});
