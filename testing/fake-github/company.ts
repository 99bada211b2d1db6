// A generated company with all that a small sample lacks: several repositories, long names, pending requests,
// and twelve years of history in which a few pull requests waited for months.
import { Activity } from "./activity.js";
import { addHistory } from "./history.js";
import type { Pull } from "./model.js";

const DAY = 86_400_000;
const YEARS = 12;
const REPOSITORIES = ["acme/api", "acme/customer-billing-and-invoicing-service", "acme/docs"];

export const LONG_LOGIN = "maximilian-alexander-von-hohenzollern-x";

const team = (first: number) => Array.from({ length: 8 }, (_, index) => `sample-user-${first + 3 * index}`);

export const COMPANY_CONFIG = {
  title: "Sample company",
  repositories: ["acme/*"],
  teams: { "Platform and infrastructure engineering": [...team(1), LONG_LOGIN], Core: team(2), Web: team(3) },
  flow: { titles: true, workdays: "mon-fri", "target-hours": 8 },
};

/** `scene` is in the first repository. The config is left to the caller. */
export function addCompany(scene: Activity, pulls: number, players: number): void {
  const { world } = scene;
  const places = [scene, ...REPOSITORIES.map((name) => new Activity(world, world.addRepository(name)))];
  for (const { repository } of places) {
    addHistory(world, repository, { pulls: Math.ceil(pulls / places.length), players, days: 365 * YEARS });
    for (const pull of repository.pulls.values()) repository.pulls.set(pull.number, slowed(pull, world.now));
  }
  places.forEach((place, index) => {
    const number = place.repository.pulls.size + 1;
    const title = "A sample title that goes on for longer than a narrow screen or a wall has room for";
    place.open(number, index === 0 ? LONG_LOGIN : `sample-user-${index}`, { title });
    place.open(number + 1, `sample-newcomer-${index + 1}`);
    for (const login of [LONG_LOGIN, "sample-user-5", "sample-user-6"].slice(index === 0 ? 1 : 0, index + 2))
      place.ask(number, login);
    world.now += DAY;
  });
}

/** The early years were slow, and one quarter was very slow. It is opened earlier, so that nothing ends in the future. */
function slowed(pull: Pull, now: number): Pull {
  const years = (now - pull.createdAt) / (365 * DAY);
  const days = years > 9 && years < 9.4 ? 200 : years > 6 ? (19 * (years - 6)) / 6 : 0;
  return {
    ...pull,
    createdAt: pull.createdAt - Math.round(days * 24) * (DAY / 24),
    timeline: pull.timeline.filter(({ type }) => days === 0 || type !== "ReadyForReviewEvent"),
  };
}
