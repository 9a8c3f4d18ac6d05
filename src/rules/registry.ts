// Where subsystems and modules add their actions and resolvers to the rules.

import * as v from "valibot";
import type { Action, OutcomeResolver, ResolverRef } from "./actions/action";

const actions = new Map<string, Action>();
const resolvers = new Map<string, { schema: v.GenericSchema; resolver: OutcomeResolver }>();

/** Adds an entry to a registry. Cards store its id, so a second one with that id would change what they mean. */
export function addOnce<Entry>(registry: Map<string, Entry>, id: string, entry: Entry): void {
  if (registry.has(id)) throw new Error(`"${id}" is already registered.`);
  registry.set(id, entry);
}

/** Registers actions that need no item. An item's actions come from its data model. */
export function registerActions(...added: Action[]): void {
  for (const action of added) addOnce(actions, action.id, action);
}

export function registeredActions(): Action[] {
  return [...actions.values()];
}

/** The schema for a resolver that needs no facts. */
export const NO_FACTS = v.unknown();

/**
 * Registers what follows from the outcome of one kind of action. A card stores that kind and the facts, which must fit
 * `schema`. Returns the function with which a plan names this resolver and hands it those facts.
 */
export function registerResolver<Facts>(
  name: string,
  schema: v.GenericSchema<Facts>,
  resolver: OutcomeResolver<Facts>,
): (...facts: undefined extends Facts ? [Facts?] : [Facts]) => ResolverRef {
  const kind = resolver.version ? `${name}@${resolver.version}` : name;
  // `resolverFor` hands the resolver out only for facts that fit the schema.
  addOnce(resolvers, kind, { schema, resolver: resolver as OutcomeResolver });
  return (...[facts]) => ({ kind, facts });
}

/** Undefined if the kind is unknown, as when its module is switched off, or if the facts do not fit it. */
export function resolverFor({ kind, facts }: ResolverRef): OutcomeResolver | undefined {
  const { schema = v.never(), resolver } = resolvers.get(kind) ?? {};
  return v.is(schema, facts) ? resolver : undefined;
}

/** The resolver of an action from which nothing follows but its costs. */
export const plainResolver = registerResolver("plain", NO_FACTS, {});
