// The effects that write to pull requests: asking for a review, and Podium's one comment.
// Their claims lapse, since a run can be killed before it writes. A later run can safely repeat either write.
import { findPull } from "../../ledger/ledger.js";
import { isScanning, type Mark, type State } from "../../ledger/state.js";
import { pullCommentMarkdown } from "../../render/markdown/pull-comment.js";
import { FRESH, type PullNote } from "../../report/outreach.js";
import { checksum } from "../../storage/stored-file.js";
import type { Day } from "../../support/calendar.js";
import { DAY, MINUTE, type Seconds } from "../../support/time.js";
import type { Effect, Failure, Situation, Step } from "./effect.js";

const MOST_WRITES = 20;
/** Longer than a run's writes can take. */
const LEASE = 15 * MINUTE;
/** Nothing more is written for this effect. */
const GIVEN_UP = "given-up";
const THANKED = "thanked";

/** "declined" is GitHub's last word on this one write, as for a locked conversation. Anything else may be tried again. */
export type Written<Result> = Result | "declined" | Failure;

export interface PullWriter {
  requestReview(number: number, login: string): Promise<Written<"done">>;
  /** Edits Podium's comment, which is looked for if `id` is 0, or else posts one if `mayPost`. Returns its id. */
  saveComment(number: number, text: string, existing: { id: number; mayPost: boolean }): Promise<Written<number>>;
}

/** A mark's three parts: the comment's id or 0, what was last written, and since when a run has been at work on it. */
interface WriteProgress {
  readonly id: number;
  readonly wrote: string;
  readonly claimedAt?: Seconds;
}

const markOf = ({ id, wrote, claimedAt }: WriteProgress) => [id, wrote, claimedAt].join(" ").trim();

function progressIn(mark: Mark | undefined): WriteProgress {
  const [id = 0, wrote = "nothing", claimedAt] = mark?.value.split(" ") ?? [];
  return { id: Number(id), wrote, ...(claimedAt && { claimedAt: Number(claimedAt) }) };
}

const isFree = ({ wrote, claimedAt = -Infinity }: WriteProgress, now: Seconds) =>
  wrote !== GIVEN_UP && wrote !== THANKED && now - claimedAt >= LEASE;

export function pullEffects(writer: PullWriter, situation: Situation): Effect[] {
  const { state, report, isBehind } = situation;
  const { requestsReviews, comment } = report.rules.flow;
  if (isBehind || isScanning(state.progress) || state.progress.outageSince !== null) return [];
  let writes = 0;
  const mayWrite = () => (writes += 1) <= MOST_WRITES;
  return [
    ...(requestsReviews ? dueRequests(writer, situation, mayWrite) : []),
    ...(comment === "none" ? [] : dueComments(writer, situation, mayWrite)),
  ].slice(0, MOST_WRITES);
}

function leased(kind: string, key: string, { state, report }: Situation, take: Step["take"]): Effect {
  const { id, wrote } = progressIn(state.done[key]);
  const mark = markOf({ id, wrote, claimedAt: report.now });
  const steps = [{ take, markWhileDue: markOf({ id, wrote }) }];
  return { key, kind, subject: `#${numberIn(key)}`, destination: "GitHub", mark, isLeased: true, steps };
}

const numberIn = (key: string) => Number(/^(?:request|comment) #(\d+)$/.exec(key)?.[1]);

function dueRequests(writer: PullWriter, situation: Situation, mayWrite: () => boolean): Effect[] {
  const { state, report, isRetry } = situation;
  const unreadable = state.progress.repositories.find(({ id }) => id === state.host.id)?.failed ?? [];
  return report.outreach.wantedReviews().flatMap(({ number, logins }) => {
    const key = `request #${number}`;
    // Another run's request may have arrived though it seemed to fail, and only a fresh read can show that.
    const mayBeAsked = key in state.done && (isRetry || unreadable.includes(number));
    if (logins.length === 0 || mayBeAsked || !isFree(progressIn(state.done[key]), report.now)) return [];
    return leased("review request", key, situation, async () => {
      for (const login of logins) {
        if (!mayWrite()) return { mark: null };
        const result = await writer.requestReview(number, login);
        // The pull request's timeline tells later runs that it is done.
        if (result !== "declined") return result === "done" ? undefined : result;
      }
      const warning = `GitHub refused each reviewer that Podium suggested for #${number}. Only people with access to the repository can be asked.`;
      return { mark: markOf({ id: 0, wrote: GIVEN_UP }), warning };
    });
  });
}

function dueComments(writer: PullWriter, situation: Situation, mayWrite: () => boolean): Effect[] {
  const { state, report } = situation;
  const commented = new Set(
    Object.keys(state.done)
      .filter((key) => key.startsWith("comment "))
      .map(numberIn),
  );
  return report.outreach.notes(commented).flatMap((note) => {
    const key = `comment #${note.number}`;
    const before = progressIn(state.done[key]);
    const { id } = before;
    const wrote = gistOf(note);
    // Each edit moves the pull request up GitHub's lists, so a comment rests from the first review to the merge.
    const isCurrent = id !== 0 && (wrote === before.wrote || note.stage === "draft" || note.stage === "reviewed");
    if (isCurrent || !isFree(before, report.now)) return [];
    return leased("comment", key, situation, async (view) => {
      if (!mayWrite()) return { mark: markOf({ id, wrote: before.wrote }) };
      const result = await writer.saveComment(note.number, pullCommentMarkdown(view, note), {
        id,
        mayPost: note.isFresh,
      });
      if (typeof result === "object") return result;
      return { mark: markOf(result === "declined" ? { id, wrote: GIVEN_UP } : { id: result, wrote }) };
    });
  });
}

/** Changes only when the comment must be edited. It is a hash, since the mark outlives an opt-out. */
function gistOf({ number, stage, asked, suggested }: PullNote): string {
  return stage === "merged"
    ? THANKED
    : checksum([number, ...(suggested ? [suggested] : asked).map(({ id }) => id)].join());
}

/** Drops the marks of pull requests that nothing more will be written to. It goes by the day, as the clock must. */
export function withoutSpentMarks(state: State, today: Day): State {
  const isSpent = (key: string, mark: Mark) => {
    const pull = findPull(state.ledger, state.host.id, numberIn(key));
    if (!pull) return true;
    const daysClosed = pull.closedAt === null ? -1 : today - pull.closedAt / DAY;
    if (key.startsWith("request"))
      return (
        daysClosed >= 0 || pull.timeline.events.some(({ kind, person }) => kind === "requested" && person !== null)
      );
    const owesThanks = ![THANKED, GIVEN_UP].includes(progressIn(mark).wrote);
    return daysClosed > (owesThanks ? 30 : FRESH / DAY + 1);
  };
  const kept = Object.entries(state.done).filter(([key, mark]) => Number.isNaN(numberIn(key)) || !isSpent(key, mark));
  return { ...state, done: Object.fromEntries(kept) };
}
