import { pairKey } from '../../../../engine/game.js';
import { bracketOf, type Knockout, knockoutPlaces, type Tie, tieSeats } from '../../../../engine/pairing/knockout.js';
import { everyone, type Seats } from '../../../../engine/pairing/results.js';
import { t } from '../../../../text/text.js';
import { refuse } from '../../../refusal.js';
import type { Encounter, Entrant, Field } from '../field.js';
import type { Format } from '../format.js';
import type { RulesOf } from '../rules.js';
import type { Round } from '../tournament.js';

type Rules = RulesOf<'knockout'>;

/** A decider counts only while the games before it are level, which a correction can change. */
function encountersIn(field: Field, round: Round): Encounter[] {
  const ties = new Map<string, { lead: number; open: number }>();
  const counted: Encounter[] = [];
  for (const board of round.boards) {
    const encounter = field.encounter(board);
    const tie = ties.get(pairKey(encounter)) ?? { lead: 0, open: 0 };
    ties.set(pairKey(encounter), tie);
    const isLevel = tie.lead === 0 && tie.open === 0;
    if (!isLevel && field.tournament.deciders.has(board.number)) continue;
    counted.push(encounter);
    const { white, black, result } = encounter;
    // The lead is the lower seed's, whoever has White.
    if (result) tie.lead += Math.sign(white - black) * (result.white - result.black);
    else tie.open++;
  }
  return counted;
}

function stateOf(field: Field<Rules>): Knockout {
  const { entrants, rules } = field;
  const rounds = field.rounds.map((round) => ({
    boards: encountersIn(field, round),
    byes: field.indexes(round.byes).map((player) => ({ player, kind: 'allocated' as const })),
  }));
  const withdrawn = entrants.filter(({ isIn }) => !isIn).map(({ index }) => index);
  return { players: entrants.length, rounds, games: rules.games, withdrawn };
}

export const tiesOf = (field: Field<Rules>): Tie[][] => bracketOf(stateOf(field));

const undecided = (field: Field<Rules>): Tie[] =>
  tiesOf(field)[field.tournament.rounds.length - 1]?.filter(({ winner }) => winner === undefined) ?? [];

/** A board for each tie of the latest round whose games are all in, and level. */
export const decidersDue = (field: Field<Rules>): Seats[] => undecided(field).flatMap(({ due }) => due);

export const knockout: Format<Rules> = {
  async pair(field) {
    const count = undecided(field).length;
    if (count) {
      refuse(t('{count, plural, one {# tie is} other {# ties are}} not decided yet.', { count }));
    }
    const stage = field.tournament.rounds.length;
    const ties = tiesOf(field)[stage] ?? [];
    // A walkover gets its boards too, so that the round says for good who reached it.
    const boards = ties.flatMap(({ players: [one, other] }) =>
      one === undefined || other === undefined
        ? []
        : everyone(field.rules.games).map((game) => tieSeats(one, other, stage, game)),
    );
    return [{ boards, byes: ties.flatMap(({ isBye, winner }) => (isBye && winner !== undefined ? [winner] : [])) }];
  },
  *table(field) {
    const places = knockoutPlaces(tiesOf(field), field.entrants.length);
    yield;
    const lines = field.entrants.map((entrant) => {
      const place = places[entrant.index] ?? 1;
      return { entrant, place, figures: [], isBeaten: place > 1 };
    });
    return { columns: [], groups: [lines.sort((one, other) => one.place - other.place)] };
  },
  length: ({ entrants }) => Math.ceil(Math.log2(Math.max(2, entrants.length))),
  due(field): Entrant[] {
    const stages = tiesOf(field).slice(0, field.tournament.rounds.length);
    const places = knockoutPlaces(stages, field.entrants.length);
    return field.entrants.filter(({ index }) => places[index] === 1);
  },
  awaited(field) {
    const round = field.tournament.rounds.at(-1);
    const playing = new Set(undecided(field).flatMap(({ players }) => players));
    const encounters = round ? encountersIn(field, round) : [];
    return encounters
      .filter(({ board, white }) => playing.has(white) && field.isAwaited(board))
      .map(({ board }) => board);
  },
  *remainder(field) {
    const state = stateOf(field);
    yield;
    return { ...state, format: 'knockout' };
  },
};
