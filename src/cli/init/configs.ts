// The configs that `podium init` writes. Each runs as it is, and also with its sample lines switched on.
import { type Day, formatDay, monthOf } from "../../support/calendar.js";

export interface ConfigDetails {
  readonly timezone: string;
  readonly today: Day;
}

export const PLAIN_CONFIG = `# Podium's rules. Every key is optional, and a change applies to all history at the next run.
title: Leaderboard
timezone: UTC # where weeks and months begin, such as Europe/Berlin

weights: # the points for each
  pull_requests_made: 1
  pull_requests_merged: 3
  pull_request_reviews_done: 3

# teams: { Platform: [ada, bo] }
# unranked: [ada] # thanked, but on no board
# bots: [ci-robot] # user accounts that are machines
# ignore: { players: [cy] } # people who opted out, and are erased from every file
`;

export const teamConfig = ({ timezone }: ConfigDetails): string => `title: Code review
timezone: ${timezone}

flow:
  workdays: [mon-fri] # only working time counts as waiting
  hours: 09:00-17:00
  target-hours: 8 # a review is overdue after this many working hours
  titles: true # shows the titles of open pull requests
  # mentions: { ada: U024BE7LH } # GitHub login and Slack or Discord id, for pings
  # away: [bo] # never suggested as a reviewer

# teams: { Platform: [ada, bo], Product: [cy, dee] }
# bots: [ci-robot] # user accounts that are machines
`;

export const OPEN_SOURCE_CONFIG = `title: Contributors

weights:
  pull_requests_made: 0 # a pull request earns points only when it is merged

scores:
  issues_reported: { on: issue-reported, title: Issues reported } # and then closed as completed
  issues_closed: { on: issue-closed, title: Issues closed }

flow:
  comment: newcomers # welcomes each person's first pull request
  target-hours: 72 # a first review is due within three days
  titles: true # shows the titles of open pull requests

# unranked: [ada, bo] # maintainers, who are thanked but leave the top places to others
`;

/** For a contest that lasts all of next month. */
export function contestConfig({ timezone, today }: ConfigDetails): string {
  const { from, to } = monthOf(monthOf(today).to + 1);
  return `title: Our contest
timezone: ${timezone}
top: 50 # rows on the board

since: ${formatDay(from)} # nothing earlier counts
featured: Contest
seasons:
  - name: Contest
    from: ${formatDay(from)}
    to: ${formatDay(to)} # the last day to open a pull request
    merged-by: ${formatDay(to + 7)} # the last day to merge one
    final: ${formatDay(to + 14)} # after this day, the result is stored

# A pull request counts only when someone else has approved or merged it.
accepted-by: anyone # list your mentors here, or friends can accept each other's
# unranked: [ada, bo] # your mentors again
# roster: .github/people.csv # only the people in this file take part

# Labels decide what a merged pull request is worth.
weights: { pull_requests_made: 0, pull_requests_merged: 0, pull_request_reviews_done: 0 }
labels: { level 2: 25, level 3: 45 }
scores:
  easy: { on: merged, labels: [level 1, "!level 2", "!level 3"], weight: 10, title: Level 1 }
limits: { easy: 5, label_points: 2 per day } # so that a flood of pull requests does not win
`;
}
