import { clip, escapeTags } from "../../support/text.js";
import { digestMessage } from "./digest.js";
import { type ChatFormatter, LINK_TEXT } from "./formatter.js";
import { type Naming, type ReminderItem, reminderMessage } from "./reminder.js";

/** Escaped brackets disarm <!channel>. An entity that the limit cuts in two is dropped. */
const escaped = (lines: readonly string[], limit = 3000) =>
  clip(lines.map(escapeTags).join("\n"), limit).replace(/&\w*…$/, "…");

/** Plain text has no markup. */
const plain = (lines: readonly string[], limit?: number) => {
  return { type: "plain_text", text: escaped(lines, limit), emoji: false };
};

/** Without `verbatim`, Slack would read a bare @here as a mention. */
const markup = (text: string) => ({ type: "mrkdwn", text, verbatim: true });

/** The `preview` is what a notification shows. */
const message = (title: string, preview: readonly string[], body: readonly object[], url: string) => ({
  text: escaped([title, ...preview]),
  mrkdwn: false,
  unfurl_links: false,
  blocks: [
    { type: "header", text: plain([title], 150) },
    ...body,
    { type: "context", elements: [markup(`<${url}|${LINK_TEXT}>`)] },
  ],
});

const section = (lines: readonly string[]) => ({ type: "section", text: plain(lines) });

const naming: Naming = (login, ids) => {
  const id = ids.find((each) => /^[UW]/.test(each));
  return id === undefined ? escapeTags(login) : `<@${id}>`;
};

const itemBlocks = ({ name, url, title, state }: ReminderItem) => [
  { type: "section", text: markup(`<${url}|${escapeTags(name)}> ${state}`) },
  ...(title ? [{ type: "context", elements: [plain([title])] }] : []),
];

export const slack: ChatFormatter = {
  digest(view, week) {
    const { title, lead, sections, url } = digestMessage(view, week);
    return message(title, [lead, ...(sections[0] ?? []).slice(0, 3)], [[lead], ...sections].map(section), url);
  },
  reminder(view) {
    const { title, lead, items, url } = reminderMessage(view, naming, escapeTags);
    return message(title, [], [section([lead]), ...items.flatMap(itemBlocks)], url);
  },
};
