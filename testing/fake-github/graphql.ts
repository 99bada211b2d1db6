// Validates a query against GitHub's published schema, prices it by GitHub's formula, and runs it.
import { readFileSync } from "node:fs";
import {
  buildClientSchema,
  defaultFieldResolver,
  type DefinitionNode,
  type DocumentNode,
  executeSync,
  type FieldNode,
  type FragmentSpreadNode,
  type GraphQLFieldResolver,
  type IntrospectionQuery,
  Kind,
  parse,
  validate,
  visit,
} from "graphql";
import { type Asker, rootFor } from "./graph.js";
import type { Denial, Pull } from "./model.js";
import { RecentCache } from "./recent-cache.js";

// The package's own entry would parse this file twice, and build a second schema.
const PUBLISHED = new URL("../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);
const schema = buildClientSchema(JSON.parse(readFileSync(PUBLISHED, "utf8")) as IntrospectionQuery, {
  assumeValid: true,
});
const MOST_NODES = 500_000;

function pageSizeOf({ arguments: given = [], selectionSet, name }: FieldNode): number | undefined {
  const first = given.find((argument) => ["first", "last"].includes(argument.name.value))?.value;
  const size = first?.kind === Kind.INT ? Number(first.value) : undefined;
  const isList = selectionSet?.selections.some((each) => each.kind === Kind.FIELD && each.name.value === "nodes");
  if (isList && !(size && size <= 100)) throw new Error(`${name.value} needs a "first" or "last" from 1 to 100.`);
  return size;
}

function costOf(document: DocumentNode): number {
  const parents = [1];
  let requests = 0;
  let nodes = 0;
  const enter = (field: FieldNode) => {
    const count = parents.at(-1) ?? 1;
    const size = pageSizeOf(field);
    requests += size ? count : 0;
    nodes += count * (size ?? 0);
    parents.push(count * (size ?? 1));
  };
  // A fragment costs as much as its fields, each time that it is used.
  const walk = (definition: DefinitionNode) => {
    const spread = ({ name }: FragmentSpreadNode) => {
      document.definitions
        .filter((each) => each.kind === Kind.FRAGMENT_DEFINITION && each.name.value === name.value)
        .forEach(walk);
    };
    visit(definition, { Field: { enter, leave: () => void parents.pop() }, FragmentSpread: spread });
  };
  document.definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION).forEach(walk);
  if (nodes > MOST_NODES) throw new Error(`The query asks for ${nodes} nodes.`);
  return Math.max(1, Math.round(requests / 100));
}

/**
 * A query with its strings and pull request numbers replaced, since neither validity nor cost depends on them.
 * Equal values stay equal, because two fields under one name must have the same arguments.
 */
function shapeOf(query: string): string {
  const places = new Map<string, number>();
  return query.replace(/"(?:[^"\\]|\\.)*"|\bnumber: \d{1,9}\b/g, (value) => {
    if (!places.has(value)) places.set(value, places.size);
    return value.startsWith('"') ? `"${places.get(value)}"` : `number: ${places.get(value)}`;
  });
}

const documents = new RecentCache<DocumentNode>(200);
const costsOfValidShapes = new RecentCache<number>(2000);

/** Throws for a query that GitHub would not take. */
export function prepare(query: string): { document: DocumentNode; cost: number } {
  const document = documents.get(query, () => parse(query, { noLocation: true }));
  const cost = costsOfValidShapes.get(shapeOf(query), () => {
    const [mistake] = validate(schema, document);
    if (mistake) throw mistake;
    return costOf(document);
  });
  return { document, cost };
}

export function execute(
  document: DocumentNode,
  variableValues: Record<string, unknown> | undefined,
  asker: Asker,
): object {
  const watchingResolver: GraphQLFieldResolver<{ pull?: Pull }, unknown> = (source, args, context, info) => {
    asker.onField?.(info.fieldName, source.pull);
    return defaultFieldResolver(source, args, context, info);
  };
  const fieldResolver = asker.onField && watchingResolver;
  const { data, errors } = executeSync({ schema, document, variableValues, rootValue: rootFor(asker), fieldResolver });
  const reported = errors?.map((error) => {
    const { type } = (error.originalError ?? {}) as Partial<Denial>;
    if (type === undefined) throw error;
    return { type, path: error.path, message: error.message };
  });
  return { data, errors: reported };
}
