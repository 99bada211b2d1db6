import { describe, expect, it } from "vitest";
import { READ_ONLY, twoPlayers } from "../support/scene.js";

const isCreation = ({ method, path }) => method === "POST" && path.endsWith("/git/refs");

describe.each([
  { status: 422, body: { message: "Reference update failed" } },
  { status: 404, body: { message: "Not Found" } },
])("a data branch that GitHub refuses to make with $status", (refusal) => {
  it("is made by a later try", async () => {
    const scene = await twoPlayers();
    let tries = 0;
    scene.github.intercept = (request, answer) => (isCreation(request) && (tries += 1) <= 2 ? refusal : answer());
    expect((await scene.run()).warnings).toEqual([]);
    scene.expectExact();
  });

  it("fails the run if that lasts, and branch protection is named", async () => {
    const scene = await twoPlayers();
    scene.github.intercept = (request, answer) => (isCreation(request) ? refusal : answer());
    expect(await scene.refusal()).toMatch(/likely cause is branch protection\. Exclude "podium-data"/);
  });
});

it("a token that may not make the data branch is told so at once", async () => {
  const scene = await twoPlayers();
  const { errors, seconds } = await scene.act(undefined, READ_ONLY);
  expect([errors, seconds]).toEqual([[expect.stringContaining("the token may not write")], 0]);
});
