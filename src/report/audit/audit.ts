// What an organiser should look at. It changes no points, and only the command shows it.
import type { Rules } from "../../config/rules.js";
import { pullRefOf } from "../../credits/game.js";
import { hasDeadlines } from "../../credits/seasons.js";
import { groupBy } from "../../support/group-by.js";
import type { FilteredGame } from "../filtered-game.js";
import { actionsIn } from "./actions.js";
import type { Action, Finding, FindingKind } from "./finding.js";
import { bulkApprovals, editedReviews, floods, hastyApprovals, selfMerges } from "./patterns.js";
import { rings } from "./rings.js";

/** By kind, and within a kind the largest first. */
export function auditOf(game: FilteredGame): Finding[] {
  if (!game.people.areShown) return [];
  const { rules, unranked } = game;
  const actions = actionsIn(game);
  const isContest = hasContestRules(rules);
  // The unranked win nothing themselves, but their approvals can make others win.
  const ranked = (some: readonly Action[]) => some.filter(({ player }) => !unranked.has(player));
  const byPlayer = (some: readonly Action[], pattern: (own: readonly Action[]) => readonly Action[]) =>
    [...groupBy(some, ({ player }) => player).values()].map((own) => pattern(own));
  const groups: Record<FindingKind, (readonly Action[])[]> = {
    "self-merge": byPlayer(ranked(actions.merges), (own) => selfMerges(own, rules, isContest)),
    "self-label": byPlayer(ranked(actions.labelings), (own) => own),
    flood: byPlayer(ranked(actions.openings), (own) => floods(own, isContest)),
    "review-ring": rings(actions.reviews).filter((ring) => ranked(ring).length > 0),
    "bulk-approvals": byPlayer(actions.approvals, (own) => bulkApprovals(own, isContest)),
    "hasty-approvals": byPlayer(actions.approvals, hastyApprovals),
    "edited-reviews": byPlayer(actions.editedReviews, (own) => editedReviews(own, isContest)),
  };
  const findingOf = (kind: FindingKind, group: readonly Action[]): Finding => ({
    kind,
    players: [...new Set(group.map(({ player }) => player))]
      .sort()
      .flatMap((key) => game.people.shown(key)?.login ?? []),
    pulls: [...new Set(group.map(({ pull }) => pull))].map((pull) => pullRefOf(pull, game)),
  });
  return Object.entries(groups).flatMap(([kind, ofKind]) =>
    ofKind
      .filter((group) => group.some(({ pull, player }) => game.covers(pull, player)))
      .map((group) => findingOf(kind as FindingKind, group))
      .sort((a, b) => b.pulls.length - a.pulls.length),
  );
}

const hasContestRules = ({ labels, acceptedBy, featured, seasons }: Rules) =>
  labels.length > 0 || acceptedBy !== null || featured !== null || seasons.some(hasDeadlines);
