// Brings the ledger up to date with GitHub. Wherever it stops, the state says exactly what is still to be read.
import { Outage } from "../../errors.js";
import type { Data } from "../../ledger/format.js";
import { involves } from "../../ledger/ledger.js";
import type { RepositoryState, Scan } from "../../ledger/state.js";
import type { Glance, RepositoryInfo } from "../../ports.js";
import { loginKey } from "../../scoring/names.js";
import { loginOwners } from "../../scoring/players.js";
import type { Job } from "../job.js";
import { addScan, addUnread, OLD_IN_A_ROW, oldInARow, plan } from "./plan.js";
import type { Reader } from "./reader.js";

/** More than any one request reads by number. */
const KEYS_PER_ASK = 100;

export class CatchUp {
  readonly #repositories = new Map<RepositoryState, RepositoryInfo>();

  constructor(
    private readonly data: Data,
    private readonly reader: Reader,
    private readonly job: Job,
  ) {}

  /** Reads what these glances show to be missing: the latest changes first, and old history last. */
  async take(glances: ReadonlyMap<RepositoryState, Glance>, isDeep: boolean): Promise<void> {
    for (const [state, glance] of glances) {
      this.#repositories.set(state, glance.repository);
      this.data.ledger.add(glance.facts);
      this.reader.noteDone(glance.facts);
      plan(state, glance, this.data.ledger, isDeep);
    }
    await this.#readAll("unread");
    for (const order of this.reader.budget.allowsLongScans ? ["updated", "created"] : ["updated"]) {
      for (const [state, { repository }] of glances) {
        for (const scan of state.scans.filter((each) => each.order === order))
          await this.#scan(state, repository, scan);
      }
    }
    this.#planFormerOwners([...glances.keys()]);
    await this.#readAll("unread");
  }

  /** These have failed before, so failing again is no outage. */
  async retryFailed(): Promise<void> {
    try {
      await this.#readAll("failed");
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
    }
  }

  async #scan(state: RepositoryState, repository: RepositoryInfo, scan: Scan): Promise<void> {
    for (let old = 0; state.scans.includes(scan);) {
      const { order, cursor, until } = scan;
      const page = await this.reader.page(repository, scan);
      this.data.ledger.add(page.facts);
      addUnread(
        state,
        page.listed.map(({ number }) => number),
      );
      old = oldInARow(page, until, old);
      scan.read += page.listed.length;
      scan.cursor = page.next;
      if (page.next === null || old >= OLD_IN_A_ROW) state.scans = state.scans.filter((each) => each !== scan);
      if (page.hasGaps) {
        // The scan goes on, and leaves a short one behind for the next run to try this page again.
        const times = page.listed.map(({ sortedAt }) => sortedAt);
        addScan(state, { order, cursor, until: times.length > 0 ? Math.max(until, Math.min(...times)) : until });
      }
      this.job.onProgress?.({
        repository: repository.name,
        read: scan.read,
        total: until === 0 ? page.total : undefined,
      });
      await this.#readAll("unread");
    }
  }

  /** A pull request gets one try on its own as unread, and one more as failed. */
  async #readAll(list: "unread" | "failed"): Promise<void> {
    for (;;) {
      this.#sortOut();
      const keys = [...this.#repositories]
        .flatMap(([state, repository]) => state[list].map((number) => ({ repository, number })))
        .filter(({ repository, number }) => this.reader.failuresOf(repository.id, number) < 2);
      if (keys.length === 0) return;
      // Failed ones take turns from run to run, in case there is no time for all of them.
      const first = list === "failed" ? Math.floor(Math.random() * keys.length) : 0;
      this.data.ledger.add(
        await this.reader.pulls([...keys.slice(first), ...keys.slice(0, first)].slice(0, KEYS_PER_ASK)),
      );
    }
  }

  #sortOut(): void {
    for (const state of this.#repositories.keys()) {
      const isOpen = (number: number) => !this.reader.isDone(state.id, number);
      const hasFailed = (number: number) => this.reader.failuresOf(state.id, number) > 0;
      state.failed = [...state.failed, ...state.unread.filter(hasFailed)].filter(isOpen).sort((a, b) => a - b);
      state.unread = state.unread.filter((number) => isOpen(number) && !hasFailed(number));
    }
  }

  /** When a login passes to another account, one pull request of its former owner gives that owner's new name. */
  #planFormerOwners(states: readonly RepositoryState[]): void {
    const { ledger } = this.data;
    if (ledger.touched.people.size === 0) return;
    const owners = loginOwners(ledger.people.values());
    for (const { id, login } of ledger.people.values()) {
      const owner = owners.get(loginKey(login))?.id ?? id;
      if (owner === id || !ledger.touched.people.has(owner)) continue;
      const former = new Set([id]);
      for (const state of states) {
        const pull = [...ledger.pullsOf(state.id)].find((each) => involves(each, former));
        if (pull) addUnread(state, [pull.number]);
      }
    }
  }
}
