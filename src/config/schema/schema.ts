// Every key of the config, with its default. The validator and podium.schema.json both come from here.
import * as v from "valibot";
import { labelKey } from "../names.js";
import { TEAM_RANKINGS } from "../../ledger/kinds.js";
import { BUILT_IN_SCORE_TYPES, hasAdjustableWeight } from "../score-types.js";
import { key, list, mapOf, section } from "./builders.js";
import { AcceptedBySchema, SeasonsSchema, VoidSchema } from "./contest.js";
import { FlowSchema } from "./flow.js";
import { BoardsSchema, LimitsSchema, ScoresSchema } from "./scores.js";
import * as value from "./values.js";

const lowerCase = (name: string) => name.toLowerCase();

const Award = section({
  player: value.player,
  points: value.points,
  date: value.date,
  reason: v.optional(value.text),
});

const Weights = section(
  Object.fromEntries(
    BUILT_IN_SCORE_TYPES.filter(hasAdjustableWeight).map(({ id, title, weight, description = "" }) => {
      return [id, key(v.pipe(value.points, v.metadata({ nickname: title })), weight, description)];
    }),
  ),
);

const Ignore = section({
  labels: key(
    list(value.text),
    ["spam", "invalid"],
    "Nothing counts on a pull request with one of these labels. * is any text, and a leading ! exempts.",
  ),
  players: key(list(value.member), [], "These people are erased from every file and output."),
});

const Only = section({
  labels: key(
    list(value.text),
    [],
    "A pull request counts only with one of these labels. * is any text, and a leading ! leaves out.",
  ),
  players: key(list(value.member), [], "Everyone else is erased from every file and output."),
  branches: key(
    list(value.text),
    [],
    "A pull request counts only if made against one of these. * is any text, and a leading ! leaves out.",
  ),
});

const Aliases = v.pipe(list(value.alias), v.minLength(1, "is empty. List the other accounts, or remove it."));

const Repositories = v.pipe(
  list(value.repository),
  v.check(
    (entries) => entries.length === 0 || !entries.every((entry) => entry.startsWith("!")),
    "has nothing but exclusions. Add what to cover, such as acme/*.",
  ),
);

export const ConfigSchema = section({
  title: key(value.text, "Leaderboard", "The heading of the summary, the page and the digests."),
  timezone: key(value.timezone, "UTC", "Weeks, months and seasons turn at midnight in this IANA time zone."),
  "week-starts": key(value.weekday, "monday", "The first day of a week."),
  top: key(value.count, 10, "The most rows on a board."),
  since: v.optional(v.pipe(value.date, v.description("Nothing earlier counts."))),
  weights: key(Weights, {}, "The points for each activity."),
  labels: key(
    mapOf(value.points, "{ level 1: 10 }", labelKey),
    new Map(),
    "Extra points for a merged pull request. The highest label wins.",
  ),
  scores: key(ScoresSchema, new Map(), "Score types of your own, by name."),
  boards: key(BoardsSchema, new Map(), "Boards of your own, each with a weight for some score types."),
  limits: key(LimitsSchema, new Map(), "How many times a score type counts for each player: 10, or 3 per day."),
  ignore: key(Ignore, {}, "What never counts. A list replaces its default."),
  only: key(Only, {}, "Restricts the game. An empty list restricts nothing."),
  seasons: key(SeasonsSchema, [], "Named periods, each with a board. Both days are included."),
  featured: v.optional(
    v.pipe(value.text, v.description("The season that leads the summary, the data branch and the badges.")),
  ),
  "accepted-by": v.optional(
    v.pipe(
      AcceptedBySchema,
      v.description("A pull request counts once one of these people has approved or merged it. Or: anyone."),
    ),
  ),
  roster: v.optional(v.pipe(value.path, v.description("The path of a CSV of players, from the repository's root."))),
  teams: key(mapOf(list(value.member), "{ Platform: [ada, bo] }", lowerCase), new Map(), "Each team's members."),
  "team-ranking": key(
    value.oneOf(TEAM_RANKINGS),
    "total",
    "Ranks teams by their total, or by their average for each member.",
  ),
  "teams-only": key(value.flag, false, "Shows teams, and no individual."),
  aliases: key(
    mapOf(Aliases, "{ ada: [ada-work] }", lowerCase, value.alias),
    new Map(),
    "Each person's other accounts and names.",
  ),
  unranked: key(list(value.member), [], "These people keep their points and page, but take no rank."),
  "typed-reviews": key(
    value.flag,
    true,
    "Counts a comment such as LGTM or ACK as a review. False leaves comments out.",
  ),
  bots: key(list(value.bot), [], "User accounts that are machines. They are treated as bots."),
  agents: key(list(value.bot), [], "Bots besides Copilot whose pull requests are in effect their assignees'."),
  "merged-labels": key(list(value.text), [], "A closed pull request with one of these labels counts as merged."),
  awards: key(list(Award), [], "Points given by hand, to anyone. They may be negative."),
  void: key(
    VoidSchema,
    [],
    "Pull requests on which nothing counts: 123, acme/api#45, or { pull: 123, reason: Duplicate }.",
  ),
  repositories: key(
    Repositories,
    [],
    "OWNER/NAME, where NAME may hold *. A leading ! leaves out. The default is this repository.",
  ),
  flow: key(FlowSchema, {}, "What waits for a review, and how long reviews take."),
  pages: key(value.flag, false, "Keeps the dashboard on the data branch, for GitHub Pages, which is public."),
  "publish-private": key(value.flag, false, "Lets a public repository, or pages, publish a private repository's data."),
});

export type ParsedConfig = v.InferOutput<typeof ConfigSchema>;
