import fc from "fast-check";
import { expect, it } from "vitest";
import { readState, writeState } from "../../src/storage/format.js";
import { ERASES_NOTHING, mergePulls, uniteReviews } from "../../src/ledger/fields.js";
import { addFacts, EMPTY_LEDGER, erase, keepEarlierSightings } from "../../src/ledger/ledger.js";
import { SOMEONE } from "../../src/ledger/records.js";
import { newState } from "../../src/ledger/state.js";
import { uniteEvents } from "../../src/ledger/timeline.js";

const small = fc.nat(3);
const source = fc.constantFrom("webhook", "stored");
const verdict = fc.constantFrom("approved", "commented", "changes_requested", "dismissed");
// An author never changes, but can go missing.
const review = fc.tuple(small, fc.boolean(), verdict, small).map(([id, isKnown, verdict, submittedAt]) => {
  return { id, author: isKnown ? id + 1 : SOMEONE, verdict, submittedAt };
});
const event = fc.record({
  kind: fc.constantFrom("ready", "requested", "labeled"),
  at: small,
  person: fc.constantFrom(null, 1, 2),
  label: fc.constantFrom(null, "a"),
});
// The API gives no event after the time that it was read to.
const timeline = fc
  .tuple(fc.oneof(small, fc.constantFrom("webhooks", "unread")), fc.array(event, { maxLength: 3 }))
  .map(([readTo, events]) => {
    return { readTo, events: uniteEvents(events.filter(({ at }) => typeof readTo === "string" || at <= readTo)) };
  });
const pull = fc.record({
  repository: fc.nat(1),
  number: fc.constantFrom(1, 199, 200),
  author: fc.constantFrom(9, null),
  createdAt: fc.constant(0),
  updatedAt: small,
  closedAt: fc.constantFrom(null, 1, 2),
  mergedAt: fc.constantFrom(null, 2),
  base: fc.constantFrom("main", 'é"\n'),
  labels: fc.subarray(["a", "b"]),
  bot: fc.constantFrom(null, "helper"),
  assignees: fc.subarray([1]),
  title: fc.constantFrom(null, "A", "B"),
  isDraft: fc.boolean(),
  lastCommitAt: fc.option(small),
  mergedBy: fc.constantFrom(null, SOMEONE, 7),
  coAuthors: fc.subarray([2, 3]),
  doubtedCoAuthor: fc.constantFrom(null, 7),
  lacks: fc.subarray(["timeline"]),
  isGone: fc.boolean(),
  timeline,
  reviews: fc.array(review, { maxLength: 4 }).map(uniteReviews),
  source,
});
const person = fc.record({ id: small, login: fc.constantFrom("ada", "bo"), seenAt: small, source });
const outsidePoints = fc.record({
  key: fc.constantFrom("a", "b"),
  player: fc.constant("Ada L"),
  account: fc.constant(null),
  type: fc.constant("reads"),
  points: fc.constantFrom(1, -2.5),
  date: fc.constantFrom("2026-01-31", "2026-02-01"),
  reason: fc.constant(""),
  revision: small,
  place: small,
  sheets: fc.subarray([0, 1]),
  lastIn: fc.subarray([0, 1]),
});
const facts = fc.record({
  pulls: fc.array(pull, { maxLength: 3 }),
  people: fc.array(person, { maxLength: 2 }),
  points: fc.array(outsidePoints, { maxLength: 2 }),
});

const ledgerOf = (parts) => parts.reduce(addFacts, EMPTY_LEDGER);
const filesOf = (ledger) =>
  writeState({ ...newState({ id: 1, name: "a/b", server: "" }, 0), ledger }, { rules: "", leaderboard: "" });
const filesFrom = (parts) => filesOf(ledgerOf(parts));

it("any order and repetition of facts gives the same files", () => {
  const deliveries = fc.array(facts, { minLength: 2, maxLength: 8 }).chain((parts) => {
    return fc.tuple(fc.constant(parts), fc.shuffledSubarray([...parts, ...parts], { minLength: parts.length * 2 }));
  });
  const property = fc.property(deliveries, ([parts, shuffled]) => {
    expect(filesFrom(shuffled)).toEqual(filesFrom(parts));
  });
  fc.assert(property, { seed: 2026, numRuns: 300 });
});

it("storing between two facts changes no record", () => {
  const property = fc.property(fc.array(facts), fc.array(pull), (before, pulls) => {
    const { ledger } = readState(filesFrom(before)).state;
    expect(filesOf(addFacts(ledger, { pulls, people: [] }))).toEqual(filesFrom([...before, { pulls, people: [] }]));
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});

it("the newer record wins, the API wins a tie, and a dismissal is final", () => {
  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const version = (label, updatedAt, source, verdict) => {
    return { ...base, labels: [label], updatedAt, source, reviews: [{ id: 1, author: 2, verdict, submittedAt: 0 }] };
  };
  const api = version("api", 5, "stored", "dismissed");
  expect(mergePulls(version("hook", 5, "webhook", "approved"), api).labels).toEqual(["api"]);
  expect(mergePulls(version("hook", 6, "webhook", "approved"), api)).toMatchObject({
    labels: ["hook"],
    reviews: [{ verdict: "dismissed" }],
  });
});

it("erasing leaves an account's id in no field, and the ledger that it was given as it was", () => {
  const ID = 777_777;
  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const reviews = ["approved", "dismissed"].map((verdict, id) => ({ id, author: ID, verdict, submittedAt: 0 }));
  const people = [{ id: ID, login: "shy", seenAt: 0, source: "api" }];
  const events = ["requested", "labeled"].map((kind) => ({ kind, at: 0, person: ID, label: null }));
  const fields = {
    author: ID,
    assignees: [1, ID],
    mergedBy: ID,
    coAuthors: [ID],
    reviews,
    timeline: { readTo: 1, events },
  };
  const points = [{ ...fc.sample(outsidePoints, { seed: 1, numRuns: 1 })[0], account: ID }];
  const ledger = ledgerOf([{ pulls: [{ ...base, ...fields }], people, points }]);
  const mentions = (each) => [...filesOf(each).values()].join().split(ID).length - 1;
  expect([
    mentions(erase(ledger, { ...ERASES_NOTHING, erasesAccount: (id) => id === ID, erasesPoints: () => true })),
    mentions(ledger),
  ]).toEqual([0, 10]);
});

it.each([
  ["the same login again", [[1, "ada", 9]], [1, 2]],
  ["a new login", [[1, "ada-l", 9]], [9, 2]],
  ["a login that its first owner has taken back", [[1, "sam", 9]], [9, 2], "sam"],
  ["the present owner of a login that was another's", [[2, "sam", 9]], [1, 2], "sam"],
])("seeing %s leaves these sightings", (_, seen, times, firstLogin = "ada") => {
  const factsOf = (rows) => ({
    pulls: [],
    people: rows.map(([id, login, seenAt]) => ({ id, login, seenAt, source: "api" })),
  });
  const earlier = ledgerOf([
    factsOf([
      [1, firstLogin, 1],
      [2, "sam", 2],
    ]),
  ]);
  const { people } = keepEarlierSightings(addFacts(earlier, factsOf(seen)), earlier);
  expect([...people.values()].map(({ seenAt }) => seenAt)).toEqual(times);
});
