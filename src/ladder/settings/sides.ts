import { SPORT } from '../../text/catalogues.js';
import { capitalised, tidyName } from '../../text/characters.js';
import { code, type Text, t, userText } from '../../text/text.js';
import type { Side } from '../games/games.js';
import type { Ladder } from '../ladder.js';
import { nameKey, withoutAccents } from '../people/names.js';
import { refuse } from '../refusal.js';
import type { Settings } from './settings.js';

/** The presets' names for the sides. They are stored as these keys, and shown in the reader's language. */
const PRESET_NAMES = new Map<string, Text>([
  ['White', t('White', {}, 'side')],
  ['Black', t('Black', {}, 'side')],
  ['Home', t('Home', {}, 'side')],
  ['Away', t('Away', {}, 'side')],
]);

/** For games from before a ladder gave up its sides. */
const COLOURS = { white: 'White', black: 'Black' };

/** What a club calls a side. A name of its own stays as it was typed. */
export function sideName({ sides }: Pick<Settings, 'sides'>, side: Side): Text {
  const stored = (sides ?? COLOURS)[side];
  return PRESET_NAMES.get(stored) ?? userText(stored);
}

/** A ladder's language, marked as a sport's unless it is chess or another game of White against Black. */
export function languageTag(settings: Settings): string {
  const { language, sides, siteGames } = settings;
  const isChessWithoutColours = !sides && siteGames.variant !== null;
  const isBoardGame = sides?.white === COLOURS.white || isChessWithoutColours || isChess({ settings });
  return isBoardGame ? language : language + SPORT;
}

export type Sides = Pick<Settings, 'sides' | 'firstMove'>;

const LONGEST_SIDE = 20;

/** The sides as clubs write them, without accents. A file's and a site's White is always a game's `white`. */
const SIDE_WORDS = {
  white:
    /^(white|weiss|wit|blancs?|blanc[ao]s?|branc[ao]s?|bianc(o|hi)|bia[lł][ey]|bil[ey]|vit|hvi[dt]|valkea|feher|beyaz|бел(ые|ыи)|білі|白|백|w)$/,
  black:
    /^(black|schwarz|zwart|noirs?|negr[ao]s?|pret[ao]s?|ner[oi]|czarn[ey]|cern[ey]|svart|sort|musta|fekete|siyah|черн(ые|ыи)|чорні|[黑黒]|흑|b)$/,
  home: /^(home|heim|thuis|domicile|local|casa|hemma|hjemme|gospodarz)$/,
  away: /^(away|guest|visitors?|gast|auswarts|uit|exterieur|visitante|fuera|fora|ospite|trasferta|borta|ude|gosc)$/,
};

const spelling = (name: string): string => withoutAccents(nameKey(name)).normalize('NFC');

function sideNamed(name: string): Side | undefined {
  const word = spelling(name);
  if (SIDE_WORDS.white.test(word) || SIDE_WORDS.home.test(word)) return 'white';
  return SIDE_WORDS.black.test(word) || SIDE_WORDS.away.test(word) ? 'black' : undefined;
}

/** Whether the edge is the home ground's, and not the first move's. */
export const hasHomeSide = ({ settings }: Pick<Ladder, 'settings'>): boolean =>
  SIDE_WORDS.home.test(spelling(settings.sides?.white ?? ''));

/** Reads `Black, White`, with the side that starts first, or `none`. White and Home are always a game's `white`. */
export function parseSides(text: string): Partial<Sides> {
  if (/^(none|no|off)$/i.test(text.trim())) return { sides: null };
  const parts = text.split(/[,/;]|\s(?:and|vs?\.?)\s/i);
  const names = (parts.length > 1 ? parts : tidyName(text).split(' ')).map(tidyName);
  const [first, second] = names.map(capitalised);
  if (!first || !second || names.length > 2 || nameKey(first) === nameKey(second)) {
    refuse(
      t('Name the two sides, with the one that starts first, like {example}. Or give {none}.', {
        example: code('Black, White'),
        none: code('none'),
      }),
    );
  }
  if (Math.max(first.length, second.length) > LONGEST_SIDE) {
    refuse(t("A side's name has {most} letters at most.", { most: LONGEST_SIDE }));
  }
  return sideNamed(first) === 'black' || sideNamed(second) === 'white'
    ? { sides: { white: second, black: first }, firstMove: 'black' }
    : { sides: { white: first, black: second }, firstMove: 'white' };
}

export const inMovingOrder = ({ firstMove }: Settings): Side[] =>
  firstMove === 'white' ? ['white', 'black'] : ['black', 'white'];

/** Only chess takes games from the sites. Other sides than its own mean that another game is played after all. */
export function isChess({ settings }: Pick<Ladder, 'settings'>): boolean {
  const { siteGames, firstMove, sides } = settings;
  if (!siteGames.variant || !sides || firstMove !== 'white') return false;
  // Every game's line asks this, so the usual name is spared the slower test.
  return sides.white === 'White' || SIDE_WORDS.white.test(spelling(sides.white));
}
