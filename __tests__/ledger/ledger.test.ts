import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  accountsIn,
  ERASES_NOTHING,
  mergePulls,
  uniteComments,
  uniteCommits,
  uniteReviews,
} from "../../src/ledger/fields.js";
import {
  addFacts,
  allPulls,
  EMPTY_LEDGER,
  erase,
  keepEarlierSightings,
  withAccounts,
} from "../../src/ledger/ledger.js";
import { PLAIN_BODY, SOMEONE } from "../../src/ledger/records.js";
import { newState } from "../../src/ledger/state.js";
import { uniteEvents } from "../../src/ledger/timeline.js";
import { readState, writeState } from "../../src/storage/format.js";

const small = fc.nat(3);
const source = fc.constantFrom("webhook", "stored");
const verdict = fc.constantFrom("approved", "commented", "changes_requested", "dismissed");
const body = fc
  .tuple(fc.constantFrom(null, "approved", "withdrawn"), fc.nat(2), fc.nat(3))
  .map(([verdict, editedAt, read]) => {
    return read > editedAt ? { verdict: null, editedAt, readAs: null } : { verdict, editedAt, readAs: read };
  });
// An author never changes, but can go missing.
const review = fc
  .tuple(small, fc.boolean(), verdict, small, small, body)
  .map(([id, isKnown, verdict, submittedAt, inlineComments, body]) => {
    return { id, author: isKnown ? id + 1 : SOMEONE, verdict, submittedAt, inlineComments, body };
  });
const event = fc.record({
  kind: fc.constantFrom("ready", "requested", "labeled"),
  at: small,
  person: fc.constantFrom(null, SOMEONE, 1, 2),
  label: fc.constantFrom(null, "a"),
});
// The API gives no event after the time that it was read to.
const timeline = fc
  .tuple(fc.oneof(small, fc.constantFrom("webhooks", "unread")), fc.array(event, { maxLength: 3 }))
  .map(([readTo, events]) => {
    return { readTo, events: uniteEvents(events.filter(({ at }) => typeof readTo === "string" || at <= readTo)) };
  });
const commit = fc.record({ date: small, at: small, author: fc.constantFrom(null, SOMEONE, 1, 2) });
// What a version says of these follows from its time, except that a webhook may not say it.
const withDetails = ({ hasComments, hasSize, commentList, ...pull }) => {
  const at = pull.updatedAt;
  const readTo = hasComments ? at : 0;
  return {
    ...pull,
    size: hasSize ? { value: [at, 1], at } : null,
    needsApproval: hasComments ? { value: at % 2 === 0, at } : null,
    // Comment 1 is there until time 3, when it is deleted.
    comments: {
      readTo,
      list: uniteComments(
        hasComments
          ? commentList.filter(({ id, createdAt }) => createdAt <= at && !(id === 1 && at === 3))
          : commentList.slice(-1),
      ),
    },
  };
};
const pull = fc
  .record({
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
    commits: fc.array(commit, { maxLength: 2 }).map(uniteCommits),
    hasComments: fc.boolean(),
    hasSize: fc.boolean(),
    commentList: fc
      .tuple(body, body, body, body)
      .map((bodies) => bodies.map((body, id) => ({ id, author: id + 1, createdAt: id + 1, body }))),
    mergedBy: fc.constantFrom(null, SOMEONE, 7),
    coAuthors: fc.subarray([2, 3]),
    doubtedCoAuthor: fc.constantFrom(null, 7),
    lacks: fc.subarray(["timeline"]),
    isGone: fc.boolean(),
    suggestion: fc.constantFrom(null, { person: 4, reason: "active", round: 0 }),
    timeline,
    reviews: fc.array(review, { maxLength: 4 }).map(uniteReviews),
    source,
  })
  .map(withDetails);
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
const issue = fc
  .tuple(pull, fc.boolean(), fc.boolean())
  .map(([{ repository, number, createdAt, updatedAt, labels, comments, source }, isCompleted, hasCloser]) => {
    // It is closed at time 1, reopened at 2, and closed again at 3.
    const closedAt = updatedAt % 2 === 1 ? updatedAt : null;
    const closer = hasCloser && closedAt !== null ? { value: closedAt + 4, at: closedAt } : null;
    const shared = { repository, number, createdAt, updatedAt, closedAt, labels, source };
    return { ...shared, author: 9, isCompleted, closer, answers: comments };
  });
const facts = fc.record({
  issues: fc.array(issue, { maxLength: 2 }),
  pulls: fc.array(pull, { maxLength: 3 }),
  people: fc.array(person, { maxLength: 2 }),
  points: fc.array(outsidePoints, { maxLength: 2 }),
});

const ledgerOf = (parts) => parts.reduce(addFacts, EMPTY_LEDGER);
const filesOf = (ledger, stored) =>
  writeState({ ...newState({ id: 1, name: "a/b", server: "" }, 0), ledger }, { rules: "", leaderboard: "" }, stored);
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

describe("a save that reuses the stored shards", () => {
  it("gives the same files as one that writes them all, whatever was added or erased", () => {
    const property = fc.property(
      fc.array(facts),
      fc.array(pull),
      fc.option(small, { freq: 2 }),
      (before, pulls, erased) => {
        const stored = readState(filesFrom(before));
        const added = addFacts(stored.state.ledger, { pulls, people: [] });
        const ledger =
          erased === null ? added : erase(added, { ...ERASES_NOTHING, erasesAccount: (id) => id === erased });
        expect(filesOf(ledger, stored)).toEqual(filesOf(ledger));
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 200 });
  });

  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const long = (number) => ({ ...base, source: "stored", lacks: [], number, base: "x".repeat(30_000) });
  const written = filesFrom([{ pulls: [1, 2, 3].map(long), people: [] }]);
  const shardNamed = (ending) => [...written.keys()].find((path) => path.endsWith(ending));

  it("serializes no pull request of an unchanged shard", () => {
    const stored = readState(written);
    for (const each of allPulls(stored.state.ledger)) Object.defineProperty(each, "base", { get: expect.unreachable });
    expect(filesOf(stored.state.ledger, stored)).toEqual(written);
  });

  it("writes them afresh if they are in an older format", () => {
    const stored = readState(written);
    const older = { ...stored, version: 2, shards: stored.shards.map((shard) => ({ ...shard, text: "older rows" })) };
    expect(filesOf(stored.state.ledger, older)).toEqual(written);
  });

  it.each([
    ["one part of a group was reformatted", shardNamed(".2.json"), (text) => `${text}\n`],
    ["the records were read without a detail", "ledger/index.json", (text) => text.replace('"size",\n', "")],
  ])("writes them afresh if %s", (_, path, change) => {
    const files = new Map([...written, [path, change(written.get(path))]]);
    expect(files).not.toEqual(written);
    const stored = readState(files);
    expect(filesOf(stored.state.ledger, stored)).toEqual(filesOf(stored.state.ledger));
  });
});

it("the newer record wins, the API wins a tie, and a dismissal is final", () => {
  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const version = (label, updatedAt, source, verdict) => {
    return {
      ...base,
      labels: [label],
      updatedAt,
      source,
      reviews: [{ id: 1, author: 2, verdict, submittedAt: 0, body: PLAIN_BODY }],
    };
  };
  const api = version("api", 5, "stored", "dismissed");
  expect(mergePulls(version("hook", 5, "webhook", "approved"), api).labels).toEqual(["api"]);
  expect(mergePulls(version("hook", 6, "webhook", "approved"), api)).toMatchObject({
    labels: ["hook"],
    reviews: [{ verdict: "dismissed" }],
  });
});

describe("a pull request with an account in every field that can hold one", () => {
  const ID = 777_777;
  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const crowded = (idOf) => ({
    ...base,
    author: idOf(1),
    assignees: [idOf(2)],
    coAuthors: [idOf(3)],
    doubtedCoAuthor: idOf(4),
    mergedBy: idOf(5),
    reviews: [idOf(6), SOMEONE, -1, null].map((author, id) => ({
      id,
      author,
      verdict: "dismissed",
      submittedAt: 0,
      body: PLAIN_BODY,
    })),
    comments: { readTo: 1, list: [{ id: 1, author: idOf(8), createdAt: 0, body: PLAIN_BODY }] },
    commits: [{ date: 0, at: 0, author: idOf(9) }],
    suggestion: { person: idOf(10), reason: "active", round: 0 },
    timeline: { readTo: 1, events: [{ kind: "requested", at: 0, person: idOf(7), label: null }] },
  });
  const numbered = crowded((id) => id);

  it("lists each account, but no stand-in, deleted account or bot", () => {
    expect(accountsIn(numbered)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
  });

  it("has each account replaced, and nothing else", () => {
    const replaced = withAccounts(ledgerOf([{ pulls: [numbered], people: [] }]), (id) => id + 100);
    expect(allPulls(replaced)).toEqual([crowded((id) => id + 100)]);
  });

  it("keeps an erased id in no field, and the ledger that was given stays as it was", () => {
    const people = [{ id: ID, login: "shy", seenAt: 0, source: "api" }];
    const points = [{ ...fc.sample(outsidePoints, { seed: 1, numRuns: 1 })[0], account: ID }];
    const ledger = ledgerOf([{ pulls: [crowded(() => ID)], people, points }]);
    const erased = erase(ledger, { ...ERASES_NOTHING, erasesAccount: (id) => id === ID, erasesPoints: () => true });
    const mentions = (each) => [...filesOf(each).values()].join().split(ID).length - 1;
    expect([mentions(erased), mentions(ledger)]).toEqual([0, 12]);
  });
});

it("erasing masks a login in a branch, a label, a title, an event and the reason for outside points", () => {
  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const timeline = { readTo: 1, events: [{ kind: "labeled", at: 0, person: null, label: "for shy" }] };
  const pulls = [{ ...base, base: "shy/next", labels: ["for shy"], title: "Thank shy", timeline }];
  const points = [{ ...fc.sample(outsidePoints, { seed: 1, numRuns: 1 })[0], reason: "Helped shy" }];
  const mask = (text) => text.replace("shy", "MASK");
  const stored = [...filesOf(erase(ledgerOf([{ pulls, people: [], points }]), { ...ERASES_NOTHING, mask })).values()];
  expect(stored.join().match(/shy|MASK/g)).toEqual(Array(5).fill("MASK"));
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

it("a commit whose author format 2 did not know becomes a bot's once that is read", () => {
  const commitBy = (author) => ({ date: 1, at: 1, author });
  expect(uniteCommits([commitBy(SOMEONE), commitBy(null)])).toEqual([commitBy(null)]);
});
