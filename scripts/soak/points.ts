// The outside points of one episode, and what they must add up to.
import type { Account } from "../../testing/fake-github/model.js";
import type { RunOptions } from "../../testing/fake-github/workflow-run.js";
import type { Dice } from "./dice.js";

const GUEST = "Sample Guest";

interface Row {
  /** Undefined for the guest. */
  readonly account: Account | undefined;
  readonly login: string;
  readonly points: number;
}

export class PointsGiver {
  /** By id, or else by run and job. */
  readonly #rows = new Map<string, Row>();
  #run = 0;

  constructor(private readonly dice: Dice) {}

  /** The steps of a new workflow run, which is a matrix at times. A recipient who is undefined is the guest. */
  stepsFor(recipients: readonly (Account | undefined)[], now: number): RunOptions[] {
    const { dice } = this;
    if (recipients.length === 0) return [];
    const run = (this.#run += 1);
    const time = new Date(now).toISOString();
    // The two branches save an undated row at different moments, which must fall on one day.
    const date = time.slice(11) < "12" && dice.chance(0.5) ? "" : time.replace(/\.\d+/, "");
    const id = date !== "" && dice.chance(0.3) ? dice.pick(["prize", "bounty"]) : "";
    const recipient = dice.pick(recipients);
    const login = recipient?.login ?? GUEST;
    // A row that is given again under the same login stays with its account, even if the login has changed hands.
    const earlier = this.#rows.get(id);
    const row = {
      account: earlier?.login === login ? earlier.account : recipient,
      login,
      points: dice.pick([1, 2, 5]),
    };
    return (id === "" && dice.chance(0.3) ? [0, 1] : [0]).map((job) => {
      this.#rows.set(id || `${run} ${job}`, row);
      const points = [login, "talks", row.points, date, id].join();
      return { inputs: { points, "matrix-job": String(job) }, env: { GITHUB_RUN_ID: String(run) } };
    });
  }

  /** Only an opt-out removes a row. */
  forget(ignored: readonly Account[]): void {
    for (const [key, { account }] of this.#rows) if (account && ignored.includes(account)) this.#rows.delete(key);
  }

  /** By account id, and under null for the guest. */
  get totals(): Map<number | null, number> {
    const totals = new Map<number | null, number>();
    for (const { account, points } of this.#rows.values())
      totals.set(account?.id ?? null, (totals.get(account?.id ?? null) ?? 0) + points);
    return totals;
  }
}
