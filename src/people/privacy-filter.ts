// Whom the stored lists hide.
import type { Ledger } from "../ledger/ledger.js";
import { boundAccount, type ConfigLogins, hashOf, type LoginHash } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";

export function privacyFilter(logins: ConfigLogins) {
  const ignored = membersOf(logins.ignored, logins);
  const only = membersOf(logins.only, logins);
  const isRestricted = logins.only.length > 0;
  const isOutside = (login: string) => isRestricted && !only.hasLogin(login);
  return {
    hidesAccount: (id: number) => ignored.accounts.has(id) || (isRestricted && !only.accounts.has(id)),
    hidesLogin: (login: string) => ignored.hasLogin(login) || isOutside(login),
    hasOptedOut: ignored.hasLogin,
    /** Hidden without having opted out, which may be a slip. */
    isUnlisted: (login: string) => isOutside(login) && !ignored.hasLogin(login),
    /** Of someone who is known by account, or failing that by name. */
    standingOf: (account: number | null, name: string): "shown" | "ignored" | "unlisted" => {
      const isIn = (list: typeof only) => (account === null ? list.hasLogin(name) : list.accounts.has(account));
      return isIn(ignored) ? "ignored" : isRestricted && !isIn(only) ? "unlisted" : "shown";
    },
  };
}

/** Whoever has left `only.players` keeps their outside points in the ledger, and this hides them. */
export function withoutUnlisted(ledger: Ledger, logins: ConfigLogins): Ledger {
  if (logins.only.length === 0 || ledger.points.size === 0) return ledger;
  const { standingOf, hidesAccount } = privacyFilter(logins);
  return {
    ...ledger,
    people: new Map([...ledger.people].filter(([id]) => !hidesAccount(id))),
    points: new Map([...ledger.points].filter(([, { account, player }]) => standingOf(account, player) === "shown")),
  };
}

function membersOf(list: readonly LoginHash[], logins: ConfigLogins) {
  const hashes = new Set(list);
  const accounts = new Set<number | undefined>(list.flatMap((hash) => logins.bindings.get(hash) ?? []));
  return {
    accounts,
    hasLogin: (login: string) => hashes.has(hashOf(login)) || accounts.has(boundAccount(logins, login)),
  };
}

/** The members of each GitHub team, without those who opted out. They are stored only to stay hidden while the team cannot be read. */
export function shownMembers({ teamMembers, logins }: State): State["teamMembers"] {
  const ignored = new Set(logins.ignored.map((hash) => logins.bindings.get(hash)));
  return new Map([...teamMembers].map(([team, ids]) => [team, ids.filter((id) => !ignored.has(id))]));
}
