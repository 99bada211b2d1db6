import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { loadConfig } from "../../src/config/config.js";
import { readRules, writeRules } from "../../src/storage/rules.js";
import { rulesOf } from "../support/game.js";

function load(content) {
  const bytes = Buffer.from(content);
  return loadConfig({ path: "podium.yml", size: bytes.length, read: async () => bytes });
}

const mistakesIn = (content) =>
  load(content).then(
    () => [],
    ({ message }) => message.split("\n"),
  );

const CLEAN = `title: Équipe – 1
timezone: Europe/Berlin
top: 5
since: 2026-01-05
weights:
  pull_requests_merged: 10
labels: { level 1: 10 }
ignore:
  players: [bo, cy]
only:
  branches: [main]
seasons: [{ name: Winter, from: 2026-12-01, to: 2026-12-31 }]
teams: { Core: [ada] }
awards: [{ player: cy, points: -2.5, date: 2026-12-01, reason: Late }]
void: [123, acme/api#45]
publish-private: true
flow:
  target-hours: 8
  workdays: [mon, tue, wed, thu, fri]
  hours: 09:00-17:30
  holidays: [2026-12-25]
  titles: true
`;

it("reads every key", async () => {
  expect(
    await load(`${CLEAN}  show: false\n  mentions: { ada: U024BE7LH }\nrepositories: [acme/web-*]\nteams-only: true`),
  ).toMatchObject({
    repositories: ["acme/web-*"],
    publishPrivate: true,
    rules: {
      title: "Équipe – 1",
      timezone: "Europe/Berlin",
      top: 5,
      since: "2026-01-05",
      scoreTypes: [1, 10, 3, 0, 1, 1].map((weight) => expect.objectContaining({ weight })),
      labels: [{ name: "level 1", points: 10 }],
      ignore: { labels: ["spam", "invalid"], players: ["bo", "cy"] },
      only: { labels: [], players: [], branches: ["main"] },
      seasons: [{ name: "Winter", from: "2026-12-01", to: "2026-12-31" }],
      teams: [{ name: "Core", members: ["ada"] }],
      awards: [{ player: "cy", points: -2.5, date: "2026-12-01", reason: "Late" }],
      void: [
        { repository: null, number: 123 },
        { repository: "acme/api", number: 45 },
      ],
      teamsOnly: true,
      flow: {
        show: false,
        targetHours: 8,
        workdays: [0, 1, 2, 3, 4],
        hours: { from: 540, to: 1050 },
        holidays: ["2026-12-25"],
        titles: true,
        mentions: [{ login: "ada", ids: ["U024BE7LH"] }],
      },
    },
  });
});

describe("a config as people save and type it", () => {
  it.each([
    ["CRLF and a byte order mark", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["bare CR", CLEAN.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(CLEAN.replace("–", "\x96"), "latin1")],
    ["JSON", JSON.stringify(parse(CLEAN), null, "\t")],
    ["quoted numbers", CLEAN.replace("top: 5", 'top: "5"').replace("merged: 10", "merged: '+10.0'")],
    [
      "dashes, underscores and capitals",
      CLEAN.replace("pull_requests_merged", "Pull-Requests-Merged").replace("publish-", "publish_"),
    ],
    ["one item for a list", CLEAN.replace("[main]", "main").replace(/\[(\{ name.*\})\]/, "$1")],
    ["logins on one line", CLEAN.replace("[bo, cy]", "bo, cy")],
    ["@ without quotes", CLEAN.replace("[bo, cy]", "[@bo, '@cy']")],
    ["a zone in lower case", CLEAN.replace("Europe/Berlin", "europe/berlin")],
    ["a date with slashes", CLEAN.replace("2026-01-05", "2026/1/5")],
    ["dates with the day first", CLEAN.replace("2026-12-25", "25.12.2026").replace("2026-12-31", "31/12/26")],
    ["dates with a month's name", CLEAN.replace("2026-01-05", "5 Jan 2026").replaceAll("2026-12-01", "1-Dec-26")],
    [
      "dates with commas between brackets",
      CLEAN.replaceAll("2026-12-01", "Dec 1, 2026").replace("2026-12-25", "Friday, December 25, 2026"),
    ],
    ["a date with a comma for a list", CLEAN.replace("[2026-12-25]", "Dec 25, 2026")],
    [
      "decimal commas",
      CLEAN.replace("-2.5", "-2,5").replace("merged: 10", "merged: 10,0").replace("1: 10", "1: 10,00"),
    ],
    ["yes for true", CLEAN.replace("true", "Yes")],
    ["a pull request's address", CLEAN.replace("123, acme/api#45", '"#123", https://github.com/acme/api/pull/45')],
    ["anchors", CLEAN.replace("[bo, cy]", "[bo, &c cy]").replace("player: cy", "<<: { player: *c }")],
    ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
    ["a list without brackets", CLEAN.replace("[123, acme/api#45]", "123, acme/api#45")],
    ["a range of days", CLEAN.replace("[mon, tue, wed, thu, fri]", "Monday - Friday")],
    ["days in full, twice and out of order", CLEAN.replace("[mon, tue, wed, thu, fri]", "[Friday, mon-thu, Tues]")],
    ["hours with am and pm", CLEAN.replace("09:00-17:30", "9am to 5:30 PM")],
    ["hours with a long dash", CLEAN.replace("09:00-17:30", "9.00 – 17.30")],
    ["document markers", `---\n${CLEAN}...\n`],
  ])("%s gives the clean result", async (_, content) => {
    expect(await load(content)).toEqual(await load(CLEAN));
  });

  it.each([
    "",
    "# nothing\n",
    "---\n",
    "{}",
    "weights:\nlabels: ~\nteams: null\nignore:\n  labels:\ntop:\nsince: null",
  ])("%j gives the defaults", async (content) => {
    expect(await load(content)).toEqual(await loadConfig(undefined));
  });

  it("keeps a name as it was typed", async () => {
    const names = ["007", "1e3", "true", "null", "0x1F", "1.10", "2026-01-01", "__proto__", "constructor"];
    const { rules } = await load(`title: 1.0\nteams:\n${names.map((name) => `  ${name}: [${name}]`).join("\n")}`);
    expect([rules.title, rules.teams]).toEqual(["1.0", names.map((name) => ({ name, members: [name] }))]);
  });

  it("reads a number sign as part of a name, and a comma as part of a quoted one", async () => {
    const { rules } = await load(
      'title: Sprint #3 of 4\ntop: 5 #5 is enough\nignore:\n  labels: spam, wip # no\nonly:\n  labels: "a, b"',
    );
    expect(rules).toMatchObject({
      title: "Sprint #3 of 4",
      top: 5,
      ignore: { labels: ["spam", "wip"] },
      only: { labels: ["a, b"] },
    });
  });

  it.each(["25.10.2026 19:00", "25 Oct 2026, 7pm", "Oct 25, 2026 7:00 PM", "2026-10-25T19:00:00", "25 Oct 26 19.00"])(
    "reads a season's end at %s",
    async (to) => {
      const { rules } = await load(`seasons: [{ name: A, from: 2026-10-01, to: ${to} }]`);
      expect(rules.seasons).toMatchObject([{ to: "2026-10-25", toTime: 19 * 60 }]);
    },
  );

  it("keeps the numbers of a list apart", async () => {
    const { rules } = await load("void: [1,5,10,12,2026]");
    expect(rules.void.map(({ number }) => number)).toEqual([1, 5, 10, 12, 2026]);
  });

  it("is given back by its stored form", async () => {
    const { rules } = await load(CLEAN.replace("Core", "__proto__"));
    expect((await load(writeRules(rules))).rules).toEqual(rules);
    expect(readRules(new Map([["ledger/rules.json", writeRules(rules)]]))).toEqual(rules);
  });
});

describe("mistakes", () => {
  it("are all reported at once, with line, cause and the nearest key", async () => {
    const config = `top: 0
wieghts: {}
weights:
  merged: 2
  pull_requests_made: lots
timezone: Europe/Berln
seasons:
  - { name: A, from: 03/04/2026, to: 2026-02-30 }
  - { name: a, from: 2026-06-01, to: 2026-05-01 }
awards:
  - { player: ada, points: 1 }
top: 3
`;
    expect((await mistakesIn(config)).map((line) => line.replace("podium.yml, line ", ""))).toEqual([
      "1: top must be a whole number, 1 or more, not 0.",
      '2: Unknown key "wieghts". Did you mean "weights"?',
      '4: Unknown key "merged" in weights. Did you mean "pull_requests_merged"?',
      '5: weights.pull_requests_made must be a number such as 3 or 0.5, not "lots".',
      '6: timezone must be an IANA time zone such as Europe/Berlin, not "Europe/Berln". Did you mean "Europe/Berlin"?',
      '7: seasons has "A" and "a", which are one name. Keep one.',
      '8: seasons[1].from must be a date written as YYYY-MM-DD, not "03/04/2026". It could be 2026-04-03 or 2026-03-04.',
      '8: seasons[1].to must be a day that exists, written as YYYY-MM-DD, not "2026-02-30".',
      "9: seasons[2] ends on 2026-05-01, before it starts on 2026-06-01. Swap or correct the dates.",
      "11: awards[1].date is missing.",
      "12: top is set twice. Keep one.",
    ]);
  });

  it.each([
    ["weights:\n\tpull_requests_made: 2", /line 2: Indent with spaces/],
    [
      "weights:\n\tpull_requests_made: 2\ntop: x\nteams-only: true",
      /line 2: Indent.*\n.*line 3: top.*\n.*line 4: teams-only/,
    ],
    ["weights:\npull_requests_made: 2", /Indent it under "weights"/],
    ["flow:\n  teams-only: true", /belongs at the top level/],
    ["title: !important news", /Put it in quotes/],
    ["title: &more fun", /Put it in quotes/],
    ["labels:\n\ta: 1\n\tb: 2\ntop: 1", /^[^\n]*line 2: Indent with spaces.*\n.*line 3: Indent with spaces[^\n]*$/],
    ["```yaml\ntop: 1\n```\n", /^[^\n]*line 1: .*Markdown code fence.*\n.*line 3: .*Markdown code fence[^\n]*$/],
    ["~~~yaml\ntop: 1\n~~~\n", /line 1: .*Markdown code fence/],
    ["title: Team: Core", /line 1: .* in quotes/],
    ["top: 1\n---\ntop: 2", /line 2: .*second document/],
    ["ignore: [ada]", /ignore must be a section with labels, players/],
    ["- top", /The config must be a section/],
    ["labels: [a]", /labels must be a section such as/],
    ["labels: { Level 1: 1, level-1: 2 }", /"Level 1" and "level-1", which are one name/],
    ["labels:\n  easy:", /line 2: labels.easy must be a number .*, not empty/],
    ["weights: { pull_requests_made: 1e999 }", /1000000000 or less/],
    ["weights:\n  pull_requests_made: 1,000", /line 2: .*"1,000", which could be 1000 or 1\. Write/],
    ["weights: { pull_requests_made: 1,250 }", /^[^\n]*"1,250", which could be 1250 or 1.25[^\n]*$/],
    ["weights: { pull_requests_made: 1, 5 }", /Unknown key "5"/],
    ["awards: [{ player: Micha³, points: 1, date: 2026-01-01 }]", /"Micha³".*UTF-8/],
    ["top: 2.5", /whole number/],
    ["flow:\n  workdays:\n    - mon\n    - funday", /line 4: flow.workdays\[2\] must be a day such as mon/],
    ["flow:\n  workdays: []", /line 2: flow.workdays is empty/],
    ["flow:\n  hours: 9-5", /line 2: flow.hours must be two different times of the 24-hour clock/],
    ["flow:\n  hours: 09:00-25:00", /line 2: flow.hours must be/],
    ["flow:\n  hours: 09:00-09:00", /line 2: flow.hours must be/],
    ["flow:\n  target-hours: 0", /line 2: flow.target-hours must be a number of hours above 0/],
    ["flow:\n  target-hours: 2d", /line 2: flow.target-hours must be a number of hours/],
    ["flow:\n  holidays: [05/12/2026]", /line 2: flow.holidays\[1\] must be a date/],
    ["flow:\n  mentions: { ada: '!channel' }", /line 2: flow.mentions.ada.* must be a Slack member id/],
    ["timezone: IST", /IANA/],
    [Buffer.from("top: 5", "utf16le"), /Save it as UTF-8/],
    ["since: 2026-01-01T10:00:00Z", /YYYY-MM-DD/],
    ["void: #12", /void is a comment/],
    ["void: [api#12]", /acme\/api#45/],
    ["repositories: ['*/api']", /OWNER\/NAME/],
    ["only: { branches: [*-stable] }", /names no anchor/],
    ["teams-only: true", /no teams/],
    ["only:\n  branches: !production", /only.branches starts with "!". Put it in quotes/],
    ["only:\n  branches:\n    - !production\n    - main", /starts with "!". Put it in quotes/],
    ['repositories: ["!acme/api"]', /line 1: repositories has nothing but exclusions/],
    ["weights: { reviews: 4 }", /Did you mean "pull_request_reviews_done"/],
    ["weights: { approval: 4 }", /Did you mean "acceptance_reviews_done"/],
    ["weights: { pull_requests: 4 }", /The keys there are pull_requests_made, /],
    ["until: 2026-01-01", /"until". The keys there are title, /],
    ["timezone: Berlin", /Did you mean "Europe\/Berlin"/],
    [`top: ${"1".repeat(300_000)}x`, /top must be a whole number/],
    [`ignore:\n  labels: a${" ".repeat(600_000)}b`, /longer than 500 characters/],
    [
      `teams:\n  t: &m ${"a,".repeat(50_000)}\n${["a", "b", "c", "d"].map((name) => `  ${name}: *m\n`).join("")}`,
      /200000 values/,
    ],
    [`teams:\n  t: &m ${"a".repeat(900_000)}\n  u: [${"*m,".repeat(20)}]`, /10000000 characters/],
    ["]".repeat(300_000), /too large: it has over 200000 values/],
    [`title: ${"[".repeat(20_000)}`, /line 1/],
  ])("case %# is refused with its cause", async (content, message) => {
    expect((await mistakesIn(content)).join("\n")).toMatch(message);
  });

  it("include aliases that multiply", async () => {
    const teams = Array.from({ length: 600 }, (_, index) => `  t${index}: *all`).join("\n");
    expect(await mistakesIn(`teams:\n  all: &all [${"a,".repeat(600)}]\n${teams}`)).toEqual([
      expect.stringContaining("Use fewer aliases"),
    ]);
    const laughs = Array.from({ length: 30 }, (_, level) => `&l${level + 1} [*l${level}, *l${level}, *l${level}]`);
    expect((await mistakesIn(`void: [&l0 1, ${laughs.join(", ")}]`))[0]).toContain("not a list");
  });
});

describe("a list of people", () => {
  it.each([
    "\n    ada\n    cy",
    "\n    @ada\n    @cy\n",
    "|\n    ada\n\n    cy",
    ">\n    ada\n    cy",
    "ada; cy;",
    "ada\tcy",
    "@ada @cy",
    "[ada; cy]",
    "[ada\n    cy]",
    "\n    ada,\n    cy,",
    "[https://github.com/ada, github.com/cy/]",
    "\n    https://www.github.com/ada?tab=repositories\n    https://git.acme.example/cy",
  ])("is read when it is pasted as %j", async (list) => {
    const { rules } = await load(`only:\n  players: ${list}\nignore:\n  players: ${list}\nteams:\n  Core: ${list}`);
    expect([rules.only.players, rules.ignore.players, rules.teams[0].members]).toEqual(Array(3).fill(["ada", "cy"]));
  });

  it.each(["Jane Doe", "Doe, Jane", "https://gitlab.com/ada", "https://github.com/acme/api"])(
    "keeps the entry %j whole",
    async (name) => {
      expect((await load(`only:\n  players:\n    - ${name}`)).rules.only.players).toEqual([name]);
    },
  );
});

describe("the JSON Schema", () => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(readFileSync("podium.schema.json", "utf8")));

  it.each([CLEAN, "", "since: 25.10.2026\nlabels:\n  easy: 0,5", "teams:\nonly: { players: 007 }\ntop: '5'"])(
    "takes what Podium takes",
    (content) => {
      expect(fits(parse(content))).toBe(true);
    },
  );

  it.each(["wieghts: {}", "top: lots", "labels: { a: b }", "since: 03/04/2026", "seasons: [{ name: A }]"])(
    "refuses %s",
    (content) => {
      expect(fits(parse(content))).toBe(false);
    },
  );
});

it("splits a row of holidays before it reads each date", async () => {
  const { flow } = await rulesOf("flow:\n  holidays: 24.12.2026, 25.12.2026");
  expect(flow.holidays).toEqual(["2026-12-24", "2026-12-25"]);
  await expect(rulesOf("flow:\n  holidays: 26-09-23,")).rejects.toThrow("It could be");
});
