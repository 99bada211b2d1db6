// What an organiser should look at. It changes no points, and only the command shows it.
import { groupBy } from "../../support/group-by.js";
import { contextOf, historyOf } from "../context.js";
import { type Game, pullRefOf } from "../../credits/game.js";
import type { Rules } from "../../config/rules.js";
import { hasDeadlines } from "../../credits/seasons.js";
import { deedsIn } from "./deeds.js";
import type { Deed, Finding, FindingKind } from "./finding.js";
import { bulkApprovals, floods, hastyApprovals, selfMerges } from "./patterns.js";
import { rings } from "./rings.js";

/** By kind, and within a kind the largest first. */
export function auditOf(game: Game): Finding[] {
  const context = contextOf(game);
  const { rules, unranked } = context;
  const deeds = deedsIn(context);
  const isContest = hasContestRules(rules);
  // The unranked win nothing themselves, but their approvals can make others win.
  const ranked = (some: readonly Deed[]) => some.filter(({ player }) => !unranked.has(player));
  const byPlayer = (some: readonly Deed[], pattern: (own: readonly Deed[]) => readonly Deed[]) =>
    [...groupBy(some, ({ player }) => player).values()].map((own) => pattern(own));
  const groups: Record<FindingKind, (readonly Deed[])[]> = {
    "self-merge": byPlayer(ranked(deeds.merges), (own) => selfMerges(own, rules, isContest)),
    "self-label": byPlayer(ranked(deeds.labelings), (own) => own),
    flood: byPlayer(ranked(deeds.openings), (own) => floods(own, isContest)),
    "review-ring": rings(deeds.reviews).filter((ring) => ranked(ring).length > 0),
    "bulk-approvals": byPlayer(deeds.approvals, (own) => bulkApprovals(own, isContest)),
    "hasty-approvals": byPlayer(deeds.approvals, hastyApprovals),
  };
  const findingOf = (kind: FindingKind, group: readonly Deed[]): Finding => ({
    kind,
    players: [...new Set(group.map(({ player }) => player))].sort().map((key) => historyOf(context, key).player.login),
    pulls: [...new Set(group.map(({ pull }) => pull))].map((pull) => pullRefOf(pull, game)),
  });
  return Object.entries(groups).flatMap(([kind, ofKind]) =>
    ofKind
      .filter((group) => group.some(({ pull, player }) => context.covers(pull, player)))
      .map((group) => findingOf(kind as FindingKind, group))
      .sort((a, b) => b.pulls.length - a.pulls.length),
  );
}

const hasContestRules = ({ labels, acceptedBy, featured, seasons }: Rules) =>
  labels.length > 0 || acceptedBy !== null || featured !== null || seasons.some(hasDeadlines);
