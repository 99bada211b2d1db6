// The commands and their options.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULT_BRANCH } from "../render/site.js";
import { messageOf, Outage, PodiumError } from "../support/errors.js";
import { dashboard } from "./dashboard.js";
import { demo } from "./demo.js";
import { init } from "./init/init.js";
import { USES } from "./init/setups.js";
import { audit, check, explain, exportCsv, show, showFlow, showWaiting, thanks } from "./reading.js";
import { showReport } from "./report.js";
import { add, apply, sync } from "./saving.js";
import { complain } from "./terminal.js";

const BOARDS = "all-time, month, last-month, week, last-week, season:NAME, board:NAME, teams, or a score type";
const PERIODS =
  "only this period: 2026, 2026-Q1, 2026-03, last-month, 2026-01-10..2026-02-09, 2026-01-10.., or with --repo v1.0.0..v1.1.0";
const FLOW_JSON = "print JSON, as in the action's flow output";
const EXAMPLES = [
  "demo",
  "init --for team --uses acme/podium@v1",
  "init --for open-source --uses acme/podium@v1",
  "check .github/podium.yml",
  "sync acme/api --dir board",
  "apply opened.json review.json --dir board",
  "add points.csv --config game.yml",
  "add points.csv --replace",
  "show --dir board --board month",
  "show --repo acme/api --json",
  "show --period 2026-Q1 --team Platform",
  "dashboard --repo acme/api",
  "flow --repo acme/api",
  "report --repo acme/api --period 2026-Q1 --out report.html",
  "waiting --repo acme/api",
  "waiting ada --repo acme/api",
  "explain ada --repo acme/api",
  "audit --repo acme/api --period season:Winter",
  "thanks --repo acme/api --period v1.0.0..v1.1.0",
  "export --dir board > scores.csv",
  "export --credits --period 2026 > credits.csv",
];
const TOKEN_HELP = `
sync and --repo take a token from GITHUB_TOKEN, GH_TOKEN or a signed-in gh.
A read-only one is enough. For Enterprise Server, set GITHUB_API_URL.`;

const examples = (start: string) =>
  ["\nExamples:", ...EXAMPLES.filter((line) => line.startsWith(start)).map((line) => `  podium ${line}`)].join("\n");

function rowCount(typed: string): number {
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

function program(): Command {
  const podium = new Command("podium")
    .description("A review queue and a leaderboard for pull requests.")
    .version(manifest.version)
    .option("--config <file>", "use this config, in place of the repository's or the stored rules")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (message, write) => {
        write(`${message.trim().replaceAll("\n", " ")}\n`);
      },
    })
    .addHelpText("after", `${examples("")}\n${TOKEN_HELP}`)
    .exitOverride()
    .hook("preAction", (root, command) => {
      command.setOptionValue("config", root.getOptionValue("config"));
    });
  const command = (usage: string, description: string) =>
    podium
      .command(usage)
      .description(description)
      .addHelpText("after", examples(usage.split(" ")[0] ?? ""));
  const withFolder = (usage: string, description: string, folder = "podium-data") =>
    command(usage, description).option("--dir <folder>", "the folder that holds the data", folder);
  const reading = (usage: string, description: string) =>
    withFolder(usage, description)
      .addOption(
        new Option("--repo <owner/repo>", "read this repository's data branch, in place of a folder").conflicts("dir"),
      )
      .option("--branch <name>", "with --repo, the data branch", DEFAULT_BRANCH)
      .option("--directory <path>", "with --repo, the folder of that branch")
      .option("--only-repository <owner/name>", "only what happened in this repository")
      .option("--team <name>", "only this team's members");
  const overTime = (usage: string, description: string) =>
    reading(usage, description).option("--period <period>", PERIODS);

  withFolder(
    "demo",
    "make a board, a dashboard and a report from sample data, with no token or network",
    "podium-demo",
  ).action(demo);
  command("init", "set Podium up in this repository, without overwriting any file")
    .addOption(new Option("--for <use>", "what you use Podium for; without this, init asks").choices(Object.keys(USES)))
    .option("--uses <action>", "where Podium is hosted, as OWNER/podium@v1")
    .addOption(new Option("--schedule", "write only a daily workflow and the default config").conflicts("for"))
    .action(init);
  command("check [file]", "find the mistakes in a config").action(check);
  withFolder("sync <owner/repo>", "read a repository's history into a folder")
    .option("--rescan", "read all history again")
    .action(sync);
  withFolder("apply <file...>", "score webhook payload files").action(apply);
  withFolder("add <file...>", "add points for work outside GitHub, from CSV files or from standard input with -")
    .addOption(new Option("--replace", "correct the rows from the last file of this name").conflicts("append"))
    .option("--append", "add every row, even if an earlier file had the same")
    .action(add);
  overTime("show", "print the boards")
    .option("--board <id>", `all, ${BOARDS}`)
    .option("--top <rows>", "the most rows on a board", rowCount)
    .option("--json", "print JSON, as in the action's json output")
    .action(show);
  overTime("flow", "print how long reviews take").option("--json", FLOW_JSON).action(showFlow);
  overTime("report", "compare a period, by default last month, with the one before it, naming no person")
    .addOption(new Option("--out <file>", "write one HTML page, to send or print").conflicts(["json", "csv"]))
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(showReport);
  reading("waiting [login]", "list the open pull requests and whose turn it is, or what waits for one person")
    .option("--json", FLOW_JSON)
    .action(showWaiting);
  overTime("explain <login>", "list what counted for a player, and what did not").action(explain);
  overTime("export", "print CSV, with one row per player")
    .option("--board <id>", BOARDS)
    .option("--credits", "one row for each thing that counted, such as a merge or a review")
    .action(exportCsv);
  overTime("thanks", "print release notes that say who did what").action(thanks);
  overTime("audit", "list what may be cheating in a contest, such as self-merges")
    .option("--json", "print JSON")
    .action(audit);
  reading("dashboard", "write the dashboard, as one HTML file")
    .option("--out <file>", "the file to write", "dashboard.html")
    .action(dashboard);
  return podium;
}

/** Returns the exit code. */
export async function runCommand(argv: readonly string[]): Promise<number> {
  try {
    await program().parseAsync(argv);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (error instanceof PodiumError) complain("error", error.message);
    else if (error instanceof Outage) complain("error", `${error.message} Try again later.`);
    else complain("error", `Podium has a bug (${messageOf(error)}). Please report it.`);
    return 1;
  }
}
