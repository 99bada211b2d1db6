// The overdue pull requests as plain parts, which each chat service then dresses in its own way.
import type { Waiting } from "../../flow/flow.js";
import type { IsoDay } from "../../support/calendar.js";
import type { Player } from "../../people/people.js";
import { duration, targetName, WAITS_FOR, whoseTurn } from "../words/flow.js";
import type { View } from "../markdown/parts.js";
import { pageUrl, pullUrl } from "../site.js";
import { clip, counted, unlinked } from "../../support/text.js";

export const MOST_REMINDED = 10;
const TITLE_LENGTH = 80;

export interface Overdue {
  /** The working day that the reminder is for. */
  readonly day: IsoDay;
  /** The longest wait first. */
  readonly pulls: readonly Waiting[];
  /** A person's ids in Slack and Discord, from `flow.mentions`. */
  readonly chatIdsOf: (player: Player) => readonly string[];
}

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

export interface Reminder {
  readonly title: string;
  readonly lead: string;
  readonly items: readonly ReminderItem[];
  readonly url: string;
}

export function reminderOf({ standings, site }: View, { pulls, chatIdsOf }: Overdue, naming: Naming): Reminder {
  const rules = standings.rules.flow;
  const itemOf = (pull: Waiting) => {
    const who = whoseTurn(pull, (player) => naming(player.login, chatIdsOf(player)));
    return {
      name: `${pull.repository}#${pull.number}`,
      url: pullUrl(site, pull),
      title: clip(unlinked(pull.title ?? ""), TITLE_LENGTH),
      state: `has waited ${duration(pull.waited, rules)} for ${WAITS_FOR[pull.turn]}${who && ` from ${who}`}`,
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
