// What each service is sent. None of them can ping anybody.
import type { PeriodBoard, Standings } from "../../scoring/standings.js";
import { rowJson } from "../json.js";
import { clip, escapeTags } from "../text.js";
import { type Digest, digestOf } from "./digest.js";

const LINK_TEXT = "Open the leaderboard";

function slack({ title, lead, sections, url }: Digest): object {
  // Plain text has no markup, and escaped brackets disarm <!channel>. An entity that the limit cuts in two is dropped.
  const escaped = (lines: readonly string[], limit: number) =>
    clip(lines.map(escapeTags).join("\n"), limit).replace(/&\w*…$/, "…");
  const plain = (lines: readonly string[], limit: number) => {
    return { type: "plain_text", text: escaped(lines, limit), emoji: false };
  };
  return {
    text: escaped([title, lead, ...(sections[0] ?? []).slice(0, 3)], 3000),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: "header", text: plain([title], 150) },
      ...[[lead], ...sections].map((lines) => ({ type: "section", text: plain(lines, 3000) })),
      { type: "context", elements: [{ type: "mrkdwn", text: `<${url}|${LINK_TEXT}>`, verbatim: true }] },
    ],
  };
}

function teams({ title, lead, sections, url }: Digest): object {
  // A TextRun, unlike a TextBlock, reads no Markdown.
  const line = (text: string, spacing: string, style = {}) => {
    return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
  };
  const body = [
    line(title, "None", { size: "Large", weight: "Bolder" }),
    line(lead, "Small", { isSubtle: true }),
    ...sections.flatMap((lines) => lines.map((text, index) => line(text, index === 0 ? "Medium" : "None"))),
  ];
  const content = {
    type: "AdaptiveCard",
    version: "1.2",
    body,
    actions: [{ type: "Action.OpenUrl", title: LINK_TEXT, url }],
  };
  return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
}

function discord({ title, lead, sections, url }: Digest): object {
  // A line that starts with "8." would become a list item, and Discord would number the tied ranks 8, 8 as 8, 9.
  const escaped = (text: string) => text.replace(/[\\*_~`|<>[\]@:#]/g, "\\$&").replace(/^(\d+)\./, "$1\\.");
  const description = [[lead], ...sections].map((lines) => lines.map(escaped).join("\n")).join("\n\n");
  return {
    embeds: [{ title: clip(escaped(title), 256), description: clip(description, 4096), url, color: 0xf7ce55 }],
    allowed_mentions: { parse: [] },
  };
}

function json({ rules, complete }: Standings, week: PeriodBoard, url: string): object {
  const { from, to, participants, sums } = week;
  const logins = (players: PeriodBoard["newcomers"]) => players.map(({ login }) => login);
  const boards = { rows: week.rows.map(rowJson), teams: week.teams.map(rowJson) };
  const people = { participants, newcomers: logins(week.newcomers), others: logins(week.others) };
  return { title: rules.title, from, to, complete, url, ...boards, ...people, sums };
}

const dressed = (dress: (digest: Digest) => object): typeof json => {
  return (standings, week, url) => dress(digestOf(standings, week, url));
};

export const PAYLOADS = { slack: dressed(slack), teams: dressed(teams), discord: dressed(discord), json };
