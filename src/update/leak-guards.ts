// Stops a run whose config would publish someone who is hidden, or erase everyone, through a slip.
import { gitHubTeamIn } from "../config/names.js";
import { namesOf } from "../config/rules.js";
import { boundAccount, canBeLogin, hashOf, type ConfigLogins, type LoginHash } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { refuseBrokenOptOuts } from "../people/opt-out-guard.js";
import { privacyFilter } from "../people/privacy-filter.js";
import { PodiumError } from "../support/errors.js";
import { isSameConfig } from "./config-file.js";
import type { Loaded } from "./load.js";

/** `synced` has the new lists, and still holds the people whom they hide. */
export function refuseBadLists(loaded: Loaded, synced: State): void {
  refuseLostOptOuts(loaded, synced.logins);
  refuseUndoing(loaded, synced.logins);
  refuseBrokenOptOuts(loaded.config.rules, loaded.state.logins, synced);
  refuseErasingEveryone(loaded, synced);
}

/** On another host only the login can find someone who opted out, and they may have changed it. */
function refuseLostOptOuts({ stored, state, config }: Loaded, logins: ConfigLogins): void {
  const original = stored?.state;
  if (!original || original.host.id === state.host.id || original.host.server === state.host.server) return;
  const isLost = (entry: string) =>
    original.logins.ignored.includes(hashOf(entry)) &&
    boundAccount(original.logins, entry) &&
    !boundAccount(logins, entry);
  const index = config.rules.ignore.players.findIndex(isLost);
  if (index < 0) return;
  throw new PodiumError(
    `Entry ${index + 1} of ignore.players matches nobody on this host, but hid someone where the data was copied from. ` +
      "Nothing was written. Change it to their login here. If they have no account here, take it out for one run.",
  );
}

/** Several workflows can share the data, and one with another config would publish whom the first hides. */
function refuseUndoing({ state, config, configPath: path, findConfig }: Loaded, after: ConfigLogins): void {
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
  { config: { rules, roster }, state, isOnline }: Loaded,
  { logins: { bindings }, teamMembers, ledger }: State,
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
