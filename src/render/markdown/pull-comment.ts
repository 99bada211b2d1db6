// Podium's one comment on a pull request. Names are links and not mentions, so that it notifies nobody.
import type { Player } from "../../people/people.js";
import type { PullNote } from "../../report/outreach.js";
import { capitalized, listed } from "../../support/text.js";
import { MINUTE } from "../../support/time.js";
import { pageUrl } from "../site.js";
import type { View } from "../view.js";
import { duration, targetName } from "../words/flow.js";
import { achievementName, points } from "../words/points.js";
import { type Block, blocks, playerLink } from "./parts.js";

const MOST_THANKED = 20;

export function accountsNamedBy(note: PullNote | undefined): number[] {
  if (!note) return [];
  const { stage, author, isNewcomers, asked, suggested, reviewers } = note;
  const named =
    stage === "merged"
      ? [author, ...reviewers]
      : [isNewcomers ? author : null, ...(stage === "reviewed" ? [] : [suggested, ...asked])];
  return named.flatMap((player) => player?.id ?? []);
}

/** Without a note, as when the author has opted out, it says nothing of the pull request. */
export function pullCommentMarkdown(view: View, note: PullNote | undefined): string {
  const footer = `<sub>From [Podium’s board](${pageUrl(view.site)}). This comment is updated in place.</sub>`;
  if (!note) return footer;
  return blocks(...(note.stage === "merged" ? thanks(view, note) : greeting(view, note)), footer);
}

function greeting(view: View, note: PullNote): Block[] {
  const { author, isNewcomers, stage, asked, suggested } = note;
  const name = (player: Player) => playerLink(view.site, player);
  const welcome = `👋 **Welcome${author ? `, ${name(author)}` : ""}!** Thank you for your first pull request here.`;
  const who = suggested
    ? `The suggested reviewer is ${name(suggested)}.`
    : asked.length > 0 && `It waits for ${listed(asked.map(name), MOST_THANKED)}.`;
  const sentences = stage === "reviewed" ? ["The review has begun."] : [outlook(view, note), who];
  return [isNewcomers && welcome, sentences.filter(Boolean).join(" ")];
}

function outlook({ report: { rules } }: View, { usualWait }: PullNote): string {
  const wait = usualWait();
  return wait === null
    ? `The aim is a first review within ${targetName(rules.flow)} of a pull request being ready.`
    : `A first review usually comes about ${duration(Math.max(wait, MINUTE), rules.flow)} after a pull request is ready.`;
}

function thanks({ site }: View, { author, reviewers, isNewcomers, earned }: PullNote): Block[] {
  const news = new Map(earned().map((each) => [each.player, each]));
  const lineFor = (player: Player, part: string) => {
    const { points: total = 0, milestones = [] } = news.get(player) ?? {};
    const details = [
      total > 0 && `+${points(total)}`,
      ...milestones.map((each) => `🎯 ${capitalized(achievementName(each))}`),
    ];
    return [`- ${playerLink(site, player)}, ${part}`, ...details].filter(Boolean).join(" · ");
  };
  const lines = [
    ...(author ? [lineFor(author, isNewcomers ? "for a first pull request" : "for the change")] : []),
    ...reviewers.slice(0, MOST_THANKED).map((player) => lineFor(player, "for the review")),
  ];
  return [`🎉 **Merged!** Thanks to${lines.length > 0 ? ":" : " everyone who worked on it."}`, lines.join("\n")];
}
