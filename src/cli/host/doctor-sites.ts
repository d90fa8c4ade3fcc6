import { HOUR, MINUTE } from '../../engine/game.js';
import { SITE_KEYS, SITES } from '../../ladder/games/links.js';
import type { Cursors } from '../../storage/cursors.js';
import type { HostSettings } from '../settings.js';
import type { Findings } from './findings.js';
import { count } from './wording.js';

/** Twice the longest that a healthy bot leaves between two looks at a player. */
const BEHIND_AFTER = 2 * HOUR;

/** Reads the lag from the stored cursors. It asks the sites nothing, since the bot may be asking them. */
export function checkCollecting(
  settings: HostSettings,
  cursors: Map<string, Cursors>,
  now: number,
  findings: Findings,
): void {
  for (const site of SITE_KEYS) {
    const lags = [...cursors.values()].flatMap((each) => (each[site] ? Math.max(0, now - each[site].checkedAt) : []));
    if (!lags.length) continue;
    const longest = lags.reduce((most, lag) => Math.max(most, lag));
    const lag = count(Math.ceil(longest / MINUTE), 'minute');
    const behind = lags.filter((each) => each > BEHIND_AFTER).length;
    if (behind) {
      findings.warn(
        `Collecting from ${SITES[site]} is behind in ${behind} of ${count(lags.length, 'server')}, by up to ${lag}.`,
        'It catches up by itself. If the bot is running, its log says whether the site fails. Games over 14 days old are left out.',
      );
    } else {
      findings.ok(`${SITES[site]} games are collected for ${count(lags.length, 'server')}, at most ${lag} behind.`);
    }
    if (site === 'chesscom' && !settings.SITE_CONTACT) {
      findings.warn('Chess.com may refuse requests without a contact.', 'Set SITE_CONTACT to your email address.');
    }
  }
}
