// A site is one flat folder, so the same relative links work when it is served, on a static host and from disk.

export const ANALYSES = ['performance', 'inflation', 'relative', 'reliability', 'crosstable', 'forecasts'] as const;
export type Analysis = (typeof ANALYSES)[number];

/** Addresses count players from 1, as `Anonymous 7` does. */
export const publicNumber = (player: number): number => player + 1;

export const PATHS = {
  standings: 'index.html',
  standingsEmbed: 'standings-embed.html',
  standingsJson: 'standings.json',
  seasons: 'seasons.html',
  season: (season: number): string => `season-${season}.html`,
  player: (player: number, page = 1): string =>
    page === 1 ? `player-${publicNumber(player)}.html` : `player-${publicNumber(player)}-games-${page}.html`,
  games: (page = 1): string => (page === 1 ? 'games.html' : `games-${page}.html`),
  headToHead: 'versus.html',
  versus: (one: number, other: number): string => `versus.html?a=${publicNumber(one)}&b=${publicNumber(other)}`,
  /** Only in the files, where a script puts a head to head together. */
  versusData: (player: number): string => `versus-${publicNumber(player)}.js`,
  week: 'week.html',
  analysis: (analysis: Analysis): string => `${analysis}.html`,
  tournaments: 'tournaments.html',
  tournament: (number: number): string => `tournament-${number}.html`,
  tournamentProjector: (number: number): string => `tournament-${number}-projector.html`,
  tournamentEmbed: (number: number): string => `tournament-${number}-embed.html`,
  tournamentJson: (number: number): string => `tournament-${number}.json`,
  style: 'style.css',
  script: 'script.js',
  icon: 'icon.svg',
} as const;
