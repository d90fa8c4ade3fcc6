// A PGN may hold several variants and speeds, and a ladder takes only some.

import { parseSpeeds, SPEEDS, speedName, VARIANTS, variantNamed } from '../../ladder/games/site-games.js';
import { type Text, t, userText } from '../../text/text.js';
import type { GamesBuilder, WrittenGame } from '../games-builder.js';
import { withCommas } from '../wording.js';
import type { ChessKind } from './tags.js';

export type Candidate = WrittenGame & ChessKind;

const ANY = 'any';
const NAMES = new Map<string, Text>(Object.entries(VARIANTS));
const variantName = (variant: string): Text => NAMES.get(variant) ?? userText(variant, 30);

function ofVariant(all: readonly Candidate[], games: GamesBuilder): readonly Candidate[] {
  const { variant: option, siteGames } = games.options;
  const variantOf = (game: Candidate): string => game.variant ?? siteGames?.variant ?? 'standard';
  const counts = new Map<string, number>();
  for (const game of all) counts.set(variantOf(game), (counts.get(variantOf(game)) ?? 0) + 1);
  const commonestFirst = [...counts].sort(
    ([a, one], [b, other]) => other - one || Number(b === 'standard') - Number(a === 'standard'),
  );
  const wanted = option ? variantNamed(option) : (siteGames?.variant ?? commonestFirst[0]?.[0] ?? ANY);
  const choices = commonestFirst
    .filter(([variant]) => variant !== wanted)
    .map(([variant, count]) => ({
      label: t('Only {variant}: {count, plural, one {# game} other {# games}}', {
        variant: variantName(variant),
        count,
      }),
      value: variant,
    }));
  if (wanted === ANY || choices.length === 0) return all;
  games.offer({
    option: 'variant',
    text: t('Only games of "{variant}" are taken, and the file has other variants.', { variant: variantName(wanted) }),
    choices: [
      { label: t('All variants: {count, plural, one {# game} other {# games}}', { count: all.length }), value: ANY },
      ...choices,
    ],
  });
  return all.filter((game) => variantOf(game) === wanted);
}

function atSpeed(all: readonly Candidate[], games: GamesBuilder): readonly Candidate[] {
  const { speeds: option, siteGames } = games.options;
  const wanted = option ? parseSpeeds(option) : (siteGames?.speeds ?? []);
  if (wanted.length === 0) return all;
  const taking = (speeds: string[]): Candidate[] =>
    all.filter((game) => game.speeds?.some((speed) => speeds.includes(speed)) ?? true);
  const taken = taking(wanted);
  if (taken.length === all.length) return all;
  const wider = SPEEDS.map((speed) => ({ speed, count: taking([...wanted, speed]).length }))
    .filter(({ count }) => count > taken.length && count < all.length)
    .map(({ speed, count }) => ({
      label: t('Also {speed}: {count, plural, one {# game} other {# games}}', { speed: speedName(speed), count }),
      value: [...wanted, speed].join(),
    }));
  games.offer({
    option: 'speeds',
    text: t('Only {speeds} games are taken, and the file has other speeds.', {
      speeds: withCommas(wanted.map(speedName)),
    }),
    choices: [
      { label: t('All speeds: {count, plural, one {# game} other {# games}}', { count: all.length }), value: ANY },
      ...wider,
    ],
  });
  return taken;
}

/** Adds the games of the variant and the speeds that are wanted, and counts the others. */
export function addSelection(all: readonly Candidate[], games: GamesBuilder): void {
  const rightVariant = ofVariant(all, games);
  const rightSpeed = atSpeed(rightVariant, games);
  games.skip('variant', all.length - rightVariant.length);
  games.skip('speed', rightVariant.length - rightSpeed.length);
  for (const game of rightSpeed) games.add(game);
}
