// One history, followed twice: on one branch through faults and races, and on another by calm, single runs.
import assert from "node:assert/strict";
import { type Event, PUSH } from "../../testing/fake-github/activity.js";
import { DATA_BRANCH, Scene } from "../../testing/fake-github/scene.js";
import { Dice } from "./dice.js";
import { type Fault, faultsFor, heal, race } from "./faults.js";
import { nextRulebook, type Rulebook } from "./organiser.js";
import { Story } from "./story.js";

const CHAPTERS = 5;
const BATCHES = 5;
const BATCH_SIZE = 8;
export const EVENTS_PER_EPISODE = CHAPTERS * BATCHES * BATCH_SIZE;

const CALM_BRANCH = "podium-calm";
const OTHER_CONFIG = "other.yml";
const HOUR = 3_600_000;
const YEAR = 8760 * HOUR;

type Outcome = Awaited<ReturnType<Scene["act"]>>;

/** Returns the number of runs. Throws at the first difference or broken promise. */
export async function playEpisode(seed: number): Promise<number> {
  const episode = new Episode(await Scene.start(Date.parse("2026-10-14T09:00:00Z")), new Dice(seed));
  try {
    for (let chapter = 0; chapter < CHAPTERS; chapter += 1) await episode.playChapter(chapter % 2 === 0);
    return episode.runs;
  } finally {
    episode.scene.github.stop();
  }
}

class Episode {
  runs = 0;
  readonly #story: Story;
  readonly #lateEvents: Event[] = [];
  #rulebook: Rulebook | undefined;

  constructor(
    readonly scene: Scene,
    private readonly dice: Dice,
  ) {
    this.#story = new Story(scene, dice);
    scene.repository.git.push("main", { [OTHER_CONFIG]: "" });
  }

  /** Nobody is renamed just after a change of config, whose meaning would then depend on when a run first read it. */
  async playChapter(changesConfig: boolean): Promise<void> {
    const { scene, dice } = this;
    if (changesConfig) {
      this.#rulebook = nextRulebook(dice, this.#story.people, this.#rulebook);
      scene.configure(this.#rulebook.text);
    }
    for (let batch = 0; batch < BATCHES; batch += 1) {
      const events = Array.from({ length: BATCH_SIZE }, () => this.#story.step(!changesConfig) ?? []).flat();
      await this.#deliver(events);
      await this.#runCalmly(CALM_BRANCH);
      scene.world.now += dice.pick([0, 1, 30, 80]) * HOUR;
    }
    await this.#runCalmly(DATA_BRANCH);
    if (!changesConfig || dice.chance(0.5)) await this.#tryOtherConfig();
    await this.#runCalmly(CALM_BRANCH);
    this.#compare();
  }

  /** Some events are dropped, and some come late or again. */
  async #deliver(events: readonly Event[]): Promise<void> {
    const { scene, dice } = this;
    const delivered = [...dice.some(events, 0.4), ...(dice.chance(0.5) ? this.#lateEvents.splice(0, 1) : [PUSH])];
    this.#lateEvents.push(...dice.some(events, 0.1));
    const fault = dice.pick(faultsFor(dice));
    const runs = delivered.map((event, index) => {
      const inputs = {
        token: `${event !== PUSH && dice.chance(0.2) ? "read" : "write"}-${index}`,
        rescan: String(dice.chance(0.03)),
        "json-webhook": `${scene.github.url}/chat/${DATA_BRANCH}`,
      };
      const clockError = dice.chance(0.1) ? dice.pick([YEAR, -YEAR]) : 0;
      return () => scene.act(event, { inputs, clockError });
    });
    for (const outcome of await race(scene, dice, fault, runs)) this.#check(outcome, fault);
  }

  async #runCalmly(branch: string): Promise<void> {
    heal(this.scene);
    const outcome = await this.scene.act(PUSH, {
      inputs: { branch, "json-webhook": `${this.scene.github.url}/chat/${branch}` },
    });
    this.#check(outcome, {});
    assert.deepEqual([outcome.outputs.saved, outcome.outputs.complete], ["true", "true"], "A calm run did not finish.");
  }

  async #tryOtherConfig(): Promise<void> {
    if (!this.#rulebook?.hidden.length) return;
    const outcome = await this.scene.act(PUSH, { inputs: { config: OTHER_CONFIG } });
    this.#check(outcome, { isLasting: true });
    assert.match(outcome.errors.join(), /would show someone/);
  }

  #check({ errors, warnings, debugs, outputs }: Outcome, { isLasting }: Fault): void {
    this.runs += 1;
    assert.deepEqual([...debugs, ...(isLasting ? [] : errors)], [], "A run failed.");
    assert(!isLasting || !warnings.join().includes("Nothing is lost"), "A lasting fault passed for an outage.");
    for (const { id } of this.#rulebook?.hidden ?? [])
      assert(!outputs.json?.includes(`"id":${id},`), `Account ${id} is shown.`);
  }

  #compare(): void {
    const { repository, github } = this.scene;
    // The index, the sightings and badges under former logins also depend on when things were read.
    const substanceOf = (branch: string) =>
      Object.entries(repository.git.checkout(branch))
        .filter(([path]) => !/index|people|published|badges\/players/.test(path) && !this.#isUncountedShard(path))
        .map(([path, text]) => [path, text.replaceAll(branch, "BRANCH")]);
    assert.deepEqual(substanceOf(DATA_BRANCH), substanceOf(CALM_BRANCH));
    const weeks = github.posts
      .filter(({ path }) => path.endsWith(DATA_BRANCH))
      .map(({ body }) => (body as { from: string }).from);
    assert.equal(new Set(weeks).size, weeks.length, "A week was announced twice.");
    assert.deepEqual(github.faults, []);
    github.requests.length = 0;
  }

  /** A repository that no longer counts keeps whatever had been read of it. */
  #isUncountedShard(path: string): boolean {
    return (
      path.includes(`pulls-${this.scene.world.repository("acme/api")?.id ?? ""}-`) &&
      this.#rulebook?.text.includes("!acme/api") === true
    );
  }
}
