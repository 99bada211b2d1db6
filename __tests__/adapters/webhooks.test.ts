import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { isFromFork, mapWebhook } from "../../src/adapters/github/webhooks.js";
import { SOMEONE } from "../../src/ledger/records.js";

const definitions = createRequire(import.meta.url)("@octokit/webhooks-examples");
const examplesOf = (...names) =>
  definitions.filter(({ name }) => names.includes(name)).flatMap(({ examples }) => examples);
const seconds = (time) => (time ? Date.parse(time) / 1000 : null);
const reviews = examplesOf("pull_request_review");

describe("GitHub's example payloads", () => {
  const payloads = examplesOf(
    "pull_request",
    "pull_request_review",
    "pull_request_review_comment",
    "pull_request_review_thread",
  );

  it.each(payloads.map((payload) => [payload.action, payload]))(
    "%s gives its pull request, and not its body",
    (_, payload) => {
      const { pull_request: pull, repository } = payload;
      const { facts } = mapWebhook(payload, "example");
      expect(facts.pulls).toMatchObject([
        {
          repository: repository.id,
          number: pull.number,
          author: pull.user.type === "User" ? pull.user.id : null,
          createdAt: seconds(pull.created_at),
          closedAt: seconds(pull.closed_at),
          mergedAt: seconds(pull.merged_at),
          isDraft: pull.draft ?? false,
          base: pull.base.ref,
          labels: pull.labels.map(({ name }) => name).sort(),
        },
      ]);
      expect(JSON.stringify(facts)).not.toContain(pull.body || "no body");
    },
  );

  it.each(reviews.map((payload) => [payload.action, payload]))("a %s review gives its verdict", (action, payload) => {
    const { id, user, state, submitted_at } = payload.review;
    const verdict = action === "dismissed" ? action : state;
    expect(mapWebhook(payload, "example").facts.pulls[0].reviews).toMatchObject([
      { id, author: user.id, verdict, submittedAt: seconds(submitted_at) },
    ]);
  });

  it.each(examplesOf("issue_comment").map((payload) => [payload.action, payload]))(
    "a comment that was %s is a record once its issue is a pull request",
    (action, payload) => {
      const comment = { ...payload.comment, user: { id: 7, login: "bo", type: "User" }, body: "LGTM" };
      const { facts } = mapWebhook(
        { ...payload, comment, sender: comment.user, issue: { ...payload.issue, pull_request: {} } },
        "example",
      );
      const expected = action === "deleted" ? [] : [{ id: comment.id, author: 7, body: { verdict: "approved" } }];
      expect(facts.pulls).toMatchObject([{ number: payload.issue.number, comments: { list: expected } }]);
    },
  );

  it("of other events give nothing", () => {
    const others = definitions
      .filter(({ name }) => !/^(pull_request|issues$|issue_comment$)/.test(name))
      .flatMap(({ examples }) => examples);
    expect(new Set([...others, null, 7, []].map((payload) => mapWebhook(payload, "example")))).toEqual(
      new Set([undefined]),
    );
  });
});

describe("odd payloads", () => {
  const [payload] = reviews;
  const changed = (pull, review = {}, action = "submitted") => {
    return {
      ...payload,
      action,
      pull_request: { ...payload.pull_request, ...pull },
      review: { ...payload.review, ...review },
    };
  };

  it("a null author is nobody, and a null reviewer is someone", () => {
    expect(mapWebhook(changed({ user: null }, { user: null }), "x").facts).toMatchObject({
      people: [],
      pulls: [{ author: null, reviews: [{ author: SOMEONE }] }],
    });
  });

  it("a dismissal without a time or a user is still recorded", () => {
    const { facts } = mapWebhook(changed({}, { user: null, submitted_at: null, state: "approved" }, "dismissed"), "x");
    expect(facts.pulls[0].reviews).toMatchObject([{ id: payload.review.id, verdict: "dismissed" }]);
  });

  it("a wrong field is named", () => {
    expect(() => mapWebhook(changed({ created_at: "yesterday" }), "a.json")).toThrow(
      "a.json lacks a valid pull_request.created_at",
    );
  });

  it("a fork is told by its head's repository", () => {
    const heads = [payload.repository, { id: 1 }, null].map((repo) => isFromFork(changed({ head: { repo } })));
    expect(heads).toEqual([false, true, true]);
  });
});
