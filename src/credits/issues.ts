// What work on issues earns.
import { firstDayOf } from "../config/rules.js";
import type { ActivityKind } from "../ledger/kinds.js";
import { allIssues } from "../ledger/ledger.js";
import type { Actor, IssueRecord } from "../ledger/records.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import type { Activity } from "./activity.js";
import { issueExcluder, paysOn } from "./eligibility.js";
import type { Game } from "./game.js";

export function issueActivities(game: Game): Activity[] {
  const { ledger, rules, people, filters, repositories } = game;
  const dayOf = dayReader(rules.timezone);
  const exclusionOf = issueExcluder(game);
  const counted = new Set(repositories.map(({ id }) => id));
  const activitiesOn = (issue: IssueRecord) =>
    workOn(issue).flatMap(({ kind, actor, at, comment = null }): Activity[] => {
      const player = people.withAccount(actor);
      const types = rules.scoreTypes.filter((type) => type.on === kind && paysOn(type, issue.labels, filters));
      if (player === undefined || types.length === 0) return [];
      const day = dayOf(at);
      const { reason = day < firstDayOf(rules) ? "before-since" : null, note = null } = exclusionOf(issue) ?? {};
      return [
        {
          player,
          kind,
          types,
          amount: 1,
          at,
          day,
          pull: null,
          issue,
          reviewId: comment,
          note,
          uncountedReason: reason,
        },
      ];
    });
  return allIssues(ledger)
    .filter(({ repository }) => counted.has(repository))
    .flatMap(activitiesOn);
}

interface Work {
  readonly kind: ActivityKind;
  readonly actor: Actor;
  readonly at: Seconds;
  readonly comment?: number;
}

function workOn({ author, closedAt, closer, isCompleted, answers }: IssueRecord): Work[] {
  const work: Work[] = [];
  const answer = answers.list.find((comment) => comment.author !== null && comment.author !== author);
  if (answer) work.push({ kind: "issue-answered", actor: answer.author, at: answer.createdAt, comment: answer.id });
  if (closer?.at !== closedAt || closer.value === author) return work;
  work.push({ kind: "issue-closed", actor: closer.value, at: closer.at });
  return isCompleted ? [...work, { kind: "issue-reported", actor: author, at: closer.at }] : work;
}
