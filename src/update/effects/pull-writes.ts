// The effects that write to pull requests: asking for a review, and Podium's one comment.
// Their claims lapse, since a run can be killed before it writes. A later run can safely repeat either write.
import { isEqual } from "es-toolkit";
import { isScanning } from "../../ledger/state.js";
import { accountsNamedBy, pullCommentMarkdown } from "../../render/markdown/pull-comment.js";
import type { PullNote } from "../../report/outreach.js";
import type { Seconds } from "../../support/time.js";
import type { Effect, Failure, Situation, Step } from "./effect.js";
import { isFree, keyFor, markOf, progressOf, type WriteKind, type WriteProgress } from "./write-marks.js";

const MOST_WRITES = 20;

/** "declined" is GitHub's last word on this one write, as for a locked conversation. Anything else may be tried again. */
export type Written<Result> = Result | "declined" | Failure;

export interface PullWriter {
  requestReview(number: number, login: string): Promise<Written<"done">>;
  /** Edits Podium's comment, which is looked for without an `id`, or else posts one if `mayPost`. Returns its id. */
  saveComment(
    number: number,
    text: string,
    existing: { id: number | undefined; mayPost: boolean },
  ): Promise<Written<number>>;
}

export function pullEffects(writer: PullWriter, situation: Situation): Effect[] {
  const { state, report, isBehind } = situation;
  const { requestsReviews, comment } = report.rules.flow;
  if (isBehind || isScanning(state.progress) || state.progress.outageSince !== null) return [];
  // One effect can take several writes, when GitHub refuses a reviewer.
  let writes = 0;
  const mayWrite = () => (writes += 1) <= MOST_WRITES;
  return [
    ...(requestsReviews ? dueRequests(writer, situation, mayWrite) : []),
    ...(comment === "none" ? [] : dueComments(writer, situation, mayWrite)),
  ].slice(0, MOST_WRITES);
}

const released = (progress: WriteProgress) => markOf({ ...progress, claimedAt: undefined });

const leased = (
  kind: WriteKind,
  number: number,
  progress: WriteProgress,
  now: Seconds,
  take: Step["take"],
): Effect => ({
  key: keyFor(kind, number),
  kind: kind === "request" ? "review request" : kind,
  subject: `#${number}`,
  destination: "GitHub",
  mark: markOf({ ...progress, claimedAt: now }),
  isLeased: true,
  steps: [{ take, markWhileDue: released(progress) }],
});

function dueRequests(writer: PullWriter, { state, report, isRetry }: Situation, mayWrite: () => boolean): Effect[] {
  const tried = progressOf("request", state);
  const unreadable = state.progress.repositories.find(({ id }) => id === state.host.id)?.failed ?? [];
  return report.outreach.wantedReviews().flatMap(({ number, logins }) => {
    // Another run's request may have arrived though it seemed to fail, and only a fresh read can show that.
    const mayBeAsked = tried.has(number) && (isRetry || unreadable.includes(number));
    if (logins.length === 0 || mayBeAsked || !isFree(tried.get(number) ?? {}, report.now)) return [];
    return leased("request", number, {}, report.now, async () => {
      for (const login of logins) {
        if (!mayWrite()) return { mark: null };
        const result = await writer.requestReview(number, login);
        // The pull request's timeline tells later runs that it is done.
        if (result !== "declined") return result === "done" ? undefined : result;
      }
      const warning = `GitHub refused each reviewer that Podium suggested for #${number}. Only people with access to the repository can be asked.`;
      return { mark: markOf({ status: "ended" }), warning };
    });
  });
}

function dueComments(writer: PullWriter, { state, report }: Situation, mayWrite: () => boolean): Effect[] {
  const commented = progressOf("comment", state);
  const notes = new Map(report.outreach.notes(new Set(commented.keys())).map((note) => [note.number, note]));
  return [...new Set([...notes.keys(), ...commented.keys()])].flatMap((number) => {
    const [note, before = {}] = [notes.get(number), commented.get(number)];
    if (!isDue(note, before) || !isFree(before, report.now)) return [];
    return leased("comment", number, before, report.now, async (view) => {
      if (!mayWrite()) return { mark: released(before) };
      const id = await writer.saveComment(number, pullCommentMarkdown(view, note), {
        id: before.id,
        mayPost: note?.isFresh ?? false,
      });
      if (typeof id === "object") return id;
      const status = note?.stage === "merged" ? "thanked" : "posted";
      return { mark: markOf(id === "declined" ? { status: "ended" } : { status, id, named: accountsNamedBy(note) }) };
    });
  });
}

/** Each edit moves the pull request up GitHub's lists, so a comment rests from the first review to the merge. */
function isDue(note: PullNote | undefined, { status, named }: WriteProgress): boolean {
  if (status === "outdated") return true;
  if (!note || status === "thanked") return false;
  if (status === undefined) return note.stage !== "reviewed" || note.isNewcomers;
  return note.stage === "merged" || (note.stage === "waiting" && !isEqual(named, accountsNamedBy(note)));
}
