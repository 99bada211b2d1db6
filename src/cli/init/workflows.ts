// The workflows that `podium init` writes. Tests hold them to those in the manual.

export interface WorkflowDetails {
  /** Such as acme/podium@v1. */
  readonly uses: string;
  readonly branch: string;
  readonly timezone: string;
}

/** What a job may do with pull requests. */
type Access = "read" | "write";

const USUAL_BRANCHES = ["main", "master"];

function branchFilter(branch: string): string {
  if (USUAL_BRANCHES.includes(branch)) return USUAL_BRANCHES.join(", ");
  // In a branch filter, + and ! are operators. A name that YAML could read as something else is quoted.
  const isPlain = /^[a-z][\w./-]*$/i.test(branch) && !/^(true|false|null)$/i.test(branch);
  return isPlain ? branch : JSON.stringify(branch.replace(/[+!]/g, "\\$&"));
}

const permissions = (access: Access) => `permissions: { contents: write, pull-requests: ${access}, issues: read }`;

const BY_HAND = `workflow_dispatch:
    inputs: { rescan: { type: boolean, description: Read all history again } }`;

export const onEveryEvent = ({ uses, branch }: WorkflowDetails, access: Access): string => `name: Podium
on:
  pull_request:
    types: [opened, reopened, closed, labeled, unlabeled, ready_for_review, converted_to_draft]
  pull_request_review: { types: [submitted, dismissed] }
  push: { branches: [${branchFilter(branch)}] } # saves the points for pull requests from forks
  ${BY_HAND}
${permissions(access)}
jobs:
  podium:
    runs-on: ubuntu-latest
    steps:
      - uses: ${uses}
        with: { rescan: "\${{ inputs.rescan }}" }
`;

const CRON = { daily: "17 5 * * *", hourly: "17 * * * *" };

export const onSchedule = (
  { uses }: WorkflowDetails,
  pace: keyof typeof CRON,
  access: Access,
): string => `name: Podium ${pace}
on:
  schedule: [{ cron: "${CRON[pace]}" }]
  workflow_dispatch:
${permissions(access)}
jobs:
  podium:
    runs-on: ubuntu-slim
    steps:
      - uses: ${uses}
`;

/** The push makes the first run start at once, and shows a change of the config. */
const onSetUp = (branch: string) => `push: { branches: [${branchFilter(branch)}], paths: [".github/**"] }
  ${BY_HAND}`;

export const forTeam = ({ uses, branch, timezone }: WorkflowDetails): string => `name: Podium
on:
  # Runs at 09:17, 13:17 and 16:17, Monday to Friday. The morning's run posts to chat.
  schedule: [{ cron: "17 9,13,16 * * 1-5", timezone: ${timezone} }]
  ${onSetUp(branch)}
${permissions("read")}
jobs:
  podium:
    runs-on: ubuntu-slim
    steps:
      - uses: ${uses}
        with:
          slack-webhook: \${{ secrets.SLACK_WEBHOOK }} # or teams-webhook, or discord-webhook
          remind: true
          dashboard-file: dashboard.html
          rescan: \${{ inputs.rescan }}
      - uses: actions/upload-artifact@v7
        with: { path: dashboard.html, archive: false, retention-days: 7 }
`;

export const forContest = ({ uses, branch }: WorkflowDetails): string => `name: Podium
on:
  schedule: [{ cron: "${CRON.hourly}" }]
  ${onSetUp(branch)}
${permissions("read")}
jobs:
  podium:
    runs-on: ubuntu-slim
    steps:
      - uses: ${uses}
        with: { rescan: "\${{ inputs.rescan }}" }
`;
