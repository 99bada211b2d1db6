// An agent is a bot that works for whoever its pull request is assigned to.
import { COPILOT, loginKey } from "../ledger/logins.js";
import type { PullRecord } from "../ledger/records.js";
import type { Rules } from "../config/rules.js";

export const isByAgent = ({ bot }: PullRecord, { agents }: Rules): boolean =>
  bot !== null && (COPILOT.test(bot) || agents.some((agent) => loginKey(agent) === loginKey(bot)));

/** The accounts besides its author's that wrote a pull request. */
export function coAuthorsOf(pull: PullRecord, rules: Rules): number[] {
  const named = pull.doubtedCoAuthor === null ? pull.coAuthors : [...pull.coAuthors, pull.doubtedCoAuthor];
  const ids = isByAgent(pull, rules) ? [...named, ...pull.assignees] : named;
  return ids.filter((id, index) => id !== pull.author && ids.indexOf(id) === index);
}
