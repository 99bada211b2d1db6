// Prints the tables of docs/performance.md: npm run bench [-- updates|dashboard|report|suggestions|contest|imports|engine|configs] [--pulls N] [--profile FOLDER]
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { table } from "../../src/render/markdown/parts.js";
import { number } from "../../src/support/text.js";
import { measureConfigs } from "./configs.js";
import { measureContest } from "./contest.js";
import { type DashboardSample, measureDashboard } from "./dashboard.js";
import { measureEngine } from "./engine.js";
import { measureImport } from "./imports.js";
import { measureReport } from "./report.js";
import { measureSuggestions } from "./suggestions.js";
import { measureUpdate } from "./updates.js";

const HISTORIES = [
  { pulls: 2000, players: 200, days: 700 },
  { pulls: 13_100, players: 1300, days: 1800 },
  { pulls: 100_000, players: 10_000, days: 3600 },
];

const TWENTY_THOUSAND = { pulls: 20_000, players: 2000, days: 1800 };

const { values, positionals } = parseArgs({
  options: { pulls: { type: "string" }, profile: { type: "string" } },
  allowPositionals: true,
});
const sized = <History extends { pulls: number }>(histories: readonly History[]) =>
  histories.filter(({ pulls }) => values.pulls === undefined || pulls === Number(values.pulls));
const flags = values.profile === undefined ? [] : ["--cpu-prof", "--cpu-prof-dir", resolve(values.profile)];
const whole = (value: number) => number(Math.round(value));
const SIZE = "Pull requests (players)";
const sizeOf = ({ pulls, players }: { pulls: number; players: number }) => `${number(pulls)} (${number(players)})`;

async function updates(): Promise<string> {
  const rows = [];
  for (const history of sized(HISTORIES)) {
    const { of, idleRequests, pointsPer1000 } = await measureUpdate(history, flags);
    rows.push([
      sizeOf(history),
      `${of("requests")} (${idleRequests})`,
      `${whole(of("milliseconds"))} ms`,
      `${whole(of("floor"))} ms`,
      `${of("ratio").toFixed(2)}×`,
      `${whole(of("sent") / 1000)} KB`,
      `${(of("largestAnswer") / 1e6).toFixed(1)} MB`,
      `${whole(of("memory") / 2 ** 20)} MB`,
      whole(pointsPer1000),
    ]);
  }
  const header = [
    SIZE,
    "Requests (idle)",
    "Time",
    "Floor",
    "Over the floor",
    "Sent",
    "Largest GraphQL answer",
    "Peak memory",
  ];
  return table([...header, "First read, points per 1,000"], "l", rows);
}

async function dashboard(): Promise<string> {
  const rows = [];
  const samples = [TWENTY_THOUSAND, { ...TWENTY_THOUSAND, isCompany: true } as const, ...HISTORIES.slice(-1)];
  for (const history of sized<DashboardSample>(samples)) {
    const { bytes, first, change, report } = await measureDashboard(history);
    rows.push([
      sizeOf(history) + (history.isCompany ? " in four repositories" : ""),
      `${(bytes / 1e6).toFixed(1)} MB`,
      ...[first, change, report].map((time) => `${whole(time)} ms`),
    ]);
  }
  return table([SIZE, "File", "First view", "Slowest change of filter", "The same in the Report view"], "l", rows);
}

async function report(): Promise<string> {
  const rows = [];
  for (const history of sized([...HISTORIES.slice(0, 1), TWENTY_THOUSAND])) {
    const times = await measureReport(history);
    rows.push([sizeOf(history), `${whole(times.flow)} ms`, `${whole(times.report)} ms`]);
  }
  return table([SIZE, "`podium flow`", "`podium report`"], "l", rows);
}

async function suggestions(): Promise<string> {
  const { count, right, busiest, stable } = await measureSuggestions();
  const shares = [right, busiest, stable].map((share) => `${whole(100 * share)}%`);
  return table(["Pull requests", "Named a real reviewer", "Went to the busiest person", "Stood a day later"], "r", [
    [number(count), ...shares],
  ]);
}

async function contest(): Promise<string> {
  const rows = Object.entries(await measureContest()).map(([name, { runs, points, requests }]) => [
    name,
    ...[runs, points, requests].map(number),
  ]);
  return table(["", "Hourly runs", "Points", "Requests"], "l", rows);
}

function imports(): string {
  const rows = [100_000, 500_000, 600_000].map((count) => {
    const { first, again, isRefused } = measureImport(count);
    const costs = [first, again].map(
      ({ milliseconds, memory }) => `${(milliseconds / 1000).toFixed(1)} s, ${whole(memory / 2 ** 20)} MB`,
    );
    return [`${number(count)}${isRefused ? " (refused)" : ""}`, ...costs];
  });
  return table(["Rows", "Into an empty folder", "The same sheet again"], "l", rows);
}

function engine(): string {
  const rows = [1000, 1_000_000].map((players) => {
    const { addPoints, getScore, topTen, everyone } = measureEngine(players);
    const rates = [addPoints, getScore].map((rate) => `${rate.toFixed(1)} million/s`);
    return [
      number(players),
      ...rates,
      ...[topTen, everyone].map((time) => `${time < 10 ? time.toFixed(1) : whole(time)} ms`),
    ];
  });
  return table(["Players", "`addPoints`", "`getScore`", "Rank the top 10", "Rank everyone"], "l", rows);
}

function configs(): string {
  const rows = measureConfigs().map(({ name, milliseconds, memory, isRefused }) => {
    return [name, isRefused ? "refused" : "read", `${whole(milliseconds)} ms`, `${whole(memory / 2 ** 20)} MB`];
  });
  return table(["A config of", "Is", "Time", "Peak memory"], "ll", rows);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`);
for (const [name, measure] of Object.entries({
  updates,
  dashboard,
  report,
  suggestions,
  contest,
  imports,
  engine,
  configs,
})) {
  if (positionals.length === 0 || positionals.includes(name)) console.log(`\n${await measure()}`);
}
