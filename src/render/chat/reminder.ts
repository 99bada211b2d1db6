// The overdue pull requests as plain parts, which each chat service then formats in its own way.
import type { Waiting } from "../../report/queue.js";
import { clip, counted, unlinked } from "../../support/text.js";
import { pageUrl, pullUrl } from "../site.js";
import type { View } from "../view.js";
import { duration, targetName } from "../words/flow.js";
import { WAITS_FOR, whoseTurn, whyTurn } from "../words/turns.js";

export const MOST_REMINDED = 10;
const TITLE_LENGTH = 80;

/** Turns a person into text: a mention if one of `ids` is this service's, and otherwise the login. */
export type Naming = (login: string, ids: readonly string[]) => string;

export interface ReminderItem {
  /** `OWNER/NAME#12`. */
  readonly name: string;
  readonly url: string;
  /** Empty unless the config stores titles. It is the only part that strangers write. */
  readonly title: string;
  /** "has waited 3 days for a first review from ada" */
  readonly state: string;
}

export interface ReminderMessage {
  readonly title: string;
  readonly lead: string;
  readonly items: readonly ReminderItem[];
  readonly url: string;
}

export function reminderMessage(
  { report, site }: View,
  naming: Naming,
  escape = (text: string) => text,
): ReminderMessage {
  const pulls = report.flow.overdue;
  const rules = report.rules.flow;
  const itemOf = (pull: Waiting) => {
    const who = whoseTurn(pull, (player) => naming(player.login, report.chatIdsOf(player)));
    return {
      name: `${pull.repository}#${pull.number}`,
      url: pullUrl(site, pull),
      title: clip(unlinked(pull.title ?? ""), TITLE_LENGTH),
      state: `has waited ${duration(pull.waited, rules)} for ${WAITS_FOR[pull.turn]}${who && ` from ${who}`}: ${escape(whyTurn(pull))}`,
    };
  };
  const longest = pulls.length > MOST_REMINDED ? ` These ${MOST_REMINDED} have waited longest.` : "";
  return {
    title: `⏰ ${counted(pulls.length, "pull request is", "pull requests are")} overdue for a review`,
    lead: `The target is ${targetName(rules)}.${longest}`,
    items: pulls.slice(0, MOST_REMINDED).map(itemOf),
    url: pageUrl(site),
  };
}
