// The rules as they may be stored and shown.
import { unmasker } from "./masks.js";
import { gitHubTeamIn } from "../config/names.js";
import type { Rules } from "../config/rules.js";

export function without(rules: Rules, isHidden: (login: string) => boolean): Rules {
  const shown = (logins: readonly string[]) => logins.filter((entry) => gitHubTeamIn(entry) ?? !isHidden(entry));
  const ofShown = <Entry extends { login: string }>(entries: readonly Entry[]) =>
    entries.filter(({ login }) => !isHidden(login));
  return {
    ...rules,
    ignore: { ...rules.ignore, players: [] },
    only: { ...rules.only, players: shown(rules.only.players) },
    teams: rules.teams.map(({ name, members }) => ({ name, members: shown(members) })),
    aliases: rules.aliases.filter(({ player }) => !isHidden(player)),
    unranked: shown(rules.unranked),
    bots: shown(rules.bots),
    acceptedBy: rules.acceptedBy === "anyone" ? "anyone" : rules.acceptedBy && shown(rules.acceptedBy),
    flow: { ...rules.flow, away: ofShown(rules.flow.away), mentions: ofShown(rules.flow.mentions) },
    awards: rules.awards.filter(({ player }) => !isHidden(player)),
  };
}

/** The rules are written afresh from the config, so a reason needs no mask that could be taken back. */
export function withReasonsMasked(rules: Rules, mask: (text: string) => string): Rules {
  const unmask = unmasker([]);
  return {
    ...rules,
    awards: rules.awards.map((award) => ({ ...award, reason: unmask(mask(award.reason)) })),
    void: rules.void.map((entry) => ({ ...entry, reason: entry.reason && unmask(mask(entry.reason)) })),
  };
}
