// A knockout's bracket.

import type { Field } from '../ladder/competitions/tournaments/field.js';
import { tiesOf } from '../ladder/competitions/tournaments/formats/knockout.js';
import { hasFormat } from '../ladder/competitions/tournaments/progress.js';
import { points } from '../text/figures.js';
import type { Text } from '../text/text.js';
import { type NamedPlayer, named } from './players.js';
import { roundName } from './wording/tournament.js';

export interface BracketStage {
  name: Text;
  /** A side is undefined for a bye, or while it is not known. */
  ties: [BracketSide | undefined, BracketSide | undefined][];
}

export interface BracketSide extends NamedPlayer {
  seed: number;
  /** Empty before the tie's first result. */
  score: string;
  won: boolean;
}

/** Undefined until the draw is published. */
export function bracketPage(field: Field): BracketStage[] | undefined {
  if (!hasFormat(field, 'knockout') || !field.tournament.rounds.length) return undefined;
  return tiesOf(field).map((ties, stage) => ({
    name: roundName(field, stage + 1),
    ties: ties.map((tie) => {
      const side = (half: 0 | 1): BracketSide | undefined => {
        const index = tie.players[half];
        if (index === undefined) return undefined;
        const score = tie.points[0] + tie.points[1] > 0 ? points(tie.points[half]) : '';
        return { ...named(field.ladder, field.at(index).player), seed: index + 1, score, won: tie.winner === index };
      };
      return [side(0), side(1)];
    }),
  }));
}
