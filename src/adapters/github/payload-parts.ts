// What the schemas of all webhook payloads share.
import * as v from "valibot";
import { PodiumError } from "../../support/errors.js";
import type { RepositoryInfo } from "../../sync/source.js";

const id = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/),
  v.check((text) => Date.parse(text) >= 0),
);
const someone = v.object({ id, login: v.string(), type: v.optional(v.string(), "User") });
const account = v.nullish(someone, null);
const label = v.object({ name: v.string() });

const text = v.optional(v.nullable(v.string()));
const repository = v.object({ id, full_name: v.string(), private: v.optional(v.boolean(), false) });

/** What a pull request has in common with the issue that GitHub keeps for it. */
export const SHARED = {
  number: id,
  user: account,
  title: v.nullish(v.string(), null),
  draft: v.nullish(v.boolean(), false),
  created_at: time,
  closed_at: v.nullish(time, null),
  labels: v.nullish(v.array(label), []),
  assignees: v.nullish(v.array(account), []),
};

export const FIELDS = { id, time, someone, account, label, text, repository };

export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown, source: string): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const place = v.getDotPath(result.issues[0]) ?? "pull_request";
  throw new PodiumError(
    `${source} lacks a valid ${place}. A whole pull_request, pull_request_review, issues or issue_comment payload is needed.`,
  );
}

export const repositoryIn = (payload: { repository: v.InferOutput<typeof repository> }): RepositoryInfo => {
  const { id, full_name: name, private: isPrivate } = payload.repository;
  return { id, name, isPrivate };
};
