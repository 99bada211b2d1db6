// An agent is a bot that works for whoever its pull request is assigned to.
import type { Rules } from "../config/rules.js";
import { COPILOT, loginKey } from "../ledger/logins.js";
import type { Actor, PullRecord } from "../ledger/records.js";

export const isByAgent = ({ bot }: PullRecord, { agents }: Rules): boolean =>
  bot !== null && (COPILOT.test(bot) || agents.some((agent) => loginKey(agent) === loginKey(bot)));

/** Its author, or for an agent's pull request its assignees. */
export const ownersOf = (pull: PullRecord, rules: Rules): readonly number[] =>
  pull.author !== null ? [pull.author] : isByAgent(pull, rules) ? pull.assignees : [];

export const isAuthor = (actor: Actor, pull: PullRecord, rules: Rules): boolean =>
  actor !== null && (actor === pull.author || (pull.assignees.includes(actor) && isByAgent(pull, rules)));

/** The accounts besides its author's that wrote a pull request. */
export function coAuthorsOf(pull: PullRecord, rules: Rules): number[] {
  const named = pull.doubtedCoAuthor === null ? pull.coAuthors : [...pull.coAuthors, pull.doubtedCoAuthor];
  const ids = isByAgent(pull, rules) ? [...named, ...pull.assignees] : named;
  return ids.filter((id, index) => id !== pull.author && ids.indexOf(id) === index);
}
