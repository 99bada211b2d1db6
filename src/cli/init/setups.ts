// What `podium init` writes for each use, and what is left to do.
import { boardSnippet } from "../../render/markdown/page.js";
import type { Site } from "../../render/site.js";
import { type ConfigDetails, contestConfig, OPEN_SOURCE_CONFIG, PLAIN_CONFIG, teamConfig } from "./configs.js";
import { forContest, forTeam, onEveryEvent, onSchedule, type WorkflowDetails } from "./workflows.js";

export type Details = WorkflowDetails & ConfigDetails & { readonly site: Site };

export interface Setup {
  readonly config: string;
  readonly workflow: string;
  /**
   * A schedule beside a workflow that events start, by its file name. It is a file of its own because GitHub
   * disables an idle public repository's scheduled workflow with all its triggers.
   */
  readonly schedules?: Readonly<Record<string, string>>;
  /** What to do before and after the push. */
  readonly steps: readonly string[];
}

export const USES = {
  team: "a review queue, reminders and a weekly digest in chat, and a dashboard",
  "open-source": "a welcome for newcomers, points for work on issues, and a board for the README",
  contest: "deadlines, points by label, and limits against cheating",
};

export type Use = keyof typeof USES;

const push = ({ branch }: Details) =>
  `Commit these files and push them to ${branch}. The first run reads the whole history.`;

export const SETUPS = {
  plain: (details) => ({
    config: PLAIN_CONFIG,
    workflow: onEveryEvent(details, "read"),
    schedules: { "podium-daily.yml": onSchedule(details, "daily", "read") },
    steps: [push(details)],
  }),
  daily: (details) => ({
    config: PLAIN_CONFIG,
    workflow: onSchedule(details, "daily", "read"),
    steps: [
      `Commit these files and push them to ${details.branch}.`,
      "Start the first run under Actions, or wait a day.",
    ],
  }),
  team: (details) => ({
    config: teamConfig(details),
    workflow: forTeam(details),
    steps: [
      `Check the time zone (${details.timezone}) in both files, and your working hours in the config.`,
      "Store the address of a Slack incoming webhook as the repository secret SLACK_WEBHOOK.",
      push(details),
    ],
  }),
  "open-source": (details) => ({
    config: OPEN_SOURCE_CONFIG,
    workflow: onEveryEvent(details, "write"),
    schedules: { "podium-hourly.yml": onSchedule(details, "hourly", "write") },
    steps: [push(details), `To show the top ten, paste this into your README:\n\n${boardSnippet(details.site)}`],
  }),
  contest: (details) => ({
    config: contestConfig(details),
    workflow: forContest(details),
    steps: [
      "In the config, set the dates and list your mentors under accepted-by.",
      'Create the labels "level 1", "level 2" and "level 3".',
      push(details),
    ],
  }),
} satisfies Record<Use | "plain" | "daily", (details: Details) => Setup>;
