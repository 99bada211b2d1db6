// What `podium init` writes. Tests hold the workflows to those in the manual.

const USUAL_BRANCHES = ["main", "master"];

function branchFilter(branch: string): string {
  if (USUAL_BRANCHES.includes(branch)) return USUAL_BRANCHES.join(", ");
  // In a branch filter, + and ! are operators. A name that YAML could read as something else is quoted.
  const isPlain = /^[a-z][\w./-]*$/i.test(branch) && !/^(true|false|null)$/i.test(branch);
  return isPlain ? branch : JSON.stringify(branch.replace(/[+!]/g, "\\$&"));
}

export function workflowText(uses: string, branch: string): string {
  return `name: Podium
on:
  pull_request:
    types: [opened, reopened, closed, labeled, unlabeled, ready_for_review, converted_to_draft]
  pull_request_review: { types: [submitted, dismissed] }
  push: { branches: [${branchFilter(branch)}] } # saves what read-only fork runs could not
  workflow_dispatch:
    inputs: { rescan: { type: boolean, description: Read all history again } }
permissions: { contents: write, pull-requests: read, issues: read }
jobs:
  podium:
    runs-on: ubuntu-latest
    steps:
      - uses: ${uses}
        with: { rescan: "\${{ inputs.rescan }}" }
`;
}

export const scheduleText = (uses: string): string => `name: Podium daily
on:
  schedule: [{ cron: "17 5 * * *" }]
  workflow_dispatch:
permissions: { contents: write, pull-requests: read, issues: read }
jobs:
  podium:
    runs-on: ubuntu-slim
    steps:
      - uses: ${uses}
`;

export const CONFIG_TEXT = `# Podium's rules. Every key is optional, and a change applies to all history at the next run.
title: Leaderboard
timezone: UTC # where weeks and months turn, such as Europe/Berlin

weights: # the points for each
  pull_requests_made: 1
  pull_requests_merged: 3
  pull_request_reviews_done: 3

# teams: { Platform: [ada, bo] }
# unranked: [ada] # thanked, but on no board
# bots: [ci-robot] # user accounts that are machines
# ignore: { players: [cy] } # opted out, and erased from every file
`;
