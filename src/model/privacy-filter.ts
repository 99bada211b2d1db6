// Whom the stored lists hide.
import { boundAccount, type ConfigLogins, hashOf, type LoginHash } from "./logins.js";

export function privacyFilter(logins: ConfigLogins) {
  const ignored = membersOf(logins.ignored, logins);
  const only = membersOf(logins.only, logins);
  const isRestricted = logins.only.length > 0;
  const isOutside = (login: string) => isRestricted && !only.hasLogin(login);
  return {
    hidesAccount: (id: number) => ignored.accounts.has(id) || (isRestricted && !only.accounts.has(id)),
    hidesLogin: (login: string) => ignored.hasLogin(login) || isOutside(login),
    /** Hidden without having opted out, which may be a slip. */
    isUnlisted: (login: string) => isOutside(login) && !ignored.hasLogin(login),
    /** Of someone who is known by account, or failing that by name. */
    standingOf: (account: number | null, name: string): "shown" | "ignored" | "unlisted" => {
      const isIn = (list: typeof only) => (account === null ? list.hasLogin(name) : list.accounts.has(account));
      return isIn(ignored) ? "ignored" : isRestricted && !isIn(only) ? "unlisted" : "shown";
    },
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
