// What is looked at: a busy history, and the edge cases.
import { OPEN_SOURCE_CONFIG, teamConfig } from "../../src/cli/init/configs.js";
import { BY_HAND } from "../../testing/fake-github/activity.js";
import { addCompany, COMPANY_CONFIG } from "../../testing/fake-github/company.js";
import { addHistory } from "../../testing/fake-github/history.js";
import { ACTIONS_BOT } from "../../testing/fake-github/model.js";
import type { Event } from "../../testing/fake-github/payloads.js";
import { Scene } from "../../testing/fake-github/scene.js";
import { chatPage, SERVICES } from "./chat.js";

/** The files of a data branch, the job summary as summary.md, and in messages/ what was posted. */
export type Exhibit = Record<string, string>;

const LONG_LOGINS = ["W".repeat(39), "maximilian-alexander-von-hohenzollern-x", "m".repeat(39), "one-more-in-the-tie"];
const TEAMS = { Platform: ["sample-user-1", "sample-user-4"], "Web and mobile": ["sample-user-2", "sample-user-3"] };

const DAY_MS = 86_400_000;
const OPEN_WORK = [
  ["Retry a failed upload", "sample-user-3", undefined],
  ["Add a dark theme", "sample-user-5", "sample-user-1"],
  ["Fix the date picker", "sample-user-1", "sample-user-4"],
] as const;

const openBy = (scene: Scene, logins: readonly string[]) =>
  logins.map((login, index) => scene.open(index + 1, login)).at(-1);

export const CASES: Record<string, (scene: Scene) => Event | undefined> = {
  busy(scene) {
    const seasons = [
      { name: "Summer sprint", from: "2026-07-01", to: "2026-08-15" },
      { name: "Autumn sprint", from: "2026-10-05", to: "2026-11-15" },
    ];
    const flow = {
      titles: true,
      workdays: "mon-fri",
      "target-hours": 1,
      comment: "newcomers",
      mentions: { "sample-user-5": ["U0SAMPLE5", "80351110224678912"] },
    };
    scene.configure(
      JSON.stringify({ title: "Sample leaderboard", labels: { enhancement: 2 }, teams: TEAMS, seasons, flow }),
    );
    addHistory(scene.world, scene.repository, { pulls: 900, players: 24 });
    for (const number of [902, 903, 904]) {
      scene.open(number, "sample-user-2", {
        title: "A sample title that goes on for longer than a table has room for",
      });
      scene.world.now += 3_000_000;
    }
    scene.ask(903, "sample-user-5");
    scene.open(905, "another-newcomer");
    scene.open(901, "newcomer");
    scene.review(901, "sample-user-3", "APPROVED");
    return scene.merge(901);
  },
  team(scene) {
    const teams = `teams: ${JSON.stringify(TEAMS)}\ntop: 5\n`;
    scene.configure(
      teamConfig({ timezone: "UTC", today: 0 })
        .replace(/ +hours:.*\n/, "")
        .replace("Code review", "Code review (sample data)") + teams,
    );
    const { now } = scene.world;
    scene.world.now -= 3 * DAY_MS;
    addHistory(scene.world, scene.repository, { pulls: 240, players: 6, days: 90 });
    for (const { number } of [...scene.repository.pulls.values()].filter((pull) => !pull.closedAt)) scene.close(number);
    for (const [index, [title, author, asked]] of OPEN_WORK.entries()) {
      scene.world.now = now - (OPEN_WORK.length - index - 0.9) * DAY_MS;
      scene.open(241 + index, author, { title });
      if (asked) scene.ask(241 + index, asked);
    }
    scene.open(250, "sample-user-4");
    return scene.review(250, "sample-user-2", "APPROVED");
  },
  "open-source"(scene) {
    scene.configure(OPEN_SOURCE_CONFIG.replace("Contributors", "Contributors (sample data)"));
    addHistory(scene.world, scene.repository, { pulls: 300, players: 14, days: 120 });
    return scene.open(301, "sample-newcomer");
  },
  company(scene) {
    scene.configure(JSON.stringify(COMPANY_CONFIG));
    addCompany(scene, 2400, 60);
    return undefined;
  },
  "long-names"(scene) {
    const awards = LONG_LOGINS.map((player) => ({
      player,
      points: 1_234_567,
      date: "2026-10-01",
      reason: "A sample award",
    }));
    const title = "A title that goes on for much longer than any card could have room for, and then some more";
    scene.configure(JSON.stringify({ title, awards }));
    return openBy(scene, LONG_LOGINS);
  },
  "own-game"(scene) {
    const onLabel = (label: string, weight: number) => ({ on: "merged", labels: [label], weight });
    const scores = {
      features: onLabel("enhancement", 2),
      shipped: { on: "merged", weight: 0.5 },
      co_authored: { on: "co-authored", weight: 3, title: "Co-authored" },
      sign_offs: { on: "approved" },
      proposals: { on: "opened", weight: 2 },
    };
    const boards = { Helpers: { pull_request_reviews_done: 1, co_authored: 2 } };
    const people = {
      teams: { ...TEAMS, Solo: ["sample-user-6"] },
      "team-ranking": "average",
      unranked: ["sample-user-1"],
    };
    scene.configure(
      JSON.stringify({ title: "Sample game", top: 5, scores, boards, limits: { proposals: "1 per day" }, ...people }),
    );
    addHistory(scene.world, scene.repository, { pulls: 900, players: 12 });
    scene.open(901, "sample-user-2", { labels: ["enhancement"] });
    return scene.merge(901, { coAuthors: [scene.world.account("sample-user-3")] });
  },
  contest(scene) {
    const dates = { from: "2026-10-01", to: "2026-10-20 19:00", "merged-by": "2026-10-27", final: "2026-11-03" };
    const seasons = [{ name: "Sample fest", ...dates }];
    scene.configure(
      JSON.stringify({
        title: "Sample contest",
        top: 5,
        labels: { enhancement: 10 },
        seasons,
        featured: "Sample fest",
      }),
    );
    addHistory(scene.world, scene.repository, { pulls: 200, players: 30, days: 30 });
    return undefined;
  },
  "three-way-tie": (scene) => openBy(scene, ["ada", "bo", "cy"]),
  "one-player": (scene) => openBy(scene, ["ada"]),
  nobody: () => undefined,
  "teams-only"(scene) {
    const teams = {
      "平台与基础设施工程团队 🚀": TEAMS.Platform,
      "R&D <Web> and Mobile Experience": TEAMS["Web and mobile"],
    };
    scene.configure(JSON.stringify({ title: "Sample teams", "teams-only": true, teams }));
    addHistory(scene.world, scene.repository, { pulls: 4000, days: 12 });
    scene.github.pointsLeft = 180;
    return undefined;
  },
};

/** A digest and a reminder for each chat, and the comments on pull requests. */
async function messagesOf(scene: Scene, env: Record<string, string>): Promise<Exhibit> {
  const services = Object.keys(SERVICES) as (keyof typeof SERVICES)[];
  const hooks = Object.fromEntries(services.map((name) => [`${name}-webhook`, `${scene.github.url}/chat/${name}`]));
  await scene.act(BY_HAND, { env, inputs: { ...hooks, remind: "true", token: "write-pulls" } });
  const postsTo = (name: string) =>
    scene.github.posts.filter(({ path }) => path.includes(name)).map(({ body }) => body);
  const comments = [...scene.repository.pulls.values()]
    .flatMap((pull) => pull.comments)
    .filter(({ author }) => author.login === ACTIONS_BOT);
  return {
    ...Object.fromEntries(services.map((name) => [`messages/${name}.html`, chatPage(name, postsTo(name))])),
    ...(comments.length > 0 && { "messages/comments.md": comments.map(({ text }) => text).join("\n\n---\n\n") }),
  };
}

/** With a `folder`, the dashboard is written there too, as NAME.html. */
export async function exhibitOf(name: string, folder?: string): Promise<Exhibit> {
  const scene = await Scene.start(Date.parse("2026-10-23T16:00:00Z"));
  const env = { GITHUB_SERVER_URL: "https://github.example" };
  try {
    const { summary, errors } = await scene.act(CASES[name]?.(scene), {
      env: { ...env, ...(folder && { GITHUB_WORKSPACE: folder }) },
      inputs: { token: "write-pulls", "dashboard-file": folder ? `${name}.html` : "" },
    });
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return { ...scene.files, "summary.md": summary, ...(await messagesOf(scene, env)) };
  } finally {
    scene.github.stop();
  }
}
