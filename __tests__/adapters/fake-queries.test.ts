import { expect, it } from "vitest";
import { prepare } from "../../testing/fake-github/graphql.js";

const twice = (first, second) =>
  `{ repository(owner: "a", name: "b") { pullRequest(number: ${first}) { id } pullRequest(number: ${second}) { id } } }`;

it.each([
  ["two numbers under one name", twice(1, 2)],
  ["a number that is too large", twice(10_000_000_000, 10_000_000_000)],
  ["a string for a number", twice('"1"', '"1"')],
])("the fake refuses %s, even after a valid query that looks alike", (_, query) => {
  expect(prepare(twice(1, 1)).cost).toBe(1);
  expect(() => prepare(query)).toThrow();
});
