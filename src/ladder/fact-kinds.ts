// The one table of every kind of fact and detail. A kind without its row does not compile.
import { COLLECTING_DETAIL_KINDS, COLLECTING_KINDS } from './collecting/facts.js';
import { COMPETITION_KINDS } from './competitions/facts.js';
import { TOURNAMENT_KINDS } from './competitions/tournaments/facts.js';
import type { Detail, DetailOf, Fact, FactOf } from './facts.js';
import { GAME_DETAIL_KINDS, GAME_KINDS } from './games/facts.js';
import { IMPORT_KINDS } from './imports/facts.js';
import type { DetailKind, FactKind } from './kinds.js';
import type { Limit } from './limits.js';
import { NOTE_KINDS } from './notes/facts.js';
import { PEOPLE_DETAIL_KINDS, PEOPLE_KINDS } from './people/facts.js';
import { PUBLISHING_KINDS } from './publishing/facts.js';
import { RULE_DETAIL_KINDS, RULE_KINDS } from './rules/facts.js';
import { SCORELINE_KINDS } from './scorelines/facts.js';
import { SEASON_DETAIL_KINDS, SEASON_KINDS } from './seasons/facts.js';
import { SETTING_KINDS } from './settings/facts.js';
import { SITE_RATING_DETAIL_KINDS } from './site-ratings/facts.js';

const FACT_KINDS = {
  ...SETTING_KINDS,
  ...RULE_KINDS,
  ...GAME_KINDS,
  ...IMPORT_KINDS,
  ...SEASON_KINDS,
  ...PEOPLE_KINDS,
  ...COMPETITION_KINDS,
  ...TOURNAMENT_KINDS,
  ...SCORELINE_KINDS,
  ...COLLECTING_KINDS,
  ...PUBLISHING_KINDS,
  ...NOTE_KINDS,
} satisfies { [Type in Fact['type']]: FactKind<FactOf<Type>> };

const DETAIL_KINDS: { [Type in Detail['type']]: DetailKind<DetailOf<Type>> } = {
  ...PEOPLE_DETAIL_KINDS,
  ...GAME_DETAIL_KINDS,
  ...SITE_RATING_DETAIL_KINDS,
  ...COLLECTING_DETAIL_KINDS,
  ...RULE_DETAIL_KINDS,
  ...SEASON_DETAIL_KINDS,
};

type LoggedType = { [Type in Fact['type']]: (typeof FACT_KINDS)[Type]['logged'] extends false ? never : Type };
export type LoggedFact = FactOf<LoggedType[Fact['type']]>;

export const kindOfFact = (fact: Fact): FactKind<Fact> => FACT_KINDS[fact.type] as FactKind<Fact>;

export const kindOfDetail = (detail: Detail): DetailKind<Detail> => DETAIL_KINDS[detail.type] as DetailKind<Detail>;

export function playersNamedBy(fact: Fact): number[] {
  const named = kindOfFact(fact).players?.(fact) ?? [];
  return named.filter((player) => player !== undefined);
}

/** When it says that things happened. */
export function timesIn(fact: Fact): number[] {
  const times: number[] = [];
  kindOfFact(fact).mapTimes?.(fact, (time) => {
    times.push(time);
    return time;
  });
  return times;
}

export function isLogged(fact: Fact): fact is LoggedFact {
  const { logged } = kindOfFact(fact);
  return typeof logged === 'boolean' ? logged : logged(fact);
}

export const limitOf = (fact: Fact): Limit => kindOfFact(fact).limit;

export const sizeOf = (fact: Fact): number => Math.max(1, kindOfFact(fact).size?.(fact) ?? 1);

export const isFactInBounds = (fact: Fact): boolean => kindOfFact(fact).bounds?.safeParse(fact).success ?? true;

export const isDetailInBounds = (detail: Detail): boolean => kindOfDetail(detail).bounds.safeParse(detail).success;
