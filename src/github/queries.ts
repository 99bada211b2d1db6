// Fields that are asked for in the same tick go out as one query, which is how a run starts with a single request.
import { PodiumError } from "../errors.js";
import { type Answer, type Client, describeErrors, glitchFrom, type GraphqlError } from "./client.js";
import type { Patience } from "./retry-budget.js";

/** Any text as a GraphQL string, whose syntax is JSON's. */
export const literal = (text: string | null): string => JSON.stringify(text);

export function repositoryField(fullName: string, selection: string): string {
  const [owner = "", name = ""] = fullName.split("/");
  return `repository(owner: ${literal(owner)}, name: ${literal(name)}) { ${selection} }`;
}

export const isNotFound = ({ type }: GraphqlError): boolean => type === "NOT_FOUND";
export const isForbidden = ({ type }: GraphqlError): boolean => type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES";

/** The errors at or below `path`. */
export const errorsAt = (errors: readonly GraphqlError[], ...path: (string | number)[]): GraphqlError[] =>
  errors.filter((error) => path.every((step, index) => error.path?.[index] === step));

export const PERMISSIONS = 'Give the job "contents: write" and "pull-requests: read" under "permissions".';

interface Waiting {
  readonly field: string;
  readonly resolve: (answer: Answer<unknown>) => void;
  readonly reject: (error: unknown) => void;
}

export class Queries {
  readonly patience: Patience;
  #waiting: Waiting[] = [];

  constructor(readonly client: Client) {
    this.patience = client.access.patience;
  }

  /** One attempt at one top-level field. The errors' paths start inside that field. */
  ask<Data>(field: string): Promise<Answer<Data>> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length === 0) setImmediate(() => void this.#flush());
      this.#waiting.push({ field, resolve: resolve as Waiting["resolve"], reject });
    });
  }

  /** For an answer about the repository that Podium runs in, where no error may pass for an absence. */
  whole<Data>(
    name: string,
    { data, errors }: Answer<Data>,
    isHarmless: (error: GraphqlError) => boolean = () => false,
  ): Data {
    const faults = errors.filter((error) => !isHarmless(error));
    if (data !== null && faults.length === 0) return data;
    const refusals = faults.filter((error) => isForbidden(error) || (isNotFound(error) && error.path?.length === 0));
    if (refusals.length === 0) throw glitchFrom(faults);
    const { tokenName } = this.client.access;
    const fix =
      tokenName === "token"
        ? PERMISSIONS
        : "Check the name, and that the token may read its contents and pull requests.";
    throw new PodiumError(`Cannot read ${name} with ${tokenName} (${describeErrors(refusals)}). ${fix}`);
  }

  /** Throws if not even the lightest query is answered. That is an outage, and asking for less will not help. */
  probe(): Promise<void> {
    return this.patience.persist(async () => {
      const { errors } = await this.ask("__typename");
      if (errors.length > 0) throw glitchFrom(errors);
    });
  }

  async #flush(): Promise<void> {
    const waiting = this.#waiting;
    this.#waiting = [];
    try {
      const query = `query {\n${waiting.map(({ field }, index) => `q${index}: ${field}`).join("\n")}\n}`;
      const { data, errors, at } = await this.client.graphql<Record<string, unknown>>(query);
      const general = errors.filter(({ path }) => !path?.length).map((error) => ({ ...error, path: undefined }));
      if (data === null && errors.length === 0) throw glitchFrom(errors);
      waiting.forEach(({ resolve }, index) => {
        const own = errorsAt(errors, `q${index}`).map((error) => ({ ...error, path: error.path?.slice(1) }));
        // Without data, a field that has no error of its own is still unanswered.
        const unanswered = data === null && own.length + general.length === 0 ? [{ message: errors[0]?.message }] : [];
        resolve({ data: data?.[`q${index}`] ?? null, errors: [...own, ...general, ...unanswered], at });
      });
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
}
