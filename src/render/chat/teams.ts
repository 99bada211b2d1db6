import { digestMessage } from "./digest.js";
import { type ChatFormatter, LINK_TEXT } from "./formatter.js";
import { type ReminderItem, reminderMessage } from "./reminder.js";

/** A TextRun, unlike a TextBlock, reads no Markdown. */
const line = (text: string, spacing: string, style = {}) => {
  return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
};

function message({ title, lead, url }: { title: string; lead: string; url: string }, body: readonly object[]): object {
  const content = {
    type: "AdaptiveCard",
    version: "1.2",
    body: [line(title, "None", { size: "Large", weight: "Bolder" }), line(lead, "Small", { isSubtle: true }), ...body],
    actions: [{ type: "Action.OpenUrl", title: LINK_TEXT, url }],
  };
  return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
}

const itemBlock = ({ name, url, title, state }: ReminderItem) => ({
  type: "Container",
  spacing: "Medium",
  selectAction: { type: "Action.OpenUrl", title: name, url },
  items: [line(`${name} ${title}`.trim(), "None", { color: "Accent", weight: "Bolder" }), line(state, "None")],
});

export const teams: ChatFormatter = {
  digest(view, week) {
    const digest = digestMessage(view, week);
    const sectionBlocks = (lines: readonly string[]) =>
      lines.map((text, index) => line(text, index === 0 ? "Medium" : "None"));
    return message(digest, digest.sections.flatMap(sectionBlocks));
  },
  reminder(view) {
    const reminder = reminderMessage(view, (login) => login);
    return message(reminder, reminder.items.map(itemBlock));
  },
};
