import { z } from 'zod';
import { tournamentName, wasCalledOff } from '../../ladder/competitions/tournaments/hosting.js';
import { isNight, type Tournament } from '../../ladder/competitions/tournaments/tournament.js';
import type { Ladder } from '../../ladder/ladder.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { nameKey } from '../../ladder/people/names.js';
import { refuse } from '../../ladder/refusal.js';
import { FORMAT_NAMES, progressOf } from '../../pages/wording/tournament.js';
import { allOf, bold, dotted, slash, t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { type Action, action, actionId, command, whole } from '../core/command.js';
import { suggestFrom } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { scoresMessage } from '../pairings/scores.js';
import { findField, memberAction } from './find.js';
import { messageAt } from './messages.js';

/** Those that are running, and then the others, each the latest first. */
function listed({ tournaments }: Ladder, now: number): Tournament[] {
  const all = tournaments.all.filter((tournament) => !isNight(tournament) && !wasCalledOff(tournament, now)).reverse();
  return [...all.filter(({ endedBy }) => !endedBy), ...all.filter(({ endedBy }) => endedBy)];
}

const nameOfEvent = ({ events }: Ladder, { event }: Tournament): string => events.nameOf(event) ?? '';

export const showTournament = command({
  name: 'tournament show',
  help: t("A tournament's table and rounds, and your games in it"),
  options: {
    name: {
      type: 'text',
      help: t('Which, if several are running'),
      max: 100,
      suggest: (ladder, typed, now) =>
        suggestFrom(
          listed(ladder, now).map((each) => nameOfEvent(ladder, each)),
          typed,
        ),
    },
  },
  async run(context, { name }) {
    const { ladder, now } = context;
    const exact = ladder.tournaments.withEvent(name === undefined ? undefined : ladder.events.named(name));
    if (exact) return shown(context, exact.number);
    const all = listed(ladder, now);
    if (!all.length)
      refuse(
        t('There is no tournament here yet. A moderator opens one with {create}.', {
          create: slash('tournament create'),
        }),
      );
    const matching = all.filter((each) => nameKey(nameOfEvent(ladder, each)).includes(nameKey(name ?? '')));
    const [first, second] = matching;
    if (!first) {
      const names = allOf(all.slice(0, 3).map((each) => bold(tournamentName(ladder, each))));
      refuse(t('No tournament has that name. Pick one from the list, such as {names}.', { names }));
    }
    if (!second || second.endedBy) return shown(context, first.number);
    const choices = matching.slice(0, MOST_CHOICES).map((each) => ({
      label: dotted(tournamentName(ladder, each, 40), FORMAT_NAMES[each.rules.format], progressOf(each, now)),
      value: String(each.number),
    }));
    const id = actionId<number[]>(context.ladderId, choose, []);
    return {
      text: t('Several are running.'),
      menus: [{ id, placeholder: t('Choose a tournament'), choices }],
      private: true,
    };
  },
});

function shown(context: Context, number: number): Promise<Reply> {
  const { tournament } = findField(context, number);
  return isNight(tournament) && tournament.rounds.length
    ? scoresMessage(context, number)
    : messageAt(context, [number, 0]);
}

const choose = memberAction('tournament-choice', async (context, number) => ({
  ...(await shown(context, number)),
  private: true,
  replace: true,
}));

/** Under what the bot posts by itself. It carries the post's key only so that the post can be found again. */
export const openTournamentMessage: Action<[number, string]> = action({
  name: 'tournament',
  audience: 'members',
  args: z.tuple([whole, z.string()]),
  run: async (context, number) => ({ ...(await shown(context, number)), private: true }),
});
