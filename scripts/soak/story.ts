// What the people of one episode do. All of it follows from a seed.
import { Activity } from "../../testing/fake-github/activity.js";
import type { Account, Pull, Review } from "../../testing/fake-github/model.js";
import type { Event } from "../../testing/fake-github/payloads.js";
import type { Scene } from "../../testing/fake-github/scene.js";
import type { Dice } from "./dice.js";

const VERDICTS: readonly Review["state"][] = ["APPROVED", "APPROVED", "COMMENTED", "CHANGES_REQUESTED"];
const LABELS = ["spam", "easy", "hard", "docs", "blocked"];
const REMARKS = ["LGTM", "NACK", "Concept ACK", "/lgtm cancel", "Why?", "Done"];
const RECENT_PULLS = 8;
/** Lower numbers are left to the frozen data that some episodes start from. */
export const FIRST_NUMBER = 400;
const FIRST_ISSUE = 900;

export class Story {
  readonly people: Account[];
  readonly #places: Activity[];
  readonly #freedLogins: string[] = [];
  #names = 0;

  constructor(
    private readonly scene: Scene,
    private readonly dice: Dice,
  ) {
    this.people = Array.from({ length: 6 }, () => scene.world.account(this.#newLogin()));
    this.#places = [scene, scene, new Activity(scene.world, scene.world.addRepository("acme/api"))];
  }

  /** One thing happens. It starts a run only if it is in the repository that has the workflow. */
  step(mayRename: boolean): Event | undefined {
    if (mayRename && this.dice.chance(0.06)) return this.#rename();
    const place = this.dice.pick(this.#places);
    const event = this.dice.chance(0.12) ? this.#triage(place) : this.#work(place);
    return place === this.scene ? event : undefined;
  }

  #newLogin(): string {
    this.#names += 1;
    return `sample-${this.#names}x`;
  }

  #rename(): Event {
    const person = this.dice.pick(this.people);
    const login = (this.dice.chance(0.5) ? this.#freedLogins.pop() : undefined) ?? this.#newLogin();
    this.#freedLogins.push(person.login);
    person.login = login;
    // Podium learns of a rename from what that person does next.
    return this.#open(this.scene, login);
  }

  #open(place: Activity, login: string): Event {
    return place.open(FIRST_NUMBER + place.repository.pulls.size, login, {
      base: this.dice.chance(0.15) ? "next" : "main",
      isFork: this.dice.chance(0.2),
    });
  }

  #triage({ issues, repository }: Activity): Event {
    const { dice } = this;
    const { login } = dice.pick(this.people);
    const { size } = repository.issues;
    if (size === 0 || dice.chance(0.3)) return issues.open(FIRST_ISSUE + size, login, dice.some(LABELS, 0.1));
    const { number, closedAt } = dice.pick([...repository.issues.values()]);
    if (dice.chance(0.5)) return issues.comment(number, login);
    return closedAt === null
      ? issues.close(number, login, dice.chance(0.7) ? "COMPLETED" : "NOT_PLANNED")
      : issues.reopen(number, login);
  }

  #mergeDetails(): Partial<Pull> {
    const { dice, people } = this;
    return { mergedBy: dice.pick(people), hasMergeCommit: dice.chance(0.3), coAuthors: dice.some(people, 0.05) };
  }

  #work(place: Activity): Event {
    const { dice } = this;
    const login = dice.chance(0.1) ? "updater[bot]" : dice.pick(this.people).login;
    const pulls = [...place.repository.pulls.values()];
    if (pulls.length === 0 || dice.chance(0.25)) return this.#open(place, login);
    const { number, closedAt, mergedAt, isDraft, reviews, comments } = dice.pick(
      dice.chance(0.9) ? pulls.slice(-RECENT_PULLS) : pulls,
    );
    if (dice.chance(0.15)) return place.labelAs(login, number, ...dice.some(LABELS, 0.3));
    if (comments.at(-1)?.author.type === "User" && dice.chance(0.08))
      return place.editComment(number, dice.pick(REMARKS));
    if (dice.chance(0.2)) return place.comment(number, login, dice.pick(REMARKS));
    if (reviews.length > 0 && dice.chance(0.08)) return place.dismiss(number);
    if (closedAt === null && dice.chance(isDraft ? 0.5 : 0.08))
      return isDraft ? place.markReady(number) : place.makeDraft(number);
    if (closedAt === null && dice.chance(0.15)) return place.ask(number, dice.chance(0.2) ? "team" : login);
    if (closedAt === null && dice.chance(0.1)) return place.commit(number, login);
    if (closedAt === null && dice.chance(0.4))
      return dice.chance(0.8) ? place.merge(number, this.#mergeDetails()) : place.close(number);
    if (closedAt !== null && mergedAt === null && dice.chance(0.3)) return place.reopen(number);
    return place.review(number, login, dice.pick(VERDICTS), {
      text: dice.pick(REMARKS),
      inlineComments: dice.pick([0, 0, 2]),
    });
  }
}
