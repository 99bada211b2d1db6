// Format 3's rows. A pull request's row ends with an object for the fields that are rarely set.
import * as v from "valibot";
import { DETAILS } from "../../ledger/details.js";
import {
  type Commit,
  EVENT_KINDS,
  type OutsidePoints,
  type PullRecord,
  SUGGESTION_REASONS,
  type TimelineEvent,
} from "../../ledger/records.js";
import { isDay } from "../../support/calendar.js";
import { PERSON_READER, personToRow } from "../rows.js";
import type { RowReaders, RowWriters } from "../shards.js";
import { amount, id, integer, time } from "../stored-file.js";
import {
  commentFromRow,
  CommentRowSchema,
  commentToRow,
  POST_COLUMNS,
  reviewFromRow,
  ReviewRowSchema,
  reviewToRow,
} from "./posts.js";

export const EventRowSchema = v.strictTuple([
  v.picklist(EVENT_KINDS),
  time,
  v.nullable(integer),
  v.nullable(v.string()),
]);

export const RareSchema = v.strictObject({
  webhook: v.optional(v.literal(true)),
  draft: v.optional(v.literal(true)),
  title: v.optional(v.string()),
  bot: v.optional(v.string()),
  assignees: v.optional(v.array(integer)),
  coAuthors: v.optional(v.array(id)),
  doubtedCoAuthor: v.optional(id),
  lacks: v.optional(v.array(v.picklist(DETAILS))),
  gone: v.optional(v.literal(true)),
  readTo: v.optional(v.union([time, v.picklist(["webhooks", "unread"])])),
  commentsReadTo: v.optional(time),
  commits: v.optional(v.array(v.strictTuple([id, v.nullable(integer), v.optional(time)]))),
  suggested: v.optional(v.strictTuple([id, v.picklist(SUGGESTION_REASONS), time])),
  sizeAt: v.optional(time),
  needsApproval: v.optional(v.boolean()),
  needsApprovalAt: v.optional(time),
});

const PullRowSchema = v.strictTuple([
  id,
  v.nullable(id),
  time,
  time,
  v.nullable(time),
  v.nullable(time),
  v.nullable(integer),
  v.string(),
  v.array(v.string()),
  v.nullable(v.strictTuple([id, id])),
  v.array(ReviewRowSchema),
  v.array(CommentRowSchema),
  v.array(EventRowSchema),
  RareSchema,
]);

const PointsRowSchema = v.strictTuple([
  v.string(),
  v.string(),
  v.nullable(id),
  v.string(),
  amount,
  v.pipe(v.string(), v.check(isDay)),
  v.string(),
  integer,
  v.optional(integer, 0),
  v.optional(v.array(id), []),
  v.optional(v.array(id), []),
]);

type PullRow = v.InferOutput<typeof PullRowSchema>;
type PointsRow = v.InferOutput<typeof PointsRowSchema>;

/** What each place in a row holds. */
export const COLUMNS = {
  pull: [
    "number",
    "author",
    "createdAt",
    "updatedAt",
    "closedAt",
    "mergedAt",
    "mergedBy",
    "base",
    "labels",
    "size",
    "reviews",
    "comments",
    "events",
    "more",
  ],
  ...POST_COLUMNS,
  event: ["kind", "at", "person", "label"],
  person: ["id", "login", "seenAt"],
  published: ["name", "account", "checksums"],
  points: ["key", "player", "account", "type", "points", "date", "reason", "revision", "place", "sheets", "lastIn"],
};

const pullToRow = (pull: PullRecord): unknown[] => [
  pull.number,
  pull.author,
  pull.createdAt,
  pull.updatedAt,
  pull.closedAt,
  pull.mergedAt,
  pull.mergedBy,
  pull.base,
  pull.labels,
  pull.size?.value ?? null,
  pull.reviews.map(reviewToRow),
  pull.comments.list.map(commentToRow),
  pull.timeline.events.map(({ kind, at, person, label }) => [kind, at, person, label]),
  rareFieldsOf(pull),
];

/** A field with its usual value is set to undefined, which JSON leaves out. */
const rareFieldsOf = (pull: PullRecord): Record<keyof v.InferOutput<typeof RareSchema>, unknown> => ({
  webhook: pull.source === "webhook" || undefined,
  draft: pull.isDraft || undefined,
  title: pull.title ?? undefined,
  bot: pull.bot ?? undefined,
  assignees: unlessEmpty(pull.assignees),
  coAuthors: unlessEmpty(pull.coAuthors),
  doubtedCoAuthor: pull.doubtedCoAuthor ?? undefined,
  lacks: unlessEmpty(pull.lacks),
  gone: pull.isGone || undefined,
  readTo: unless(pull.updatedAt, pull.timeline.readTo),
  commentsReadTo: unless(pull.updatedAt, pull.comments.readTo),
  commits: unlessEmpty(pull.commits.map(commitToRow)),
  suggested: pull.suggestion ? [pull.suggestion.person, pull.suggestion.reason, pull.suggestion.round] : undefined,
  sizeAt: unless(pull.updatedAt, pull.size?.at),
  needsApproval: pull.needsApproval?.value,
  needsApprovalAt: unless(pull.updatedAt, pull.needsApproval?.at),
});

const commitToRow = ({ date, author, at }: Commit): unknown[] => (at === date ? [date, author] : [date, author, at]);

const unless = <Value>(usual: unknown, value: Value) => (value === usual ? undefined : value);

const unlessEmpty = <Item>(items: readonly Item[]) => (items.length > 0 ? [...items] : undefined);

export function pullFromRow(row: PullRow, repository: number): PullRecord {
  const [
    number,
    author,
    createdAt,
    updatedAt,
    closedAt,
    mergedAt,
    mergedBy,
    base,
    labels,
    size,
    reviews,
    comments,
    events,
    more,
  ] = row;
  return {
    repository,
    number,
    author,
    bot: more.bot ?? null,
    assignees: more.assignees ?? [],
    title: more.title ?? null,
    isDraft: more.draft ?? false,
    createdAt,
    updatedAt,
    closedAt,
    mergedAt,
    mergedBy,
    coAuthors: more.coAuthors ?? [],
    doubtedCoAuthor: more.doubtedCoAuthor ?? null,
    base,
    labels,
    size: size && { value: size, at: more.sizeAt ?? updatedAt },
    needsApproval:
      more.needsApproval === undefined ? null : { value: more.needsApproval, at: more.needsApprovalAt ?? updatedAt },
    commits: more.commits?.map(([date, author, at = date]) => ({ date, at, author })) ?? [],
    reviews: reviews.map(reviewFromRow),
    comments: { readTo: more.commentsReadTo ?? updatedAt, list: comments.map(commentFromRow) },
    timeline: {
      readTo: more.readTo ?? updatedAt,
      events: events.map(([kind, at, person, label]): TimelineEvent => ({ kind, at, person, label })),
    },
    suggestion: more.suggested
      ? { person: more.suggested[0], reason: more.suggested[1], round: more.suggested[2] }
      : null,
    lacks: more.lacks ?? [],
    isGone: more.gone ?? false,
    source: more.webhook ? "webhook" : "stored",
  };
}

const pointsToRow = (row: OutsidePoints): PointsRow => [
  row.key,
  row.player,
  row.account,
  row.type,
  row.points,
  row.date,
  row.reason,
  row.revision,
  row.place,
  [...row.sheets],
  [...row.lastIn],
];

function pointsFromRow(row: PointsRow): OutsidePoints {
  const [key, player, account, type, points, date, reason, revision, place, sheets, lastIn] = row;
  return { key, player, account, type, points, date, reason, revision, place, sheets, lastIn };
}

export const ROW_READERS: RowReaders = {
  pulls: { schema: PullRowSchema, fromRow: pullFromRow },
  people: PERSON_READER,
  points: { schema: PointsRowSchema, fromRow: pointsFromRow },
};

export const ROW_WRITERS: RowWriters = { pulls: pullToRow, people: personToRow, points: pointsToRow };
