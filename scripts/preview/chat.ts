// Chat messages as HTML, close to how Slack, Discord and Teams lay them out.
import { escapeXml } from "../../src/support/text.js";
import { toHtml } from "./html.js";

interface SlackText {
  readonly type: string;
  readonly text: string;
}

interface SlackMessage {
  readonly blocks: readonly { type: string; text?: SlackText; elements?: SlackText[] }[];
}

/** Slack's texts arrive with their entities escaped. */
function slackText({ type, text }: SlackText): string {
  const marked = text.replace(/<([^|>]+)\|([^>]+)>|<(@\w+)>/g, "<a>$2$3</a>").replace(/\*(.+?)\*/g, "<b>$1</b>");
  return (type === "mrkdwn" ? marked : text).replaceAll("\n", "<br>");
}

const slack = ({ blocks }: SlackMessage) =>
  blocks
    .map(
      ({ type, text, elements = [] }) =>
        `<div class="${type}">${(text ? [text] : elements).map(slackText).join(" ")}</div>`,
    )
    .join("");

interface DiscordMessage {
  readonly content?: string;
  readonly embeds: readonly [{ title: string; description: string }];
}

/** Discord keeps each line break. */
const discord = ({ content = "", embeds: [{ title, description }] }: DiscordMessage) =>
  `<a>${escapeXml(content)}</a><div class="embed">${toHtml(`**[${title}](#)**\n\n${description.replace(/(?<=.)\n(?=.)/g, "  \n")}`)}</div>`;

interface CardElement {
  readonly spacing: string;
  readonly items?: readonly CardElement[];
  readonly inlines?: readonly { text: string; size?: string; weight?: string; color?: string; isSubtle?: boolean }[];
}

function cardElement({ spacing, items = [], inlines = [] }: CardElement): string {
  const runs = inlines.map(
    ({ text, size, weight, color, isSubtle }) =>
      `<span class="${[size, weight, color, isSubtle && "subtle"].filter(Boolean).join(" ")}">${escapeXml(text)}</span>`,
  );
  return `<div class="space-${spacing}">${[...runs, ...items.map(cardElement)].join("")}</div>`;
}

interface TeamsMessage {
  readonly attachments: readonly [{ content: { body: CardElement[]; actions: [{ title: string }] } }];
}

const teams = ({ attachments: [{ content }] }: TeamsMessage) =>
  `${content.body.map(cardElement).join("")}<p><button>${escapeXml(content.actions[0].title)}</button></p>`;

const STYLE = `:root { color-scheme: light dark; font: 15px/1.45 "Noto Sans", "Noto Color Emoji", sans-serif }
  article { max-width: 600px; margin: 12px; padding: 10px 14px; border: 1px solid #8886; border-radius: 8px }
  a, .Accent { color: #3b82d6 } .header, .Large { font-size: 18px; font-weight: 700 } .Bolder { font-weight: 700 }
  .section, .space-Small { margin-top: 8px } .space-Medium { margin-top: 16px }
  .context { margin-top: 4px } .context, .Small { font-size: 13px } .context, .subtle { opacity: 0.8 }
  .embed { padding-left: 12px; border-left: 4px solid #f7ce55; font-size: 14px } .embed :is(p, ul) { margin: 6px 0 }`;

export const SERVICES = { slack, discord, teams };

export function chatPage(service: keyof typeof SERVICES, bodies: readonly unknown[]): string {
  const messages = bodies.map((body) => `<article>${SERVICES[service](body as never)}</article>`);
  return `<!doctype html><style>${STYLE}</style>${messages.join("")}`;
}
