import { clip, escapeTags } from "../../support/text.js";
import { formatterOf } from "./formatter.js";
import { type Addressee, LINK_TEXT, type PullLine, type Section } from "./message.js";

/** Escaped brackets disarm <!channel>. An entity that the limit cuts in two is dropped. */
const escaped = (lines: readonly string[], limit = 3000) =>
  clip(lines.map(escapeTags).join("\n"), limit).replace(/&\w*…$/, "…");

/** Plain text has no markup. */
const plain = (lines: readonly string[], limit?: number) => {
  return { type: "plain_text", text: escaped(lines, limit), emoji: false };
};

/** Without `verbatim`, Slack would read a bare @here as a mention. */
const markup = (text: string) => ({ type: "mrkdwn", text, verbatim: true });

const textBlock = (lines: readonly string[]) => ({ type: "section", text: plain(lines) });

function headingBlocks(heading: Addressee | string): object[] {
  if (typeof heading === "string") return heading ? [{ type: "section", text: markup(`*${heading}*`) }] : [];
  const id = heading.ids.find((each) => /^[UW]/.test(each));
  return [id === undefined ? textBlock([heading.login]) : { type: "section", text: markup(`<@${id}>`) }];
}

const pullBlock = ({ name, url, title, state }: PullLine) => ({
  type: "context",
  elements: [markup(`*<${url}|${escapeTags(name)}>*`), plain([[title, state].filter(Boolean).join(" · ")])],
});

const sectionBlocks = (section: Section) =>
  "lines" in section
    ? [textBlock(section.lines)]
    : [...headingBlocks(section.heading), ...section.pulls.map(pullBlock)];

export const slack = formatterOf(({ title, lead, sections, url }) => ({
  // This is what a notification shows.
  text: escaped([title, lead]),
  mrkdwn: false,
  unfurl_links: false,
  blocks: [
    { type: "header", text: plain([title], 150) },
    textBlock([lead]),
    ...sections.flatMap(sectionBlocks),
    { type: "context", elements: [markup(`<${url}|${LINK_TEXT}>`)] },
  ],
}));
