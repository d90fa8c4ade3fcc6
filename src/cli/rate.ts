import { performances } from '../engine/analysis/performance.js';
import { relativeRatings } from '../engine/analysis/relative.js';
import { BEGINNING } from '../engine/game.js';
import { History } from '../engine/rating/history.js';
import { PRESET_NAMES, PRESETS } from '../engine/rating/presets.js';
import type { Rule } from '../engine/rating/rule.js';
import type { Work } from '../engine/work.js';
import type { GamesFile } from '../formats/file.js';
import { refuse } from '../ladder/refusal.js';
import { shownRating } from '../ladder/standings.js';
import { HOST, Pacer } from '../paced.js';
import { showRating } from '../pages/wording/rating.js';
import { ruleName } from '../pages/wording/rule-name.js';
import { inEnglish } from '../text/render.js';
import { allOf, inline, lines, type Text, userText } from '../text/text.js';
import { gamesAndPlayers } from '../views/performance.js';
import { terminalTable } from './columns.js';
import { type FileFlags, gamesFrom, withProgress } from './games-file.js';

interface RatedPlayer {
  name: string;
  rating: number;
  provisional: boolean;
  /** Under Glicko, as of the file's last game. */
  deviation: number | undefined;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  performance: number;
  relative: number;
  /** From 1. Relative ratings compare only within a group. */
  group: number;
}

const END_OF_TIME = -BEGINNING;

function* ratePlayers({ games, names }: GamesFile, rule: Rule): Work<RatedPlayer[]> {
  const history = yield* History.build(rule, [...games], []);
  const lprs = new Map((yield* performances(history, BEGINNING, END_OF_TIME)).map(({ player, lpr }) => [player, lpr]));
  // An open period must end, but a deviation must not grow for ever.
  const ratings = history.at(rule.period === 'game' ? (games.at(-1)?.at ?? BEGINNING) : END_OF_TIME);
  const players = (yield* relativeRatings(games, rule)).players.map(({ player, rating: relative, group }) => {
    const { rating, games, wins, draws, losses } = ratings.player(player);
    const name = names[player] ?? '';
    const provisional = ratings.isProvisional(player);
    const performance = lprs.get(player) ?? rating;
    const deviation = ratings.deviation(player);
    return {
      name,
      rating,
      provisional,
      deviation,
      games,
      wins,
      draws,
      losses,
      performance,
      relative,
      group: group + 1,
    };
  });
  return players.sort((one, other) => other.rating - one.rating);
}

function report(games: number, players: RatedPlayer[], rule: Rule): Text {
  const isSplit = players.some(({ group }) => group > 1);
  const hasDeviations = rule.system === 'glicko';
  const shown = players.map(({ rating }) => shownRating(rule, rating));
  // Reversed, so that equal ratings share the best of their ranks.
  const ranks = new Map(shown.map((rating, index) => [rating, index + 1] as const).reverse());
  const rows = [
    [
      '#',
      'Name',
      'Rating ',
      ...(hasDeviations ? ['RD'] : []),
      'Games',
      'Wins',
      'Draws',
      'Losses',
      'LPR',
      'Relative',
      ...(isSplit ? ['Group'] : []),
    ],
    ...players.map((player) => [
      String(ranks.get(shownRating(rule, player.rating))),
      userText(player.name, 32),
      inline`${showRating(rule, player.rating)}${player.provisional ? '?' : ' '}`,
      ...(player.deviation === undefined ? [] : [player.deviation.toFixed(0)]),
      ...[player.games, player.wins, player.draws, player.losses].map(String),
      ...[player.performance, player.relative].map((rating) => showRating(rule, rating)),
      ...(isSplit ? [String(player.group)] : []),
    ]),
  ];
  return lines(
    inline`${gamesAndPlayers(games, players.length)}, rule ${ruleName(rule)}\n`,
    `${terminalTable(rows, 1)}\n`,
    players.some(({ provisional }) => provisional) && '? is provisional.',
    hasDeviations && "RD is how far off a rating may be, as of the file's last game.",
    rule.period !== 'game' && `The last ${rule.period} is rated as if it had ended.`,
    'LPR is the performance over all games. Relative ratings fit all games at once, whatever their order.',
    isSplit && 'The groups never met, so relative ratings compare only within one.',
  );
}

export async function rate(path: string, flags: FileFlags & { rules?: string; json?: boolean }): Promise<void> {
  const wanted = flags.rules?.toLowerCase() ?? 'club';
  const name =
    PRESET_NAMES.find((each) => each === wanted) ??
    refuse(`There is no rule called "${flags.rules}". The rules are ${inEnglish(allOf(PRESET_NAMES))}.`);
  const file = await gamesFrom(path, flags);
  const rule = { ...PRESETS[name], timeZone: flags.timezone ?? 'UTC' };
  const players = await withProgress('Rating', (onProgress) =>
    new Pacer(HOST).run(ratePlayers(file, rule), onProgress),
  );
  const games = file.games.length;
  console.log(flags.json ? JSON.stringify({ games, players }, null, 2) : inEnglish(report(games, players, rule)));
}
