// A chat message as plain parts, which each service then formats in its own way.
import type { Waiting } from "../../report/queue.js";
import { clip, unlinked } from "../../support/text.js";
import { pullUrl } from "../site.js";
import type { View } from "../view.js";
import { duration } from "../words/flow.js";
import { NEWCOMERS_MARK, WAITS_FOR, whyBesideNames } from "../words/turns.js";

const TITLE_LENGTH = 70;
const NAME_LENGTH = 40;

export interface PullLine {
  /** "#12", or with several repositories "api#12". */
  readonly name: string;
  readonly url: string;
  /** Empty unless the config stores titles. It is the only part that strangers write. */
  readonly title: string;
  /** "has waited 3 days for a first review · a team is asked" */
  readonly state: string;
}

export interface Addressee {
  readonly login: string;
  /** Their ids in Slack and Discord. The message pings them if one of these is the service's. */
  readonly ids: readonly string[];
}

/** A person or a heading with pull requests under it, or lines of plain text. */
export type Section =
  { readonly heading: Addressee | string; readonly pulls: readonly PullLine[] } | { readonly lines: readonly string[] };

export interface Message {
  readonly title: string;
  readonly lead: string;
  readonly sections: readonly Section[];
  readonly url: string;
}

export const LINK_TEXT = "Open the queue and the leaderboard";

/** Short, and never a link. */
export const chatName = (name: string): string => clip(unlinked(name), NAME_LENGTH);

export function pullLine({ report, site }: View, pull: Waiting, from = ""): PullLine {
  const repository = report.repositories.length > 1 ? pull.repository.replace(/.*\//, "") : "";
  const wait = `has waited ${duration(pull.waited, report.rules.flow)} for ${WAITS_FOR[pull.turn]}${from && ` from ${from}`}`;
  return {
    name: `${repository}#${pull.number}`,
    url: pullUrl(site, pull),
    title: clip(unlinked(pull.title ?? ""), TITLE_LENGTH),
    state: [wait, unlinked(whyBesideNames(pull)), pull.isNewcomers && NEWCOMERS_MARK].filter(Boolean).join(" · "),
  };
}
