import { clip, within } from "../../support/text.js";
import { digestMessage } from "./digest.js";
import type { ChatFormatter } from "./formatter.js";
import { type ReminderItem, reminderMessage } from "./reminder.js";

const LONGEST_DESCRIPTION = 4096;

/** A line that starts with "8." would become a list item, and Discord would number the tied ranks 8, 8 as 8, 9. */
const escaped = (text: string) => text.replace(/[\\*_~`|<>[\]@:#]/g, "\\$&").replace(/^(\d+)\./, "$1\\.");

const embed = (title: string, description: string, url: string) => ({
  title: clip(escaped(title), 256),
  description: clip(description, LONGEST_DESCRIPTION),
  url,
  color: 0xf7ce55,
});

const itemText = ({ name, url, title, state }: ReminderItem) =>
  `${`[${name}](${url}) ${escaped(title)}`.trim()}\n${state}`;

export const discord: ChatFormatter = {
  digest(view, week) {
    const { title, lead, sections, url } = digestMessage(view, week);
    const description = [[lead], ...sections].map((lines) => lines.map(escaped).join("\n")).join("\n\n");
    return { embeds: [embed(title, description, url)], allowed_mentions: { parse: [] } };
  },
  reminder(view) {
    const users = new Set<string>();
    const { title, lead, items, url } = reminderMessage(
      view,
      (login, ids) => {
        const id = ids.find((each) => /^\d+$/.test(each));
        if (id !== undefined) users.add(id);
        return escaped(login);
      },
      escaped,
    );
    const description = within(LONGEST_DESCRIPTION, items.length, (limit) =>
      [lead, ...items.slice(0, limit).map(itemText)].join("\n\n"),
    );
    return {
      // A mention inside an embed pings nobody.
      ...(users.size > 0 && { content: [...users].map((id) => `<@${id}>`).join(" ") }),
      embeds: [embed(title, description, url)],
      allowed_mentions: { parse: [], users: [...users] },
    };
  },
};
