name: Podium leaderboard and review queue
description: Shows which pull requests wait for whose review, reminds people in chat, and keeps a leaderboard. No server.
branding:
  icon: award
  color: yellow

inputs:
  token:
    description: "Reads this repository and writes the data branch. It needs `contents: write`, `pull-requests: read` and `issues: read`. For `flow.request-reviews` or `flow.comment`, it needs `pull-requests: write`."
    default: ${{ github.token }}
  config:
    description: The config's path on the default branch, if it is not `.github/podium.yml`. Podium remembers the path for other workflows.
  branch:
    description: The data branch. Podium creates it if need be.
    default: podium-data
  directory:
    description: A folder of the data branch, if the branch also holds other files.
  dry-run:
    description: If `true`, the run shows the board, but saves and posts nothing.
    default: "false"
  rescan:
    description: If `true`, the run reads all history again. Nothing is deleted.
    default: "false"
  remind:
    description: If `true`, the run posts the overdue pull requests to the webhooks, at most once on each working day.
    default: "false"
  digest:
    description: If `false`, the run posts no weekly digest.
    default: "true"
  team:
    description: Limits this step's digest and reminders to one of the config's `teams`, so that each team can have its own channel.
  points:
    description: "Points from outside GitHub, as CSV rows of `player,type,points,date,id,reason`. The last three are optional. A run that cannot save them fails."
  matrix-job:
    description: Tells the jobs of a matrix apart, so that each one's `points` count. Leave it as it is.
    default: ${{ strategy.job-index }}
  dashboard-file:
    description: A path in the workspace, where the run writes the dashboard as one HTML file. Upload it with `actions/upload-artifact`, since the summary links the run's artifacts.
  source-token:
    description: Reads other repositories and the members of GitHub teams, in place of `token`. It never writes.
  slack-webhook:
    description: The address of a Slack incoming webhook, for the weekly digest and reminders.
  teams-webhook:
    description: The address of a Microsoft Teams Workflows webhook, for the weekly digest and reminders.
  discord-webhook:
    description: The address of a Discord webhook, for the weekly digest and reminders.
  json-webhook:
    description: Any http or https address, which is sent the weekly digest and reminders as plain JSON.

outputs:
  markdown:
    description: The boards, as Markdown.
  json:
    description: 'The boards, as `{ "boards": [{ "id", "rows": [{ "rank", "login", "total", "scores" }] }] }`.'
  flow:
    description: 'The figures and the queue, as `{ "complete", "periods": [{ "id", "medianWait", … }], "waiting": [{ "number", "turn", … }] }`.'
  markdown-file:
    description: The path of a file that holds `markdown`. A later step can take only 128 KiB as a variable.
  json-file:
    description: The path of a file that holds `json`, with no board cut.
  saved:
    description: "`true` if the stored data is current after this run."
  complete:
    description: "`false` while some history is still unread."

runs:
  using: node24
  main: dist/action/index.js
