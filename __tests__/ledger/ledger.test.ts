import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeData, decodeIndex, encodeData, INDEX_PATH } from "../../src/ledger/format.js";
import { Ledger } from "../../src/ledger/ledger.js";
import { mergePulls, uniteReviews } from "../../src/ledger/merge.js";
import { STORED, WEBHOOK } from "../../src/ledger/records.js";
import { newState } from "../../src/ledger/state.js";
import { storedFile } from "../../src/ledger/stored-file.js";

const small = fc.nat(3);
const authority = fc.constantFrom(WEBHOOK, STORED);
const verdict = fc.constantFrom("approved", "commented", "changes_requested", "dismissed");
// An author never changes, but can go missing.
const review = fc.tuple(small, fc.boolean(), verdict, small).map(([id, isKnown, verdict, submittedAt]) => {
  return { id, author: isKnown ? id + 1 : null, verdict, submittedAt };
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
  operators: fc.subarray([1]),
  reviews: fc.array(review, { maxLength: 4 }).map(uniteReviews),
  authority,
});
const person = fc.record({ id: small, login: fc.constantFrom("ada", "bo"), seenAt: small, authority });
const facts = fc.record({ pulls: fc.array(pull, { maxLength: 3 }), people: fc.array(person, { maxLength: 2 }) });

const encode = (data) => encodeData(data, storedFile(""));
const textsOf = (files) => Object.fromEntries([...files].map(([path, { text }]) => [path, text]));

function filesFrom(parts) {
  const ledger = new Ledger();
  for (const part of parts) ledger.add(part);
  return encode({ ...newState({ id: 1, name: "a/b", server: "" }, 0), ledger, shards: [] });
}

it("any order and repetition of facts gives the same files", () => {
  const deliveries = fc.array(facts, { minLength: 2, maxLength: 8 }).chain((parts) => {
    return fc.tuple(fc.constant(parts), fc.shuffledSubarray([...parts, ...parts], { minLength: parts.length * 2 }));
  });
  const property = fc.property(deliveries, ([parts, shuffled]) => {
    expect(textsOf(filesFrom(shuffled))).toEqual(textsOf(filesFrom(parts)));
  });
  fc.assert(property, { seed: 2026, numRuns: 300 });
});

it("storing between two facts changes no record", () => {
  const property = fc.property(fc.array(facts), fc.array(pull), (before, pulls) => {
    const files = filesFrom(before);
    const data = decodeData(decodeIndex(files.get(INDEX_PATH).text), (path) => files.get(path));
    data.ledger.add({ pulls, people: [] });
    expect(textsOf(encode(data))).toEqual(textsOf(filesFrom([...before, { pulls, people: [] }])));
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});

it("the newer record wins, the API wins a tie, and a dismissal is final", () => {
  const [base] = fc.sample(pull, { seed: 1, numRuns: 1 });
  const version = (label, updatedAt, authority, verdict) => {
    return { ...base, labels: [label], updatedAt, authority, reviews: [{ id: 1, author: 2, verdict, submittedAt: 0 }] };
  };
  const api = version("api", 5, STORED, "dismissed");
  expect(mergePulls(version("hook", 5, WEBHOOK, "approved"), api).labels).toEqual(["api"]);
  expect(mergePulls(version("hook", 6, WEBHOOK, "approved"), api)).toMatchObject({
    labels: ["hook"],
    reviews: [{ verdict: "dismissed" }],
  });
});
