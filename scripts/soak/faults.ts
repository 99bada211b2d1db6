// What goes wrong for one batch of racing runs.
import { ALLOW_LIST, Denial, SAML } from "../../testing/fake-github/model.js";
import type { Scene } from "../../testing/fake-github/scene.js";
import {
  BAD_GATEWAY,
  type FakeGitHub,
  type Reply,
  type Request,
  SECONDARY_LIMIT,
} from "../../testing/fake-github/server.js";
import type { Dice } from "./dice.js";

type Intercept = (request: Request, answer: () => Reply) => Reply | undefined;

export interface Fault {
  /** Whether a run may fail for it, because a person would have to fix it. */
  readonly isLasting?: boolean;
  readonly intercept?: Intercept;
  /** In place of taking a post. */
  readonly chatReply?: Reply;
  readonly start?: (scene: Scene) => void;
}

const failing =
  (isHit: (request: Request) => boolean | undefined, reply: Reply | undefined): Intercept =>
  (request, answer) =>
    isHit(request) ? reply : answer();

const asks = (text: string) => (request: Request) => request.body.query?.includes(text);
const setting = (values: Partial<FakeGitHub>) => (scene: Scene) => void Object.assign(scene.github, values);
const refusing = (name: string, refusal: string) => (scene: Scene) =>
  void Object.assign(scene.world.repository(name) ?? {}, { refusal });

const failingField = (name: string) => (field: string) => {
  if (field === name) throw new Denial("INTERNAL", 200, "Something went wrong while executing your query.");
};

export function faultsFor(dice: Dice): Fault[] {
  const sometimes = () => dice.chance(0.2);
  const killed = new Set<string>();
  return [
    {},
    { intercept: failing(sometimes, BAD_GATEWAY) },
    { intercept: failing(sometimes, undefined) },
    { intercept: failing(sometimes, SECONDARY_LIMIT) },
    { intercept: (_, answer) => (sometimes() ? void answer() : answer()) },
    { intercept: failing(({ token }) => killed.has(token) || (sometimes() && killed.add(token).size > 0), undefined) },
    { intercept: failing(asks("user(login"), BAD_GATEWAY) },
    { intercept: failing(asks("nodes(ids"), BAD_GATEWAY) },
    { intercept: failing(asks('"api"'), BAD_GATEWAY) },
    { intercept: failing(asks("repositoryOwner"), BAD_GATEWAY) },
    { start: setting({ resourceLimit: 3 }) },
    { start: setting({ longestAnswer: 12_000 }) },
    { start: setting({ pointsLeft: dice.pick([0, 3, 106]) }) },
    {
      start: setting({
        onField: failingField(
          dice.pick(["timelineItems", "assignees", "mergeCommit", "comments", "body", "additions"]),
        ),
      }),
    },
    { chatReply: { status: 404, body: "no_service" } },
    { start: refusing("acme/api", SAML) },
    { start: refusing("acme/app", ALLOW_LIST), isLasting: true },
    { intercept: () => ({ status: 404, body: "404 page not found" }), isLasting: true },
    { intercept: () => ({ status: 407, body: "" }), isLasting: true },
  ];
}

export function heal({ github, world }: Scene): void {
  Object.assign(github, { pointsLeft: 1000, resourceLimit: Infinity, longestAnswer: Infinity, onField: undefined });
  github.intercept = (_, answer) => answer();
  for (const repository of world.repositories) repository.refusal = undefined;
}

/** Runs them side by side. Requests wait until every run has one, and the dice pick whose goes next, so a seed replays a race. */
export async function race<Result>(
  scene: Scene,
  dice: Dice,
  fault: Fault,
  runs: readonly (() => Promise<Result>)[],
): Promise<Result[]> {
  const waiting = new Map<string, () => void>();
  let active = runs.length;
  const release = () => {
    if (active === 0 || waiting.size < active) return;
    const token = dice.pick([...waiting.keys()].sort());
    waiting.get(token)?.();
    waiting.delete(token);
  };
  fault.start?.(scene);
  scene.github.intercept = async (request, answer) => {
    if (request.path.startsWith("/chat/")) return fault.chatReply ?? answer();
    await new Promise<void>((resolve) => {
      waiting.set(request.token, resolve);
      release();
    });
    return fault.intercept ? fault.intercept(request, answer) : answer();
  };
  const finish = () => {
    active -= 1;
    release();
  };
  const results = await Promise.all(runs.map((run) => run().finally(finish)));
  heal(scene);
  return results;
}
