import { forEachInTurns } from "@kumiki/core/internal";
import { getNamedType, type GraphQLNamedType, isAbstractType, isEnumType, isLeafType } from "graphql";
import { readQuery } from "../word-search/query.js";
import { WordIndex } from "../word-search/word-index.js";
import { fieldLine } from "./describe.js";
import { type Api, usableFields } from "./rules.js";
import { type Field, holdsRows, rootsOf } from "./types.js";

const RESULTS = 12;
const MAX_LINE = 400;
const MAX_STEPS = 8;

/** How to get to a type. */
interface Route {
  /** The fields and fragments that lead there. It is empty for the Query and Mutation types. */
  steps: string[];
  /** A field costs 2, and a step that a person would hardly take costs more. */
  cost: number;
}

interface Entry {
  type: GraphQLNamedType;
  field: Field;
  route: Route;
}

function costOf(field: Field, owner: GraphQLNamedType, { schema }: Api): number {
  // What can be read is never reached through a mutation, or through `_entities`, which is for gateways.
  if (owner === schema.getMutationType() || field.name.startsWith("_")) return 30;
  if (field.deprecationReason) return 8;
  return holdsRows(field) && owner !== schema.getQueryType() ? 1 : 2;
}

/** Each type that a request can reach, by its cheapest route. `node(id:)` reaches most, and is seldom the way. */
function* routesIn(api: Api): Generator<[GraphQLNamedType, Route]> {
  const { schema, rules } = api;
  const roots = rootsOf(schema);
  const cheapest = new Map<GraphQLNamedType, number>(roots.map((root) => [root, 0]));
  const byCost: [GraphQLNamedType, string[]][][] = [[...new Set(roots)].map((root) => [root, []])];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const [type, steps] of byCost[cost] ?? []) {
      if (cheapest.get(type) !== cost || rules.denied.has(type)) continue;
      yield [type, { steps, cost }];
      const offer = (next: GraphQLNamedType, step: string, more: number) => {
        if (isLeafType(next) || cost + more >= (cheapest.get(next) ?? Number.POSITIVE_INFINITY)) return;
        cheapest.set(next, cost + more);
        (byCost[cost + more] ??= []).push([next, [...steps.slice(0, MAX_STEPS), step]]);
      };
      for (const field of usableFields(type, api))
        offer(getNamedType(field.type), field.name, costOf(field, type, api));
      const members = isAbstractType(type) ? schema.getPossibleTypes(type) : [];
      for (const member of members)
        offer(member, `... on ${member.name}`, Math.ceil(Math.log2(members.length + 1)));
    }
  }
}

/** A field near the start of a query is more often what is wanted than one deep inside, or one that is deprecated. */
const weightOf = ({ route, field }: Entry) =>
  (field.deprecationReason ? 0.5 : 1) / (1 + Math.min(route.cost, 12) / 16);

function lineOf({ type, field, route: { steps } }: Entry, api: Api): string {
  const line = `${type.name}.${fieldLine(field, api)}`;
  const shown = line.length > MAX_LINE ? line.replace(/\(.*?\):/, "(…):") : line;
  const route = steps.map((step, index) => (index < MAX_STEPS ? step : "…")).join(" > ");
  return route ? `${shown} (reached by ${route})` : shown;
}

/** The words that people use for a state, such as 受注, are often only in the values of its enum. */
function enumWordsOf({ field }: Entry, { rules }: Api): string {
  const type = getNamedType(field.type);
  const values = isEnumType(type) ? type.getValues().filter((value) => !rules.denied.has(value)) : [];
  return values
    .map(({ name, description }) => `${name} ${description ?? ""}`)
    .join(" ")
    .slice(0, 300);
}

export type Search = (words: string, offset: number) => object;

export async function createSearch(api: Api): Promise<Search> {
  const entries: Entry[] = [];
  await forEachInTurns(routesIn(api), ([type, route]) => {
    for (const field of usableFields(type, api)) entries.push({ type, field, route });
  });
  const index = new WordIndex(entries.length);
  const add = (weight: number, textOf: (entry: Entry) => string | null | undefined) =>
    index.addField(weight, (item) => (entries[item] && textOf(entries[item])) ?? "");
  await add(3, ({ field }) => field.name);
  await add(1, ({ field }) => `${field.description?.slice(0, 300) ?? ""} ${getNamedType(field.type).name}`);
  await add(0.5, (entry) => enumWordsOf(entry, api));
  await add(1, ({ type, route }) =>
    route.steps.length > 0 ? `${type.name} ${type.description?.slice(0, 100) ?? ""}` : "-",
  );

  function scoresOf(words: string): Map<number, number> {
    const scores = new Map<number, number>();
    const onTopic = new Set<number>();
    for (const { forms, word, isGeneral } of readQuery(words)) {
      const best = index.matchesOfAny(forms);
      const rarity = index.rarityOf(best);
      for (const [item, strength] of best) {
        scores.set(item, (scores.get(item) ?? 0) + strength * rarity);
        if (word !== undefined && !isGeneral) onTopic.add(item);
      }
    }
    return new Map([...scores].filter(([item]) => onTopic.has(item)));
  }

  return (words, offset) => {
    const ranked = [...scoresOf(words)]
      .flatMap(([item, score]) =>
        entries[item] ? { entry: entries[item], score: score * weightOf(entries[item]) } : [],
      )
      .sort((a, b) => b.score - a.score);
    if (ranked.length === 0)
      return {
        fields: [],
        note: "No field matches. Schemas are usually in English: try other words, or call without arguments.",
      };
    return {
      fields: ranked.slice(offset, offset + RESULTS).map(({ entry }) => lineOf(entry, api)),
      total: ranked.length,
      ...(offset + RESULTS < ranked.length && { nextOffset: offset + RESULTS }),
    };
  };
}
