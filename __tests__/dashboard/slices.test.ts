// A dashboard of one team or repository holds that slice alone, and has the whole game's figures for it.
import { describe, expect, it } from "vitest";
import { boardsJson, flowJson } from "../../src/render/json.js";
import { reportOn } from "../../src/report/run-report.js";
import { narrowed } from "../../src/report/sharing/narrowed.js";
import { shareable } from "../../src/report/sharing/shareable.js";
import { readState } from "../../src/storage/format.js";
import { fromPortable, toPortable } from "../../src/storage/portable.js";
import { readRules } from "../../src/storage/rules.js";
import { Activity } from "../../testing/fake-github/activity.js";
import { addHistory } from "../../testing/fake-github/history.js";
import { openScene } from "../support/scene.js";

const CONFIG = `repositories: [acme/*]
teams: { Core: [sample-user-1, sample-user-3, Zoë Ng, idle], Rivals: [sample-user-4, mole] }
team-ranking: average
aliases: { sample-user-1: [sample-user-5] }
unranked: [sample-user-3]
accepted-by: [sample-user-2, sample-user-4, sample-user-6]
scores: { deploys: {} }
limits: { pull_requests_merged: 1 per week, pull_request_reviews_done: 30 }
awards:
  - { player: sample-user-1, points: 9, date: 2026-08-02, reason: Helped mole }
  - { player: mole, points: 9, date: 2026-08-02, reason: Found the leak }
void: [{ pull: acme/vault#1, reason: Too secret }]
seasons: [{ name: Fest, from: 2026-08-01, to: 2026-08-31, final: 2026-09-03 }, { name: Autumn, from: 2026-09-01, to: 2026-11-30 }]
flow: { titles: true }
`;

async function wholeGame(more) {
  const scene = await openScene({ config: CONFIG + more, pulls: 300 });
  addHistory(scene.world, scene.world.addRepository("acme/api"), { pulls: 100 });
  new Activity(scene.world, scene.world.addRepository("acme/vault")).open(1, "mole", { title: "Merger plans" });
  scene.open(301, "sample-user-1", { title: "Ask mole", base: "mole/part-1" });
  scene.ask(301, "sample-user-4");
  scene.open(302, "sample-user-4", { title: "A rival's plan", labels: ["rivalry"] });
  scene.review(302, "sample-user-1");
  await scene.run(undefined, {
    inputs: { points: "Zoë Ng,deploys,5\nmole,deploys,2,,,Dug a tunnel" },
    env: { GITHUB_RUN_ID: "1" },
  });
  const files = new Map(Object.entries(scene.files));
  return { visible: { state: readState(files).state, rules: readRules(files) }, now: scene.world.now / 1000 };
}

function fileOf({ visible, now }, filters) {
  const part = narrowed(shareable(visible), reportOn(visible, now).filtered(filters).filter, now);
  const text = JSON.stringify({ game: toPortable(part), rulings: part.rulings });
  const { game, rulings } = JSON.parse(text);
  return { text, report: reportOn(fromPortable(game), now, { rulings, isSnapshot: true }) };
}

describe.each([{ team: "Core" }, { repository: "acme/api" }, { team: "Core", repository: "acme/app" }])(
  "the file for %j",
  (filters) => {
    it.each(["", "teams-only: true"])("has the whole game's boards and figures, with %j", async (more) => {
      const whole = await wholeGame(more);
      const figuresIn = (report) =>
        [undefined, "2026-09", "season:Fest", "season:Autumn"].map((period) => {
          const filtered = report.filtered({ ...filters, period });
          const { periods, waiting } = flowJson(filtered.flow);
          return [
            boardsJson(filtered, filtered.boards),
            periods,
            waiting.map(({ number, turn, waited }) => [number, turn, waited]),
          ];
        });
      const expected = figuresIn(reportOn(whole.visible, whole.now));
      expect(expected[2][0].boards[0].teams.length).toBeGreaterThan(0);
      // A repository has no awards, so its file has no column or board for them.
      const comparable = (figures) =>
        JSON.parse(JSON.stringify(figures), (key, value) => {
          if (key === "boards") return value.filter(({ id }) => id !== "award_points");
          return key === "award_points" ? undefined : value;
        });
      expect(comparable(figuresIn(fileOf(whole, filters).report))).toEqual(comparable(expected));
    });

    it("holds nothing of the rest", async () => {
      const { text } = fileOf(await wholeGame(""), filters);
      expect(text.match(/vault|Merger|secret|tunnel|leak|rival's|rivalry/)).toBeNull();
      if (filters.team) expect(text.match(/mole|Rivals|sample-user-[2467]\b/)).toBeNull();
    });
  },
);

it("a request to someone outside the team is still a request", async () => {
  const { waiting } = fileOf(await wholeGame(""), { team: "Core" }).report.flow;
  expect(waiting.find(({ number }) => number === 301)).toMatchObject({
    title: "Ask …",
    unnamedReviewers: 1,
    suggested: null,
  });
});
