import { describe, expect, it } from "vitest";
import { Activity, BY_HAND } from "../../testing/fake-github/activity.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, hooks, HOUR, openScene, withInputs } from "../support/scene.js";

const SERVICES = ["slack", "teams", "discord", "json"];
const reminding = (scene, services = ["json"], more = {}) => hooks(scene, services, { remind: "true", ...more });
const reminders = (scene) => scene.github.posts.map(({ body }) => body).filter(({ kind }) => kind === "reminder");
const postTo = (scene, service) => scene.github.posts.find(({ path }) => path.includes(service)).body;

/** On Friday, 16 October, ada's pull request has waited two days for bo and cy. */
async function overdue(config?, details = {}) {
  const scene = await openScene({ config });
  scene.open(1, "ada", details);
  scene.ask(1, "bo");
  await scene.run(scene.ask(1, "cy"));
  scene.wait(2 * DAY);
  return scene;
}

describe("a reminder", () => {
  it("goes to each service once a day, however runs race or repeat", async () => {
    const scene = await overdue();
    await Promise.all([1, 2, 3].map(() => scene.run(undefined, reminding(scene))));
    scene.wait(HOUR);
    const { infos } = await scene.run(BY_HAND, reminding(scene));
    expect(infos).toContain("No reminder: another run has already dealt with today’s.");
    await scene.run(undefined, reminding(scene, SERVICES));
    scene.wait(3 * DAY);
    await scene.run(undefined, reminding(scene));
    expect(reminders(scene).map(({ day }) => day)).toEqual(["2026-10-16", "2026-10-19"]);
    expect(scene.github.posts.filter(({ path }) => !path.includes("json"))).toHaveLength(3);
  });

  it.each([
    ["{}", [16, 19]],
    ["{ workdays: [mon-sun] }", [16, 17, 18, 19]],
    ["{ workdays: [sun-thu] }", [18, 19]],
  ])("with flow: %s goes out on these days from Friday to Monday: %j", async (flow, days) => {
    const scene = await overdue(`flow: ${flow}`);
    for (let run = 0; run < 4; run += 1) {
      await scene.run(undefined, reminding(scene));
      scene.wait(DAY);
    }
    expect(reminders(scene).map(({ day }) => day)).toEqual(days.map((day) => `2026-10-${day}`));
  });

  it("belongs to the day on which a night shift began", async () => {
    const scene = await overdue("timezone: Asia/Tokyo\nflow: { hours: 22:00-06:00, target-hours: 1 }");
    const counts = [];
    for (const time of ["17T01", "17T23", "19T01", "19T23", "20T01", "20T23"]) {
      scene.world.now = Date.parse(`2026-10-${time}:00+09:00`);
      await scene.run(undefined, reminding(scene));
      counts.push(reminders(scene).length);
    }
    expect(counts).toEqual([1, 1, 1, 2, 2, 3]);
    expect(reminders(scene).map(({ day }) => day)).toEqual(["2026-10-16", "2026-10-19", "2026-10-20"]);
  });

  it("is still sent, once, if the reply to its save is lost", async () => {
    const scene = await overdue();
    scene.github.intercept = ({ isWrite }, answer) => (isWrite ? (answer(), scene.heal(), BAD_GATEWAY) : answer());
    await scene.run(undefined, reminding(scene));
    expect(reminders(scene)).toHaveLength(1);
  });

  it.each([
    ["today is a day off", "flow: { workdays: mon-thu }"],
    ["today is a day off", "flow: { holidays: [2026-10-16] }"],
    ["today is a day off", "timezone: Pacific/Pago_Pago\nflow: { workdays: [wed, fri], target-hours: 1 }"],
    ["nothing is overdue", "flow: { target-hours: 50 }"],
  ])("is not sent when %s", async (excuse, config) => {
    const scene = await overdue(config);
    const { infos } = await scene.run(undefined, reminding(scene));
    expect([infos.at(-1), scene.github.posts]).toEqual([`No reminder: ${excuse}.`, []]);
  });

  it("waits for a run that is asked to remind, saves, and has read everything", async () => {
    const scene = await overdue("repositories: [acme/app, acme/api]");
    await scene.run(undefined, hooks(scene));
    await scene.run(undefined, reminding(scene, ["json"], { "dry-run": "true" }));
    await scene.run(scene.open(2, "bo", { isFork: true }), reminding(scene, ["json"], { token: "read-token" }));
    scene.world.addRepository("acme/api");
    scene.github.intercept = ({ body }, answer) => (body.query?.includes('"api"') ? BAD_GATEWAY : answer());
    await scene.run(undefined, reminding(scene));
    expect(reminders(scene)).toEqual([]);
    scene.heal();
    await scene.run(undefined, reminding(scene));
    expect(reminders(scene)).toHaveLength(1);
  });

  it("lists the ten that fell overdue last, and none that is stale or in a lost repository", async () => {
    const scene = await openScene({ config: "repositories: [acme/app, acme/api]\nflow: { workdays: mon-sun }" });
    const api = new Activity(scene.world, scene.world.addRepository("acme/api"));
    scene.open(1, "ada");
    scene.wait(29 * DAY);
    api.open(99, "ada");
    for (let number = 2; number <= 13; number += 1) scene.open(number, "ada");
    await scene.run();
    api.repository.isHidden = true;
    scene.wait(2 * DAY);
    await scene.run(undefined, reminding(scene));
    const [{ overdue, waiting }] = reminders(scene);
    expect([overdue, waiting.map(({ number }) => number)]).toEqual([12, [13, 12, 11, 10, 9, 8, 7, 6, 5, 4]]);
  });

  it("that a service refuses is a warning, and one with no webhook too", async () => {
    const scene = await overdue();
    const refused = { status: 404, body: "no_service" };
    scene.github.intercept = ({ path }, answer) => (path.startsWith("/chat/") ? refused : answer());
    expect((await scene.run(undefined, reminding(scene, ["slack"]))).warnings).toEqual([
      "Slack did not take the reminder: it answered 404 (no_service). Check slack-webhook. The next run tries again.",
    ]);
    expect((await scene.run(undefined, withInputs({ remind: "true" }))).warnings.join()).toContain("no webhook");
  });
});

describe("its pings", () => {
  const CONFIG = "flow: { titles: true, mentions: { bo: [U024BE7LH, 80351110224678912], ada: U0AUTHOR } }";
  const TITLE = "<!channel> @everyone <@U0EVIL> <@123456789> [x](y)";

  it("reach only those in flow.mentions whose turn it is, also after a rename, and never come from a title", async () => {
    const scene = await overdue(CONFIG, { title: TITLE });
    scene.world.account("bo").login = "bo-new";
    await scene.run(scene.open(2, "bo-new"), reminding(scene, SERVICES));
    const slack = JSON.stringify(postTo(scene, "slack"));
    expect(slack).toMatch(/<@U024BE7LH>.*#1>.*2 days for a first review.*"cy".*#1>/);
    expect(slack.match(/<[@!]\w+>/g)).toEqual(["<@U024BE7LH>"]);
    const discord = postTo(scene, "discord");
    expect(discord).toMatchObject({
      content: "<@80351110224678912>",
      allowed_mentions: { parse: [], users: ["80351110224678912"] },
    });
    expect(discord.embeds[0].description).toContain("\\@everyone");
    expect(JSON.stringify(postTo(scene, "teams"))).toMatch(/"bo-new".*#1.*"cy".*#1/);
    expect(postTo(scene, "json").waiting).toMatchObject([{ number: 1, title: TITLE, reviewers: ["bo-new", "cy"] }]);
  });

  it("reach nobody under teams-only", async () => {
    const scene = await overdue(`${CONFIG}\nteams: { Core: [ada, bo] }\nteams-only: true`);
    await scene.run(undefined, reminding(scene, SERVICES));
    expect(scene.github.posts).toHaveLength(4);
    expect(JSON.stringify(scene.github.posts)).not.toMatch(/U024BE7LH|8035|\b(ada|bo|cy)\b/);
  });
});
