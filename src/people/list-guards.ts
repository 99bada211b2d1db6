// Stops a run whose lists would do what nobody can have meant.
import { refuseBareExclusions } from "../config/config.js";
import { PodiumError } from "../support/errors.js";
import { allPulls } from "../ledger/ledger.js";
import { canBeLogin, type ConfigLogins, hashOf, type LoginHash } from "../ledger/logins.js";
import { privacyFilter } from "./privacy-filter.js";
import { isComplete, type State } from "../ledger/state.js";
import { gitHubTeamIn } from "../config/names.js";
import { namesOf } from "../config/rules.js";
import { isSameConfig } from "../update/config-file.js";
import type { Workspace } from "../update/job.js";
import { refuseBrokenOptOuts } from "./opt-out-guard.js";
import { bindLogins, type Findings, type Start } from "./erasure.js";

/** A run that names no config has `findConfig`. */
type Guarded = Start & Pick<Workspace, "findConfig">;

export function refuseBadLists(start: Guarded, synced: Findings, isOnline: boolean): void {
  const logins = bindLogins(start, synced);
  refuseUndoing(start, logins);
  refuseBrokenOptOuts(start.config.rules, start.state.logins, { ...synced.state, logins });
  refuseErasingEveryone(start, { ...synced.state, logins }, isOnline);
  // Until all history is read, a label with the entry's very name may still turn up.
  if (isComplete(synced.state.progress))
    refuseBareExclusions(start.config, () => allPulls(synced.state.ledger).flatMap(({ labels }) => labels));
}

/** Several workflows can share the data, and one with another config would publish whom the first hides. */
function refuseUndoing({ state, config, configPath: path, findConfig }: Guarded, after: ConfigLogins): void {
  const earlier = state.config.path;
  // An older format may not say which config it was written with. Then a run that names its config is believed.
  const mayDiffer = earlier === null ? findConfig !== undefined : path !== null && !isSameConfig(earlier, path);
  if (!mayDiffer) return;
  const key = state.config.teamsOnly && !config.rules.teamsOnly ? "teams-only" : undoneList(state.logins, after);
  if (!key) return;
  throw new PodiumError(
    `This run's config, ${path ?? ""}, would show someone whom ${key} in ${earlier ?? "the last config"} hides, so nothing was written. ` +
      `Give every workflow that shares this data the same "config". If the config has moved, copy ${key} to it as it was, ` +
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
