// One history, followed twice: on one branch through faults and races, and on another by calm, single runs.
// In the end it is also read afresh, onto a third.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PUSH } from "../../testing/fake-github/activity.js";
import type { Account } from "../../testing/fake-github/model.js";
import type { Event } from "../../testing/fake-github/payloads.js";
import { DATA_BRANCH, Scene } from "../../testing/fake-github/scene.js";
import type { RunOptions } from "../../testing/fake-github/workflow-run.js";
import { forgetSuggestions } from "../../testing/stored-suggestions.js";
import {
  assertSameAsCalm,
  assertSameAsRebuilt,
  assertWrittenOnce,
  boardsIn,
  CALM_BRANCH,
  finalScoresIn,
  REBUILT_BRANCH,
} from "./checks.js";
import { Dice } from "./dice.js";
import { type Fault, faultsFor, heal, race } from "./faults.js";
import { FINAL_AT, nextRulebook, PLAIN_CONFIG, type Rulebook } from "./organiser.js";
import { PointsGiver } from "./points.js";
import { Story } from "./story.js";

const CHAPTERS = 5;
const BATCHES = 5;
const BATCH_SIZE = 8;
export const EVENTS_PER_EPISODE = CHAPTERS * BATCHES * BATCH_SIZE;

const OTHER_CONFIG = "other.yml";
const HOUR = 3_600_000;
const YEAR = 8760 * HOUR;

type Outcome = Awaited<ReturnType<Scene["act"]>>;

/** Returns the number of runs. Throws at the first difference or broken promise. */
export async function playEpisode(seed: number): Promise<number> {
  // The frozen data belongs to the world's second repository.
  const { github } = await Scene.start(Date.parse("2026-10-14T09:00:00Z"), "other/unused");
  try {
    const scene = new Scene(github, "acme/app");
    const dice = new Dice(seed);
    if (dice.chance(0.3)) startFromFormat2(scene);
    const episode = new Episode(scene, dice);
    for (let chapter = 0; chapter < CHAPTERS; chapter += 1) await episode.playChapter(chapter % 2 === 0);
    await episode.rebuild();
    return episode.runs;
  } finally {
    github.stop();
  }
}

function startFromFormat2({ world, repository }: Scene): void {
  const frozen = readFileSync(new URL("../../__tests__/fixtures/format-2.json", import.meta.url), "utf8");
  for (const login of ["ada", "bo", "cy", "shy"]) world.account(login);
  for (const branch of [DATA_BRANCH, CALM_BRANCH])
    repository.git.push(branch, (JSON.parse(frozen) as { files: Record<string, string> }).files);
}

class Episode {
  runs = 0;
  readonly #story: Story;
  readonly #points: PointsGiver;
  readonly #lateEvents: Event[] = [];
  /** Everyone who has ever opted out, and so left the final result. */
  readonly #everIgnored = new Set<number | null>();
  #rulebook: Rulebook | undefined;
  #final: ReturnType<typeof finalScoresIn>;

  constructor(
    private readonly scene: Scene,
    private readonly dice: Dice,
  ) {
    this.#story = new Story(scene, dice);
    this.#points = new PointsGiver(dice);
    scene.repository.git.push("main", { [OTHER_CONFIG]: "" });
  }

  /** Nobody is renamed just after a change of config, whose meaning would then depend on when a run first read it. */
  async playChapter(changesConfig: boolean): Promise<void> {
    const { scene, dice } = this;
    if (changesConfig) this.#changeConfig();
    for (let batch = 0; batch < BATCHES; batch += 1) {
      if (!this.#final && scene.world.now > FINAL_AT - 12 * HOUR) await this.#passDeadline();
      const events = Array.from({ length: BATCH_SIZE }, () => this.#story.step(!changesConfig) ?? []).flat();
      const steps = dice.chance(0.3) ? this.#points.stepsFor(this.#recipients(changesConfig), scene.world.now) : [];
      await this.#deliver(events, steps);
      for (const step of steps.length > 0 ? steps : [{}]) await this.#runCalmly(CALM_BRANCH, step);
      scene.world.now += dice.pick([0, 1, 30, 80]) * HOUR;
    }
    for (const branch of [DATA_BRANCH, CALM_BRANCH]) forgetSuggestions(scene.repository, branch);
    this.#checkFinal(await this.#runCalmly(DATA_BRANCH));
    if (!changesConfig || dice.chance(0.5)) await this.#tryOtherConfig();
    await this.#runCalmly(CALM_BRANCH);
    assertSameAsCalm(scene);
    assertWrittenOnce(scene);
  }

  async rebuild(): Promise<void> {
    this.#rulebook = undefined;
    this.scene.configure(PLAIN_CONFIG);
    for (const branch of [DATA_BRANCH, REBUILT_BRANCH]) {
      await this.#runCalmly(branch);
      forgetSuggestions(this.scene.repository, branch);
    }
    assertSameAsRebuilt(this.scene, new Set(this.#story.people.map(({ id }) => id)), this.#points.totals);
  }

  #changeConfig(): void {
    const rulebook = nextRulebook(this.dice, this.#story.people, this.#rulebook);
    this.#rulebook = rulebook;
    this.scene.repository.git.push("main", rulebook.files);
    this.#points.forget(rulebook.ignored);
    for (const { id } of rulebook.ignored) this.#everIgnored.add(id);
  }

  /** A login that is changing hands, or that the config ties to its former holder, could mean either of two people. */
  #recipients(hasSteadyLogins: boolean): (Account | undefined)[] {
    const { hidden = [], takesGuests = true, listedAs = new Map<Account, string>() } = this.#rulebook ?? {};
    const isTied = (person: Account) =>
      [...listedAs].some(([other, login]) => other !== person && login === person.login);
    const people = this.#story.people.filter(
      (person) => hasSteadyLogins && !hidden.includes(person) && !isTied(person),
    );
    return takesGuests ? [...people, undefined] : people;
  }

  /** Nothing happens between the deadline and the run that sees it, or the two branches would freeze different facts. */
  async #passDeadline(): Promise<void> {
    this.scene.world.now = Math.max(this.scene.world.now, FINAL_AT + HOUR);
    await this.#deliver([PUSH, PUSH, PUSH], []);
    const scores = finalScoresIn((await this.#runCalmly(DATA_BRANCH)).outputs.json);
    await this.#runCalmly(CALM_BRANCH);
    assert(scores, "The season did not become final.");
    this.#final = scores;
  }

  #checkFinal({ outputs }: Outcome): void {
    if (!this.#final) return;
    const scores = finalScoresIn(outputs.json);
    // The first two people may have been aliases then, and an opt-out of either takes their one row.
    const twins = this.#story.people.slice(0, 2).map(({ id }) => id);
    const hasLeft = (id: number | null) =>
      (twins.some((each) => each === id) ? twins : [id]).some((each) => this.#everIgnored.has(each));
    for (const [id, expected] of this.#final) {
      if (id !== null && !hasLeft(id) && Object.values(expected).some(Boolean))
        assert.deepEqual(scores?.get(id), expected, `Account ${id}'s final result moved.`);
    }
  }

  /** Some events are dropped, and some come late or again. A step whose points were not saved is re-run, as it asks. */
  async #deliver(events: readonly Event[], steps: readonly RunOptions[]): Promise<void> {
    const { scene, dice } = this;
    const delivered = [...dice.some(events, 0.4), ...(dice.chance(0.5) ? this.#lateEvents.splice(0, 1) : [PUSH])];
    this.#lateEvents.push(...dice.some(events, 0.1));
    const fault = dice.pick(faultsFor(dice));
    // Only the first job of a matrix races, so that rows are saved in the same order on both branches.
    const racers = [
      ...steps.slice(0, 1).map((step) => ({ event: PUSH, step })),
      ...delivered.map((event) => ({ event, step: undefined })),
    ];
    const runs = racers.map(({ event, step }, index) => {
      const token = `${event !== PUSH && dice.chance(0.2) ? "read" : "write-pulls"}-${index}`;
      const options = this.#optionsFor(DATA_BRANCH, step, { token, rescan: String(dice.chance(0.03)) });
      const clockError = dice.chance(0.1) ? dice.pick([YEAR, -YEAR]) : 0;
      return () => scene.act(event, { ...options, clockError });
    });
    const outcomes = await race(scene, dice, fault, runs);
    outcomes.forEach((outcome, index) => {
      this.#check(outcome, fault, fault.isLasting === true || racers[index]?.step !== undefined);
    });
    const isSaved = steps.length > 0 && outcomes[0]?.errors.length === 0;
    for (const step of steps.slice(isSaved && dice.chance(0.7) ? 1 : 0)) await this.#runCalmly(DATA_BRANCH, step);
  }

  #optionsFor(branch: string, step: RunOptions = {}, inputs = {}): RunOptions {
    const chat = { "json-webhook": `${this.scene.github.url}/chat/${branch}`, remind: "true" };
    return { ...step, inputs: { ...step.inputs, ...chat, branch, ...inputs } };
  }

  async #runCalmly(branch: string, step?: RunOptions): Promise<Outcome> {
    heal(this.scene);
    const outcome = await this.scene.act(PUSH, this.#optionsFor(branch, step));
    this.#check(outcome, {});
    assert.deepEqual([outcome.outputs.saved, outcome.outputs.complete], ["true", "true"], "A calm run did not finish.");
    return outcome;
  }

  async #tryOtherConfig(): Promise<void> {
    if (!this.#rulebook?.hidden.length) return;
    const outcome = await this.scene.act(PUSH, { inputs: { config: OTHER_CONFIG } });
    this.#check(outcome, { isLasting: true });
    assert.match(outcome.errors.join(), /would show someone/);
  }

  #check({ errors, warnings, debugs, outputs }: Outcome, { isLasting }: Fault, mayFail = isLasting): void {
    this.runs += 1;
    assert.deepEqual([...debugs, ...(mayFail ? [] : errors)], [], "A run failed.");
    assert(!isLasting || !warnings.join().includes("Nothing is lost"), "A lasting fault passed for an outage.");
    const { hidden = [], ignored = [] } = this.#rulebook ?? {};
    // Whoever has only left the roster keeps their place in a final result.
    for (const { id, phase, rows } of boardsIn(outputs.json)) {
      const shown = (phase === "final" ? ignored : hidden).find((person) => rows.some((row) => row.id === person.id));
      assert(!shown, `Account ${shown?.id ?? ""} is shown on the board ${id}.`);
    }
  }
}
