// Hints in words, for the summary and for the warning.
import type { Hint } from "../../config/hint.js";
import type { PullRef } from "../../ledger/records.js";
import { clip, counted, listed, oneLine } from "../../support/text.js";

const MOST_HINTS = 20;
const MOST_PULLS = 5;
const MOST_LINES = 50;
/** An annotation holds 4,096 characters. */
const LONGEST_WARNING = 4000;

/** How a format shows the parts of a hint. */
export interface HintStyle {
  readonly text: (text: string) => string;
  readonly key: (key: string) => string;
  readonly pull: (pull: PullRef) => string;
}

const ROW_PROBLEMS = {
  "no-login": "the login is missing or cannot be one, so that row is left out. Correct it.",
  repeated: "the login is listed further up, and that row stands. Keep one.",
  unknown: "the login matches nobody on GitHub. Check the spelling.",
};

const PLAIN: HintStyle = {
  text: oneLine,
  key: (key) => key,
  pull: ({ repository, number }) => `${repository}#${number}`,
};

export function hintLines(hints: readonly Hint[], style: HintStyle): string[] {
  const lines = hints.slice(0, MOST_HINTS).map((hint) => hintLine(hint, style));
  return hints.length > MOST_HINTS ? [...lines, `And ${counted(hints.length - MOST_HINTS, "more", "more")}.`] : lines;
}

/** All hints as one message. Undefined if there are none. */
export function hintsWarning(hints: readonly Hint[]): string | undefined {
  const lines = hintLines(hints, PLAIN).map((line) => `- ${line}`);
  return lines.length > 0 ? clip(["Worth a look:", ...lines].join("\n"), LONGEST_WARNING) : undefined;
}

function hintLine(hint: Hint, { text, key, pull }: HintStyle): string {
  const quoted = (name: string) => `“${text(name)}”`;
  const someLogin = (login: string | null) => (login === null ? "A login" : quoted(login));
  switch (hint.kind) {
    case "near-label":
      return `The label ${quoted(hint.label)} on ${listed(hint.pulls.map(pull), MOST_PULLS)} earns nothing. Was ${quoted(hint.meant)} meant?`;
    case "near-ignored-label":
      return (
        `The label ${quoted(hint.label)} on ${listed(hint.pulls.map(pull), MOST_PULLS)} is not ignored, though ${quoted(hint.meant)} is. ` +
        `Add it to ${key("ignore.labels")}, or add ${quoted(`!${hint.label}`)} if it should count.`
      );
    case "unlisted-login":
      return `A login under ${key(hint.key)} in the config is not in ${key("only.players")} or the roster, so it counts for nobody. Check the spelling.`;
    case "unknown-login":
      return `${someLogin(hint.login)} under ${key(hint.key)} in the config matches nobody on GitHub. ${hint.isLikeTeam ? "Write a team as “@org/team”." : "Check the spelling."}`;
    case "unmatched-opt-out":
      return `Entry ${hint.position} of ${key("ignore.players")} matches no account, so it hides nobody. If that person has a new login, list it. If the account is deleted, remove the entry.`;
    case "unmatched-entry":
      return `${quoted(hint.entry)} under ${key(hint.key)} in the config matches no pull request. Correct it or remove it.`;
    case "idle-type":
      return `${quoted(hint.entry)} under ${key(hint.key)} in the config is always 0, since the config gives no such points. Add some, or remove it.`;
    case "ignored-entry":
      return `${quoted(hint.entry)} under ${key(hint.key)} in the config is also ignored, so nothing with it counts. Remove one of the two.`;
    case "label-pattern":
      return `${quoted(hint.entry)} under ${key("labels")} in the config matches no label, since that key takes no patterns. List each label.`;
    case "idle-repository":
      return `${quoted(hint.entry)} under ${key("repositories")} in the config makes no difference to what is covered. Correct it or remove it.`;
    case "early-season":
      return `The season ${quoted(hint.entry)} ends before ${key("since")}, so nothing counts in it. Correct one of the dates.`;
    case "early-award":
      return `An entry of ${key("awards")} is dated ${hint.entry}, before ${key("since")}, so it does not count. Correct one of the dates, or remove it.`;
    case "empty-team":
      return `The team ${quoted(hint.entry)} has no members. List them under ${key("teams")}.`;
    case "roster-rows":
      return `${text(hint.path)}, ${hint.lines.length === 1 ? "line" : "lines"} ${listed(hint.lines.map(String), MOST_LINES)}: ${ROW_PROBLEMS[hint.problem]}`;
    case "roster-heading":
      return `The column ${quoted(hint.heading)} of ${text(hint.path)} is not read. If it holds the ${hint.meant}, call it ${quoted(hint.meant)}.`;
    case "public-roster":
      return `${text(hint.path)} is public, and so is what it holds under ${listed(
        hint.headings.map((heading) => quoted(clip(heading, 40))),
        MOST_PULLS,
      )}. Remove all columns but the login, team and role, also from its git history.`;
    case "near-agent":
      return `${quoted(hint.entry)} under ${key("agents")} in the config has opened no pull request. Was ${quoted(hint.meant)} meant?`;
    case "person-as-agent":
      return `${someLogin(hint.login)} under ${key("agents")} in the config is a person’s account, and only a bot can be an agent. Remove it, or if it is a machine, list it under ${key("bots")} too.`;
    case "stranded-points":
      return `Outside points of the type ${quoted(hint.entry)} are stored, but ${key("scores")} has no such type, so they count for nothing. List it again, with a weight of 0 if that is meant.`;
    case "erased-accepter":
      return `Someone under ${key("accepted-by")} in the config has opted out, so what only they accepted does not count. Have someone else approve it.`;
    case "erased-bot":
      return `An account under ${key("bots")} is also under ${key("ignore.players")}, where it counts as a person without a name. Remove it from ${key("ignore.players")}.`;
    case "bot-accepter":
      return `A bot is under ${key("accepted-by")} in the config, but only a person can accept a pull request. Remove it.`;
    case "idle-write":
      return `${key(hint.key)} does nothing, since Podium writes only to the repository that it runs in, and ${key("repositories")} leaves that out. Run Podium in each repository, or remove it.`;
    case "no-teams":
      return `${key("team-ranking")} is set, but no ${key("teams")}. Add some, or remove it.`;
    case "withheld-site":
      return `${key("pages")} publishes nothing while ${key("teams-only")} is set, because the site’s data names people. Remove it, and turn Pages off in the repository’s settings.`;
    case "foreign-badge":
      return `${text(hint.path)} is not Podium’s, so Podium leaves it alone and draws no badge of that name. Rename the file.`;
    case "unused-config":
      return `${text(hint.path)} is not read, since there is also a .yml file of that name. Keep one.`;
  }
}
