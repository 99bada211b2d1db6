// The audit for a terminal. It says what happened, and leaves the judgement to the reader.
import type { Finding, FindingKind } from "../../report/audit/finding.js";
import type { PullRef } from "../../ledger/records.js";
import { pullUrl, type Site } from "../site.js";
import type { Paint } from "./boards.js";
import { counted, listed, oneLine } from "../../support/text.js";

const MOST_LINKS = 5;

interface Words {
  readonly action: (pulls: string) => string;
  /** For a `void` entry, which its author will read. An approver's action has no reason, since a void would cost the author. */
  readonly reason?: string;
}

const WORDS: Record<FindingKind, Words> = {
  "self-merge": {
    action: (pulls) => `merged ${pulls} of their own that nobody else had reviewed`,
    reason: "Merged by its author without a review",
  },
  "self-label": { action: (pulls) => `put a scoring label on ${pulls} of their own`, reason: "Labelled by its author" },
  flood: { action: (pulls) => `opened ${pulls}, ten or more within a day`, reason: "One of many opened at once" },
  "review-ring": {
    action: (pulls) => `mostly review each other, on ${pulls}`,
    reason: "Reviewed only within a small group",
  },
  "bulk-approvals": { action: (pulls) => `approved ${pulls}, ten or more within 15 minutes` },
  "hasty-approvals": { action: (pulls) => `approved ${pulls} within a minute of their opening` },
  "edited-reviews": { action: (pulls) => `reviewed ${pulls} only in a comment that was edited after the close` },
};

const nameOf = ({ repository, number }: PullRef) => `${oneLine(repository)}#${number}`;
const namesIn = ({ players }: Finding) => listed(players.map(oneLine));

export function auditText(findings: readonly Finding[], site: Pick<Site, "server">, paint: Paint): string {
  if (findings.length === 0) return "Nothing stands out.";
  const paragraphOf = (finding: Finding) => {
    const { kind, pulls } = finding;
    const rest = pulls
      .slice(MOST_LINKS)
      .map((pull, index) =>
        pull.repository === pulls[MOST_LINKS + index - 1]?.repository ? `#${pull.number}` : nameOf(pull),
      );
    return [
      `${paint("bold", namesIn(finding))} ${WORDS[kind].action(counted(pulls.length, "pull request"))}.`,
      ...pulls.slice(0, MOST_LINKS).map((pull) => `  ${pullUrl(site, pull)}`),
      ...(rest.length > 0 ? [paint("dim", `  Also ${rest.join(", ")}`)] : []),
    ].join("\n");
  };
  const entries = voidEntries(findings);
  return [
    `${paint("bold", `${counted(findings.length, "finding")}.`)} Each is a pattern that can have a good reason, so look before you act.`,
    ...findings.map(paragraphOf),
    ...(entries.length > 0
      ? ["To take a pull request out of the game, paste its line into the config:", ["void:", ...entries].join("\n")]
      : []),
  ].join("\n\n");
}

/** Each pull request once. */
function voidEntries(findings: readonly Finding[]): string[] {
  const seen = new Set<string>();
  return findings.flatMap((finding) => {
    const { reason } = WORDS[finding.kind];
    const names = finding.pulls.map(nameOf).filter((name) => !seen.has(name));
    if (reason === undefined || names.length === 0) return [];
    for (const name of names) seen.add(name);
    return [`  # ${namesIn(finding)}`, ...names.map((name) => `  - { pull: ${name}, reason: ${reason} }`)];
  });
}
