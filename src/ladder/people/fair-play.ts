// Who may have a game on this ladder, and a rated one.
import { dateText } from '../../text/figures.js';
import { code, type Text, t } from '../../text/text.js';
import type { Ladder } from '../ladder.js';
import { refuse } from '../refusal.js';
import { fingerprintLapses, formerSelves, playersBehind } from './fingerprints.js';
import type { Member } from './roster.js';

export function isBarred(ladder: Ladder, account: string): boolean {
  if (!ladder.suspensions.size) return false;
  return playersBehind(ladder, account).some((player) => ladder.isSuspended(player));
}

export function checkNotBarred(ladder: Ladder, member: Member): void {
  if (isBarred(ladder, member.id)) refuse(t('You are suspended from this ladder. Ask a moderator about it.'));
}

/** Refuses unless these two may have a game on this ladder. */
export function checkMayPlay(ladder: Ladder, member: Member, opponent: Member): void {
  const own = ladder.roster.withAccount(member.id);
  const areMerged = own !== undefined && own === ladder.roster.withAccount(opponent.id);
  if (member.id === opponent.id || areMerged) {
    refuse(t("You can't play yourself. Pick your opponent."));
  }
  if (opponent.bot) refuse(t("Bots don't play on the ladder. Pick a member."));
  checkNotBarred(ladder, member);
  if (isBarred(ladder, opponent.id))
    refuse(t('Your opponent is suspended from this ladder. Ask a moderator about it.'));
}

/** A member starts as a new player after being forgotten, which would otherwise be an endless supply of points. */
export function checkMayPlayRated(ladder: Ladder, member: Member, opponent: Member, now: number): void {
  const option = code('kind:unrated');
  const ownWait = waitAfterErasures(ladder, member.id, now);
  if (ownWait) {
    refuse(
      t('You were forgotten twice within a week, so your games here are unrated until {time}. Add {option}.', {
        time: ownWait,
        option,
      }),
    );
  }
  const theirWait = waitAfterErasures(ladder, opponent.id, now);
  if (theirWait) {
    refuse(t('Your opponent cannot have rated games here until {time}. Add {option}.', { time: theirWait, option }));
  }
}

/** The time until which an account has to wait, if it does. */
function waitAfterErasures(ladder: Ladder, account: string, now: number): Text | undefined {
  const beforeLast = formerSelves(ladder, account).at(-2);
  if (beforeLast === undefined) return undefined;
  const until = fingerprintLapses(ladder, beforeLast);
  if (until <= now) return undefined;
  return dateText(until, ladder.settings.timeZone, {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}
