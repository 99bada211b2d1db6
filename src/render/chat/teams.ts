import { formatterOf } from "./formatter.js";
import { LINK_TEXT, type PullLine, type Section } from "./message.js";

/** A TextRun, unlike a TextBlock, reads no Markdown. */
const line = (text: string, spacing: string, style = {}) => {
  return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
};

const pullBlock = ({ name, url, title, state }: PullLine) => ({
  type: "Container",
  spacing: "Small",
  selectAction: { type: "Action.OpenUrl", title: name, url },
  items: [
    line(`${name} ${title}`.trim(), "None", { color: "Accent" }),
    line(state, "None", { isSubtle: true, size: "Small" }),
  ],
});

function sectionBlocks(section: Section): object[] {
  if ("lines" in section) return section.lines.map((text, index) => line(text, index === 0 ? "Medium" : "None"));
  const heading = typeof section.heading === "string" ? section.heading : section.heading.login;
  return [...(heading ? [line(heading, "Medium", { weight: "Bolder" })] : []), ...section.pulls.map(pullBlock)];
}

export const teams = formatterOf(({ title, lead, sections, url }) => {
  const content = {
    type: "AdaptiveCard",
    version: "1.2",
    body: [
      line(title, "None", { size: "Large", weight: "Bolder" }),
      line(lead, "Small"),
      ...sections.flatMap(sectionBlocks),
    ],
    actions: [{ type: "Action.OpenUrl", title: LINK_TEXT, url }],
  };
  return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
});
