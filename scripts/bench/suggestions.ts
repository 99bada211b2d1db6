// Replays a made-up company morning by morning, and compares each suggested reviewer with those who then reviewed.
import { countBy } from "es-toolkit";
import { seededRandom } from "../../src/cli/sample.js";
import { groupBy } from "../../src/support/group-by.js";
import { newPull } from "../../testing/fake-github/activity.js";
import type { Pull, World } from "../../testing/fake-github/model.js";
import { Scene } from "../../testing/fake-github/scene.js";

const DAY = 86_400_000;
const [TEAMS, TEAM_SIZE, PULLS_A_DAY] = [10, 6, 20];
const [DAYS_BEFORE, MORNINGS] = [120, 30];
const OWN_TEAM_SHARE = 0.7;

interface Entry {
  readonly number: number;
  readonly suggested: string | null;
}

/** Most reviews come from the author's team, in which some do more than others. Each month, a few people change teams. */
function plannedPulls(world: World, start: number): Pull[] {
  const random = seededRandom(7);
  const seats = Array.from({ length: TEAMS * TEAM_SIZE }, (_, index) => `sample-user-${index + 1}`);
  const anySeat = () => Math.floor(random() * seats.length);
  return Array.from({ length: (DAYS_BEFORE + MORNINGS) * PULLS_A_DAY }, (_, index) => {
    if (index % (10 * PULLS_A_DAY) === 0) {
      const [one, other] = [anySeat(), anySeat()];
      [seats[one], seats[other]] = [seats[other] ?? "", seats[one] ?? ""];
    }
    const seat = anySeat();
    const pull = newPull(index + 1, world.account(seats[seat] ?? ""), start + (index * DAY) / PULLS_A_DAY);
    const teammate = () => seat - (seat % TEAM_SIZE) + Math.floor(random() ** 2 * TEAM_SIZE);
    const drawn = Array.from({ length: 8 }, () => (random() < OWN_TEAM_SHARE ? teammate() : anySeat()));
    const reviewers = [...new Set(drawn)].filter((each) => each !== seat).slice(0, random() < 0.3 ? 2 : 1);
    const submittedAt = pull.createdAt + Math.ceil(random() ** 2 * 96) * 3_600_000;
    const reviews = reviewers.map((each, place) => {
      return {
        id: 2 * index + place + 1,
        author: world.account(seats[each] ?? ""),
        state: "APPROVED" as const,
        submittedAt,
      };
    });
    return { ...pull, reviews, updatedAt: submittedAt, closedAt: submittedAt, mergedAt: submittedAt };
  });
}

/** Each figure but `count` is a share. */
export async function measureSuggestions(): Promise<{ count: number; right: number; busiest: number; stable: number }> {
  const start = Date.parse("2026-01-01T08:00:00Z");
  const scene = await Scene.start(start);
  const pulls = plannedPulls(scene.world, start);
  const seen: Entry[] = [];
  for (let day = DAYS_BEFORE; day < DAYS_BEFORE + MORNINGS; day += 1) {
    const now = (scene.world.now = start + day * DAY);
    for (const pull of pulls.filter(({ createdAt }) => createdAt < now))
      scene.repository.pulls.set(
        pull.number,
        pull.updatedAt < now ? pull : newPull(pull.number, pull.author, pull.createdAt),
      );
    scene.github.pointsLeft = 1000;
    seen.push(...(JSON.parse((await scene.act()).outputs.flow ?? "") as { waiting: Entry[] }).waiting);
  }
  scene.github.stop();
  const mornings = [...groupBy(seen, ({ number }) => number).values()];
  const firsts = mornings.map(([first]) => first);
  const isRight = ({ number, suggested }: Entry) =>
    pulls[number - 1]?.reviews.some(({ author }) => author.login === suggested);
  const repeats = mornings.flatMap((each) =>
    each.slice(1).map(({ suggested }, index) => suggested === each[index]?.suggested),
  );
  return {
    count: firsts.length,
    right: firsts.filter(isRight).length / firsts.length,
    busiest: Math.max(...Object.values(countBy(firsts, ({ suggested }) => suggested ?? ""))) / firsts.length,
    stable: repeats.filter(Boolean).length / repeats.length,
  };
}
