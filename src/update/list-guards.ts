// Stops a run whose lists would do what nobody can have meant.
import { refuseBareExclusions } from "../config/config.js";
import { PodiumError } from "../errors.js";
import { allPulls } from "../model/ledger.js";
import { canBeLogin, type ConfigLogins, hashOf, type LoginHash } from "../model/logins.js";
import { privacyFilter } from "../model/privacy-filter.js";
import { isComplete, type State } from "../model/state.js";
import { gitHubTeamIn } from "../scoring/names.js";
import { namesOf } from "../scoring/rules.js";
import { bindLogins, type Findings, type Start } from "./privacy.js";

export function refuseBadLists(start: Start, synced: Findings, isOnline: boolean): void {
  const logins = bindLogins(start, synced);
  refuseUndoing(start.state.logins, logins, start.configPath);
  refuseErasingEveryone(start, { ...synced.state, logins }, isOnline);
  // Until all history is read, a label with the entry's very name may still turn up.
  if (isComplete(synced.state.progress))
    refuseBareExclusions(start.config, () => allPulls(synced.state.ledger).flatMap(({ labels }) => labels));
}

const isSameConfig = (a: string, b: string) => a.replace(/\.yaml$/, ".yml") === b.replace(/\.yaml$/, ".yml");

/** Several workflows can share the data, and one with another config would publish whoever opted out in the first. */
function refuseUndoing(before: ConfigLogins, after: ConfigLogins, path: string | null): void {
  if (before.config === null || path === null || isSameConfig(before.config, path)) return;
  const list = undoneList(before, after);
  if (!list) return;
  throw new PodiumError(
    `This run's config, ${path}, would show someone whom ${list} in ${before.config} hides, so nothing was written. ` +
      `Give every workflow that shares this data the same "config". If the config has moved, copy ${list} to it as it was, ` +
      "and change it after one run.",
  );
}

function undoneList(before: ConfigLogins, after: ConfigLogins): string | undefined {
  const accountOf = ({ bindings }: ConfigLogins, hash: LoginHash) => bindings.get(hash) ?? hash;
  const now = privacyFilter(after);
  const staysHidden = (hash: LoginHash) => {
    const account = before.bindings.get(hash);
    return (
      after.ignored.includes(hash) ||
      (account ? now.hidesAccount(account) : after.only.length > 0 && !after.only.includes(hash))
    );
  };
  if (!before.ignored.every(staysHidden)) return "ignore.players";
  const allowed = new Set(before.only.flatMap((hash) => [hash, accountOf(before, hash)]));
  const isWider =
    after.only.length === 0 || after.only.some((hash) => !allowed.has(hash) && !allowed.has(accountOf(after, hash)));
  return before.only.length > 0 && isWider ? "only.players" : undefined;
}

function refuseErasingEveryone(
  { config: { rules, roster }, state }: Start,
  { logins: { bindings }, teamMembers, ledger }: State,
  isOnline: boolean,
): void {
  const { players } = rules.only;
  if (players.length === 0) return;
  const awarded = new Set([...rules.awards, ...ledger.points.values()].map(({ player }) => hashOf(player)));
  // Offline, a login may be that of someone who has not started. That is believed while there is nobody to erase.
  const isBelieved = (name: string) => !isOnline && canBeLogin(name) && state.ledger.people.size === 0;
  const isSomeone = (name: string) =>
    Boolean(bindings.get(hashOf(name))) || awarded.has(hashOf(name)) || isBelieved(name);
  const namesFor = (entry: string) =>
    rules.aliases.map(namesOf).find((names) => names.map(hashOf).includes(hashOf(entry))) ?? [entry];
  const holdsSomeone = (entry: string) =>
    Boolean(teamMembers.get(gitHubTeamIn(entry) ?? "")?.length) || namesFor(entry).some(isSomeone);
  if (players.some(holdsSomeone)) return;
  throw new PodiumError(
    `No entry of ${roster ? `the roster ${roster.path}` : "only.players"}, such as ${JSON.stringify(players[0])}, is a known account or has points. That would erase ` +
      "everyone, so nothing was written. List the players' GitHub logins there, as in [ada, bo].",
  );
}
