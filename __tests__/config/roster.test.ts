// "The roster" in docs/contests.md.
import { describe, expect, it } from "vitest";
import { loadConfig } from "../../src/config/config.js";

const fileOf = (path, content, others = {}) => {
  const bytes = Buffer.from(content);
  return {
    path,
    size: bytes.length,
    read: async () => bytes,
    beside: async (name) => (name in others ? fileOf(name, others[name]) : undefined),
  };
};
const load = (roster, more = "") =>
  loadConfig(fileOf("podium.yml", `roster: /people.csv\n${more}`, { "people.csv": roster }));
const peopleIn = ({ rules }) => [rules.only.players, rules.teams, rules.unranked];

const CLEAN = "login,team,role\nada,Red,\nbo,Red,\ncy,,mentor\n";

describe("a form's export gives the same players, teams and mentors", () => {
  it("when it is clean", async () => {
    expect(peopleIn(await load(CLEAN))).toEqual([
      ["ada", "bo", "cy"],
      [{ name: "Red", members: ["ada", "bo"] }],
      ["cy"],
    ]);
  });

  it.each([
    [
      "with a title, semicolons and addresses",
      "GitHub contest sign-ups;;\n;;\nYour role;GitHub profile;Team name\nStudent;https://github.com/ada/;Red\n;;\n; @bo ;red\nProject Admin;github.com/cy?tab=repositories;\n",
    ],
    ["in UTF-16 with tabs", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
    [
      "with an e-mail address under Username",
      "Username,What is your GitHub login?,Team,Role\na@example.org,ada,Red,Mentee\nb@example.org,bo,Red,Wants a mentor later\nc@example.org,cy,,Organizer\n",
    ],
    ["with another service's name", "Discord username,GitHub username,team,role\nx,ada,Red,\ny,bo,Red,\nz,cy,,Judge\n"],
    [
      "with the login twice",
      "GitHub username,GitHub URL,team,role\nada,https://github.com/Ada,Red,\nbo,,Red,\n,https://github.com/cy,,MAINTAINER\n",
    ],
  ])("%s", async (_, roster) => {
    expect(peopleIn(await load(roster))).toEqual(peopleIn(await load(CLEAN)));
  });
});

it("adds to the config's own lists", async () => {
  const config = await load(CLEAN, "only: { players: [dee] }\nteams: { RED: [dee] }\nunranked: [eli]");
  expect(peopleIn(config)).toEqual([
    ["dee", "ada", "bo", "cy"],
    [{ name: "RED", members: ["dee", "ada", "bo"] }],
    ["eli", "cy"],
  ]);
});

it("may supply the teams for teams-only", async () => {
  expect((await load(CLEAN, "teams-only: true")).rules.teams).toHaveLength(1);
  await expect(load("login\nada", "teams-only: true")).rejects.toThrow(/teams-only.*no team/);
});

it("points out a row that is no login, or is there twice, by its line alone, and the first stands", async () => {
  const config = await load("Name,GitHub,Role,Team lead\nA,ada,,\nB,Bo Sample,,\n\nC,ADA,mentor,\nD,,,\n");
  expect(peopleIn(config)).toEqual([["ada"], [], []]);
  expect(config.roster).toMatchObject({
    otherColumns: ["Name", "Team lead"],
    hints: [
      { kind: "roster-rows", problem: "no-login", lines: [3, 6] },
      { kind: "roster-rows", problem: "repeated", lines: [5] },
      { kind: "roster-heading", heading: "Team lead", meant: "team" },
    ],
  });
});

it.each([
  ["Name,Team\nAda,Red", /people.csv has no column.*login/],
  ["", /no column/],
  ["login\n", /lists nobody/],
  ["GitHub,Partner's GitHub\nada,bo", /"GitHub" and "Partner's GitHub"/],
])("%j stops the run", async (roster, message) => {
  await expect(load(roster)).rejects.toThrow(message);
});

it.each([
  ["roster: other.csv", /other.csv.*root/],
  ["roster: ../people.csv", /line 1: roster must be a path/],
  ["roster: https://example.org/people.csv", /line 1: roster must be a path/],
])("%s stops the run", async (config, message) => {
  await expect(loadConfig(fileOf("podium.yml", config))).rejects.toThrow(message);
});
