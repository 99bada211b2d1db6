// Generated histories. The same options give the same history.
import { seededRandom } from "../../src/cli/sample.js";
import { newPull } from "./activity.js";
import type { Account, Pull, Repository, Review, World } from "./model.js";

const HOUR = 3_600_000;
const VERDICTS: Review["state"][] = [
  "APPROVED",
  "APPROVED",
  "COMMENTED",
  "COMMENTED",
  "COMMENTED",
  "CHANGES_REQUESTED",
  "DISMISSED",
];

/** All of GitHub shares one series of ids, so those of one repository are far apart, and pack less well. */
const firstReviewIdAt = (time: number) => ((time - Date.UTC(2010, 0)) / 1000) * 8;

export interface HistoryOptions {
  readonly pulls: number;
  readonly players?: number;
  /** It ends an hour before the world's time. */
  readonly days?: number;
}

/** A fifth begin as drafts, and most ask for a review, of a team or of whoever then gives it. */
function addTimeline(pull: Pull, random: () => number): void {
  const { author, createdAt, updatedAt, closedAt, labels, reviews, timeline } = pull;
  const firstReview = reviews.find((review) => review.author !== author);
  const partWay = (end: number) => createdAt + Math.floor(((end - createdAt) * random()) / 1000) * 1000;
  const at = random() < 0.2 ? partWay(firstReview?.submittedAt ?? updatedAt) : createdAt;
  timeline.push(...labels.map((label) => ({ type: "LabeledEvent" as const, at: createdAt, actor: author, label })));
  if (at > createdAt) timeline.push({ type: "ReadyForReviewEvent", at });
  if (random() < 0.7) timeline.push({ type: "ReviewRequestedEvent", at, reviewer: firstReview?.author ?? "team" });
  if (closedAt !== null) timeline.push({ type: "ClosedEvent", at: closedAt });
  if (pull.mergedAt !== null) pull.mergedBy = firstReview?.author ?? author;
  pull.commits = [{ at: partWay(updatedAt), by: author }];
}

const REMARKS = ["Could this have a test?", "Thanks, done.", "Any news on this?", "LGTM", "Concept ACK"];

/** Two comments on average, some of them typed reviews. Most changes are small, and a few are very large. */
function addConversation(pull: Pull, people: readonly Account[], random: () => number): void {
  const { author, createdAt, updatedAt } = pull;
  const pick = <Item>(items: readonly Item[], skew = 1) => items[Math.floor(random() ** skew * items.length)];
  const times = Array.from(
    { length: Math.floor(random() * 5) },
    () => createdAt + Math.floor(((updatedAt - createdAt) * random()) / 1000) * 1000,
  );
  pull.comments = times.sort().map((at, index) => {
    const by = random() < 0.4 ? author : (pick(people, 3) ?? author);
    return { id: firstReviewIdAt(at) + 4 + index, author: by, createdAt: at, text: pick(REMARKS) };
  });
  pull.reviews = pull.reviews.map((review) => ({ ...review, inlineComments: Math.floor(random() ** 3 * 5) }));
  pull.additions = Math.ceil(3000 ** random());
  pull.deletions = Math.floor(pull.additions * random() ** 2);
}

/** A few people do most of the work, everyone opens something if there is room, and a pull request has 3 reviews on average. */
export function addHistory(
  world: World,
  repository: Repository,
  { pulls, players = 8, days = 300 }: HistoryOptions,
): void {
  const random = seededRandom(repository.id + pulls);
  const details = seededRandom(pulls + 1);
  const talk = seededRandom(pulls + 2);
  const people = Array.from({ length: players }, (_, index) => world.account(`sample-user-${index + 1}`));
  const bot = world.account("updater[bot]");
  const anyone = (): Account => (random() < 0.05 ? undefined : people[Math.floor(random() ** 3 * players)]) ?? bot;
  const end = Math.floor(world.now / 1000) * 1000 - HOUR;
  const stride = Math.max(1, Math.floor(pulls / players));
  for (let number = 1; number <= pulls; number += 1) {
    let at = end - Math.ceil((days * 24 * HOUR * (pulls + 1 - number)) / pulls / 1000) * 1000;
    const later = () => (at = Math.min(end, at + Math.ceil(random() * 7200) * 1000));
    const pull = newPull(number, (number % stride === 0 ? people[number / stride - 1] : undefined) ?? anyone(), at);
    for (let count = Math.floor(random() * 7); count > 0; count -= 1) {
      const state = VERDICTS[Math.floor(random() * VERDICTS.length)] ?? "COMMENTED";
      const author = random() < 0.25 ? pull.author : anyone();
      const submittedAt = later();
      pull.reviews.push({ id: firstReviewIdAt(submittedAt) + pull.reviews.length, author, state, submittedAt });
    }
    const fate = random();
    if (fate < 0.95) pull.closedAt = later();
    if (fate < 0.8) pull.mergedAt = pull.closedAt;
    if (random() < 0.3) pull.labels = [random() < 0.05 ? "spam" : "enhancement"];
    pull.updatedAt = at;
    addTimeline(pull, details);
    addConversation(pull, people, talk);
    repository.pulls.set(number, pull);
  }
}
