// Pull requests come without the texts of their comments and reviews. This collects the texts to ask for, so that those
// of several pages can share a request.
import { memoize } from "es-toolkit";
import { withBodies } from "../ledger/details.js";
import { mergePulls } from "../ledger/fields.js";
import { findPull, type Ledger } from "../ledger/ledger.js";
import { latestBody } from "../ledger/merge-rules.js";
import { type Body, type Facts, isUnread, type PullRecord } from "../ledger/records.js";
import type { BodyKey, RepositoryInfo } from "./source.js";

const postsOf = ({ reviews, comments }: PullRecord) => [...reviews, ...comments.list];

export class BodyQueue {
  /** Each key with the record that the API gave it in, by node id. */
  readonly #queued = new Map<string, { key: BodyKey; pull: PullRecord }>();

  add({ pulls }: Facts, repositories: readonly RepositoryInfo[]): void {
    for (const pull of pulls) {
      const repository = repositories.find(({ id }) => id === pull.repository);
      for (const post of postsOf(pull)) {
        const { nodeId } = post.body;
        if (!repository || !nodeId) continue;
        const key = { repository, number: pull.number, nodeId, author: post.author, isReview: "verdict" in post };
        this.#queued.set(nodeId, { key, pull });
      }
    }
  }

  /** The queued texts whose latest version the ledger has not read. The others leave the queue. */
  unreadIn(ledger: Ledger): BodyKey[] {
    const unread = memoize((pull: PullRecord) => {
      const known = findPull(ledger, pull.repository, pull.number);
      const merged = known ? mergePulls(known, pull) : pull;
      return new Set(postsOf(merged).flatMap(({ body }) => (isUnread(body) ? body.nodeId : [])));
    });
    for (const [nodeId, { pull }] of this.#queued) if (!unread(pull).has(nodeId)) this.#queued.delete(nodeId);
    return [...this.#queued.values()].map(({ key }) => key);
  }

  /** Takes the answered keys off the queue, and returns their records with the verdicts filled in. */
  settle(answers: ReadonlyMap<BodyKey, Body | undefined>): Facts {
    const bodies = new Map([...answers].map(([{ nodeId }, body]) => [nodeId, body]));
    const pulls = new Set([...bodies.keys()].flatMap((nodeId) => this.#queued.get(nodeId)?.pull ?? []));
    for (const nodeId of bodies.keys()) this.#queued.delete(nodeId);
    const filled = (body: Body) => latestBody(body, bodies.get(body.nodeId ?? "") ?? body);
    return { pulls: [...pulls].map((pull) => withBodies(pull, filled)), people: [] };
  }
}
