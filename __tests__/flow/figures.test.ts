import { describe, expect, it } from "vitest";
import { flowOf, pull, times } from "../support/game.js";

const HOUR = 3600;
/** Hours after the pull requests here are opened. */
const at = (hours) => new Date(Date.UTC(2026, 9, 1, 12 + hours)).toISOString().slice(0, 19).replace("T", " ");
const reviewedAfter = (hours, author = "ada", reviewer = "bo") =>
  pull(author, { reviews: [[reviewer, "commented", at(hours)]] });

const figuresOf = async (pulls, options?, id = "all-time") =>
  (await flowOf(pulls, options)).periods.find(({ period }) => period.id === id).figures;

describe("a wait", () => {
  it.each([
    ["ends at the first review", [], 9],
    ["starts when a draft is marked ready", [["ready", at(4)]], 5],
    [
      "skips a later spell as a draft",
      [
        ["draft", at(1)],
        ["ready", at(4)],
      ],
      6,
    ],
    [
      "is not ended by a review during a draft",
      [
        ["draft", at(2)],
        ["ready", at(20)],
      ],
      12,
    ],
    ["is nothing if it was approved before it was ready", [["ready", at(40)]], 0],
    [
      "skips a hold",
      [
        ["labeled", at(1), "ada", "On hold"],
        ["unlabeled", at(4), "ada", "On hold"],
      ],
      6,
    ],
    [
      "skips two holds that overlap once",
      [
        ["labeled", at(1), "ada", "wip"],
        ["labeled", at(2), "ada", "blocked"],
        ["unlabeled", at(3), "ada", "wip"],
        ["unlabeled", at(5), "ada", "blocked"],
      ],
      5,
    ],
    ["skips no hold whose label was deleted", [["labeled", at(1), "ada", "wip"]], 9],
    [
      "skips the time that it was closed",
      [
        ["closed", at(1)],
        ["reopened", at(8)],
      ],
      2,
    ],
    [
      "skips a close during a draft once",
      [
        ["draft", at(1)],
        ["closed", at(2)],
        ["reopened", at(3)],
        ["ready", at(4)],
      ],
      6,
    ],
    [
      "is not changed by a draft of no length",
      [
        ["ready", at(3)],
        ["draft", at(3)],
      ],
      9,
    ],
  ])("%s", async (_, events, hours) => {
    const reviews = [
      ["cy", "approved", at(30)],
      ["bo", "commented", at(9)],
    ];
    expect((await figuresOf([pull("ada", { events, reviews })])).medianWait).toBe(hours * HOUR);
  });

  it.each([
    ["the author's", "ada", "commented", 1, 0],
    ["a dismissed one", "bo", "dismissed", 1, 1],
    ["someone's who is deleted or erased", null, "commented", 1, 1],
    ["one in the second of the close", "bo", "approved", 5, 1],
    ["one after the close", "bo", "approved", 6, 0],
  ])("is ended by a review or not: %s", async (_, login, verdict, hours, reviewed) => {
    const figures = await figuresOf([pull("ada", { merged: at(5), reviews: [[login, verdict, at(hours)]] })]);
    expect(figures).toMatchObject({ ready: 1, reviewed, merged: 1, mergedUnreviewed: 1 - reviewed });
  });
});

describe("the figures", () => {
  it("take percentiles by nearest rank, of the reviewed alone", async () => {
    const figures = await figuresOf([...times(10, (index) => reviewedAfter(index + 1)), pull("ada")]);
    expect(figures).toMatchObject({ ready: 11, reviewed: 10, medianWait: 5 * HOUR, p90Wait: 9 * HOUR });
  });

  it("count unanswered work as late, but not while it may still be on time", async () => {
    const pulls = [
      reviewedAfter(24),
      reviewedAfter(25),
      pull("ada"),
      pull("ada", { closed: at(25) }),
      pull("ada", { closed: at(1) }),
      pull("ada", { opened: "2026-10-14 01:00:00" }),
    ];
    expect(await figuresOf(pulls)).toMatchObject({ ready: 6, onTime: 1, late: 3 });
  });

  it("are null with nothing under them", async () => {
    const figures = await figuresOf([pull("ada", { isDraft: true })]);
    expect(figures).toMatchObject({
      ready: 0,
      medianWait: null,
      p90Wait: null,
      medianTimeToMerge: null,
      halfDoneBy: null,
    });
  });

  it("put a pull request where it was first ready, and a merge where it happened", async () => {
    const pulls = [pull("ada", { opened: "2026-08-30", events: [["ready", "2026-09-30"]], merged: "2026-10-02" })];
    expect(await figuresOf(pulls, {}, "last-month")).toMatchObject({ ready: 1, merged: 0 });
    expect(await figuresOf(pulls, {}, "month")).toMatchObject({ ready: 0, merged: 1, medianTimeToMerge: 48 * HOUR });
  });

  it("leave out bots' and excluded pull requests, but count reviews of bots' as load", async () => {
    const pulls = [reviewedAfter(1, null), pull("ada", { labels: ["spam"] }), pull("ada")];
    expect(await figuresOf(pulls, { config: "void: [3]" })).toMatchObject({ ready: 0, reviewers: 1 });
  });

  it.each([
    [[2, 1, 1], 1],
    [[2, 2, 1], 2],
    [[1, 1, 1, 1, 1], 3],
  ])("with loads of %j, say that half is done by %i", async (loads, halfDoneBy) => {
    const pulls = loads.flatMap((load, index) => times(load, () => reviewedAfter(1, "ada", `reviewer-${index}`)));
    expect(await figuresOf(pulls)).toMatchObject({ reviewers: loads.length, halfDoneBy });
  });

  it("are given for teams in the order of their names, never of their speed", async () => {
    const config = "teams: { Web: [ada], Api: [cy], Idle: [dee] }";
    const { teams } = await flowOf([reviewedAfter(1), reviewedAfter(9, "cy")], { config });
    expect(teams.map(({ name, figures }) => [name, figures.medianWait / HOUR])).toEqual([
      ["Api", 9],
      ["Web", 1],
    ]);
  });
});

it.each([
  ["another person's comment", { comments: [["cy", "Why?", at(2)]] }, "", 2],
  ["the review, if that came first", { comments: [["cy", "Why?", at(12)]] }, "", 9],
  ["no comment of the author's", { comments: [["ada", "Anyone?", at(2)]] }, "", 9],
  ["no comment on a draft", { comments: [["cy", "Why?", at(2)]], events: [["ready", at(4)]] }, "", 5],
  ["no comment under typed-reviews: false", { comments: [["cy", "Why?", at(2)]] }, "typed-reviews: false", 9],
])("the response is %s", async (_, details, config, hours) => {
  const pulls = [pull("ada", { reviews: [["bo", "commented", at(9)]], ...details })];
  expect((await figuresOf(pulls, { config })).medianResponse).toBe(hours * HOUR);
});

it("a comment after the close is no response, and a review of a draft keeps a merge from being unreviewed", async () => {
  const pulls = [
    pull("ada", {
      merged: at(5),
      comments: [["cy", "Why?", at(6)]],
      events: [["ready", at(3)]],
      reviews: [["bo", "commented", at(1)]],
    }),
  ];
  expect(await figuresOf(pulls)).toMatchObject({ medianResponse: null, reviewed: 0, mergedUnreviewed: 0 });
});
