// Validates a query against GitHub's published schema, prices it by GitHub's formula, and runs it.
import { schema as published } from "@octokit/graphql-schema";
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

const schema = buildClientSchema(published.json as IntrospectionQuery);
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

const prepared = new Map<string, { document: DocumentNode; cost: number }>();

/** Throws for a query that GitHub would not take. */
export function prepare(query: string): { document: DocumentNode; cost: number } {
  const known = prepared.get(query);
  if (known) return known;
  const document = parse(query);
  const [mistake] = validate(schema, document);
  if (mistake) throw mistake;
  const result = { document, cost: costOf(document) };
  prepared.set(query, result);
  return result;
}

export function execute(
  document: DocumentNode,
  variableValues: Record<string, unknown> | undefined,
  asker: Asker,
): object {
  const fieldResolver: GraphQLFieldResolver<{ pull?: Pull }, unknown> = (source, args, context, info) => {
    asker.onField?.(info.fieldName, source.pull);
    return defaultFieldResolver(source, args, context, info);
  };
  const { data, errors } = executeSync({ schema, document, variableValues, rootValue: rootFor(asker), fieldResolver });
  const reported = errors?.map((error) => {
    const { type } = (error.originalError ?? {}) as Partial<Denial>;
    if (type === undefined) throw error;
    return { type, path: error.path, message: error.message };
  });
  return { data, errors: reported };
}
