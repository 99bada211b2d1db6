// How a roster is read.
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

describe("the logins are told by their values as well as their heading", () => {
  it.each([
    ["under a title about GitHub", "GitHub Spring Jam,Entries\nName,Login\nKim,kim7\nLee,lee"],
    ["under a title of one cell", "GitHub usernames\n\nLogin;Shirt\nkim7;M\nlee;L"],
    ["beside a yes or no", "Are you on GitHub?,Handle\nYes,kim7\nNo,lee"],
    ["beside a question with a digit", "@github,Have you set up GitHub 2FA?\nkim7,Done\nlee,Later"],
    ["beside a yes or no of any heading", "GitHub account,Login\nYes,kim7\nNo,lee"],
    ["beside a choice", "GitHub experience,Username\nBeginner,kim7\nExpert,lee"],
    ["beside account numbers", "github_id,github_username,name\n5001,kim7,Kim\n5002,lee,Lee"],
    ["beside an answer that says GitHub", "Where did you hear of us?,Your GitHub\nGitHub,kim7\nA friend,lee"],
    ["beside the school's own", "Username,GitHub ID\ns100,kim7\ns101,lee"],
    ["as addresses under any heading", "Name,Profile\nKim,https://github.com/kim7\nLee,github.com/lee"],
    ["in either of two columns that ask for nothing else", "GitHub username,GitHub URL\nkim7,\n,github.com/lee"],
    ["in a second column that agrees", "GitHub username,Confirm GitHub username\nkim7,kim7\nlee,"],
    ["with the header repeated", "login,team\nkim7,\nlogin,team\nlee,"],
    ["in quotes, or with an invisible mark", "login\n“kim7”\nlee\u200b"],
  ])("%s", async (_, roster) => {
    expect(peopleIn(await load(roster))).toEqual([["kim7", "lee"], [], []]);
  });

  it.each([
    "Member 1 GitHub,Member 2 GitHub",
    "Team leader's GitHub,GitHub username (member 2)",
    "GitHub 1,GitHub 2",
    "1st player's login,2nd player's login",
    "Your GitHub,Second member's username",
  ])("in a row for a whole team, under %s", async (headings) => {
    const config = await load(`Team,${headings}\nOwls,kim7,lee\nBats,sam,none\nCats,max,`);
    expect(config.rules.teams.map(({ members }) => members)).toEqual([["kim7", "lee"], ["sam"], ["max"]]);
    expect(config.roster.hints).toEqual([]);
  });

  it.each([
    ["GitHub Spring Jam,\nName,Team\nKim,Owls", /no column/],
    ["Name,Have you used GitHub?\nKim,Yes\nLee,No", /no column/],
    ["Name,Discord username\nKim,kim7", /no column/],
    ["Name,github_id\nKim,5001", /no column/],
    ["GitHub,Friend's GitHub\nkim7,lee\nsam,\nmax,", /could each be the logins/],
    ["Login,Favourite GitHub feature\nkim7,Actions\nlee,Pages", /could each be the logins/],
    ["Username,Mentor's GitHub username\nkim7,sam\nlee,max", /could each be the logins/],
    ["GitHub username,Referred by (GitHub username)\nkim7,\nlee,\n,sam", /could each be the logins/],
    ["GitHub username,Referred by (GitHub username)\nkim7,kim7\nlee,\n,sam", /could each be the logins/],
    ["login,team\nkim7,Or³y", /line 2: .*"Or³y".*UTF-8/],
  ])("%j stops the run", async (roster, message) => {
    await expect(load(roster)).rejects.toThrow(message);
  });
});

describe("teams and roles", () => {
  it.each([
    "Which team are you on?,What is your role?",
    "group_name,Role (optional)",
    "What's your team's name?,Select your role *",
    "TeamName,ROLE:",
  ])("are read under %s", async (headings) => {
    expect(peopleIn(await load(CLEAN.replace("team,role", headings)))).toEqual(peopleIn(await load(CLEAN)));
  });

  it.each(["Are you in a team?", "Team size", "Age group", "Team (members' e-mails)"])(
    "are not read under %s",
    async (heading) => {
      expect((await load(`login,${heading}\nkim7,Yes`)).rules.teams).toEqual([]);
    },
  );

  it.each(["N/A", "n.a.", "NA", "None", "-", "no team"])("%s is no team", async (team) => {
    expect((await load(`login,team\nkim7,${team}`)).rules.teams).toEqual([]);
  });

  it("a team is one whatever its case, its accents' encoding or a full stop", async () => {
    const { rules } = await load("login,team\na,Café\nb,CAFE\u0301\nc,café.\nd,1.0\ne,10");
    expect(rules.teams.map(({ name, members }) => [name, members.length])).toEqual([
      ["Café", 3],
      ["1.0", 1],
      ["10", 1],
    ]);
  });
});
