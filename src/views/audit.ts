// The lopsided pairings and colours that /game audit lists.
import { SIDES } from '../engine/game.js';
import type { Side } from '../ladder/games/games.js';
import type { Ladder } from '../ladder/ladder.js';
import { nameOf } from '../ladder/naming.js';
import {
  type Audit,
  type ColourRecord,
  FEWEST_AUDITED_GAMES,
  FORMER_PLAYERS,
  type Rivalry,
} from '../ladder/people/audit.js';
import { sideName } from '../ladder/settings/sides.js';
import { decimal, percent, points } from '../text/figures.js';
import { bold, inline, lines, paragraph, sentences, small, type Text, t, table, userText } from '../text/text.js';

/** The names of players and of sides. */
type Names = Pick<Ladder, 'roster' | 'settings'>;

const SHORT_SIDE = 7;

export function showLopsidedPairs(ladder: Names, pairs: Rivalry[], audit: Audit): Text {
  if (!pairs.length) {
    return paragraph(t('<b>No lopsided pairings</b> of {count} games or more.', { count: FEWEST_AUDITED_GAMES }));
  }
  return paragraph(bold(t('Lopsided pairings')), ...pairs.map((pair) => showPair(ladder, pair, audit)));
}

function showPair(ladder: Names, pair: Rivalry, { totals }: Audit): Text {
  const { player, opponent, games, score, expected, whites, blacks } = pair;
  const name = (each: number): Text => (each === FORMER_PLAYERS ? t('Former players') : nameOf(ladder, each));
  const share = (each: number): Text => percent(games / (totals.get(each)?.games ?? games));
  const formerPlayers = player === FORMER_PLAYERS ? 'first' : 'second';
  const hasFormerPlayers = player === FORMER_PLAYERS || opponent === FORMER_PLAYERS;
  const notes = sentences(
    t('Ratings expected {score}.', { score: inline`${decimal(expected, 1)}–${decimal(games - expected, 1)}` }),
    t(
      "{formerPlayers, select, first {These are {share} of former players' games, and {otherShare} of {other}'s.} second {These are {share} of {name}'s games, and {otherShare} of former players''.} other {These are {share} of {name}'s games, and {otherShare} of {other}'s.}}",
      {
        formerPlayers: hasFormerPlayers ? formerPlayers : 'neither',
        share: share(player),
        name: name(player),
        otherShare: share(opponent),
        other: name(opponent),
      },
    ),
    whites + blacks > 0 &&
      t('{name} had {side} in {whites, number}.', {
        name: name(player),
        side: sideName(ladder.settings, 'white'),
        whites,
      }),
  );
  return lines(inline`${name(player)} ${points(score)}–${points(games - score)} ${name(opponent)}`, small(notes));
}

export function showLopsidedColours(ladder: Names, players: ColourRecord[]): Text {
  if (!players.length) return paragraph(bold(t('No lopsided colours.')));
  const header = [t('Name', {}, 'column'), ...SIDES.map((side) => sideColumn(ladder, side))];
  const rows = players.map(({ player, whites, blacks }) => [nameOf(ladder, player), String(whites), String(blacks)]);
  return paragraph(bold(t('Lopsided colours')), table([header, ...rows]));
}

function sideColumn({ settings }: Names, side: Side): Text {
  const name = settings.sides?.[side] ?? '';
  return name.length > SHORT_SIDE ? userText(name, SHORT_SIDE) : sideName(settings, side);
}
