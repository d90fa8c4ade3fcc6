import type { Change } from '../../ladder/change.js';
import { announcementChannel, CHOSEN_CHANNEL } from '../../ladder/collecting/channels.js';
import { clockName, type PlayClock, parseClock, playClock, takesClock } from '../../ladder/collecting/clocks.js';
import { followedTeam } from '../../ladder/collecting/reasons.js';
import { allProofs } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import { changeSettings } from '../../ladder/settings/set-up.js';
import type { Settings } from '../../ladder/settings/settings.js';
import { parseTeam, teamExists } from '../../sites/teams.js';
import {
  channelMention,
  code,
  inline,
  lines,
  paragraph,
  slash,
  small,
  type Text,
  t,
  userText,
  webLink,
} from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { showTimeControl } from '../../views/settings.js';
import { command } from '../core/command.js';
import { postable } from '../core/common-options.js';
import type { Context } from '../core/context.js';
import { readSummaries } from '../core/ladders.js';
import { askSites } from '../core/sites.js';

type Level = Settings['follow']['games'];

const LEVELS: Record<Level, Text> = {
  off: t('nothing', {}, 'what a ladder collects'),
  arranged: t('the games of challenges and paired boards'),
  events: t("arranged games, and the Lichess team's arenas and Swisses"),
  all: t('every game between members'),
};

export const follow = command({
  name: 'ladder follow',
  help: t('See or set which games arrive by themselves from Lichess and Chess.com'),
  options: {
    games: {
      type: 'text',
      help: t('What to collect between members with proved accounts'),
      choices: {
        off: t('off', {}, 'setting'),
        arranged: t('arranged: challenges and paired boards'),
        events: t("events: also your Lichess team's arenas and Swisses"),
        all: t('all: every game between members'),
      },
    },
    team: { type: 'text', help: t('The address of your Lichess team, or none'), max: 200 },
    channel: { type: 'channel', help: t('Where to announce games that were not arranged') },
    clock: {
      type: 'text',
      help: t('The time control of the Play button, such as 10+5 or 3 days, or default'),
      max: 20,
    },
  },
  private: true,
  async run(context, given) {
    if (Object.values(given).every((value) => value === undefined)) return overview(context);
    const channel = given.channel && postable(given.channel);
    const clock = given.clock === undefined ? undefined : parseClock(given.clock);
    const team = given.team === undefined ? undefined : await findTeam(context, given.team);
    await context.write((change) => {
      const { settings } = change.ladder;
      if (clock) checkClock(settings, clock);
      const wanted = wantedFollow(settings, given.games, team);
      changeSettings(change, { follow: wanted, playClock: clock });
      chooseChannel(change, context, wanted.games, channel);
    });
    return overview(context);
  },
});

async function findTeam(context: Context, text: string): Promise<string | null> {
  if (/^(none|off)$/i.test(text.trim())) return null;
  const team = parseTeam(text);
  if (await askSites(context, (sites) => teamExists(sites.client('lichess'), team))) return team;
  return refuse(t("Lichess has no team {team}. Paste the address of the team's page.", { team: code(team) }));
}

/** Naming a team is asking for its events, and removing it ends them. */
function wantedFollow(
  { follow }: Settings,
  level: Level | undefined,
  given: string | null | undefined,
): Settings['follow'] {
  const team = given === undefined ? follow.team : given;
  if (level === 'events' && !team) {
    refuse(t('Whose events? Add {option}, with the address of your Lichess team.', { option: code('team') }));
  }
  if (level || given === undefined || follow.games === 'all') return { games: level ?? follow.games, team };
  if (team) return { games: 'events', team };
  return { games: follow.games === 'events' ? 'arranged' : follow.games, team };
}

function checkClock(settings: Settings, clock: PlayClock): void {
  if (takesClock(settings, clock)) return;
  refuse(
    t('This ladder does not take games of {clock}. Choose another clock, or change its speeds in {settings}.', {
      clock: clockName(clock),
      settings: slash('ladder settings'),
    }),
  );
}

/** A ladder that has no channel yet takes this one, so that no game arrives unannounced. */
function chooseChannel(change: Change, { listing, request }: Context, level: Level, given: string | undefined): void {
  const needsOne = (level === 'events' || level === 'all') && !announcementChannel(change.ladder, listing.channels);
  const channel = given ?? (needsOne ? request.channel : undefined);
  if (channel) change.add({ type: 'mark', name: CHOSEN_CHANNEL, value: channel });
}

async function overview(context: Context): Promise<Reply> {
  const { ladder, listing } = context;
  const { settings } = ladder;
  const { variant, speeds } = settings.siteGames;
  const { games, team } = settings.follow;
  const proofs = allProofs(await readSummaries(context, context.directory));
  const channel = (games === 'all' || followedTeam(settings)) && announcementChannel(ladder, listing.channels);
  const text = lines(
    inline`${code('games')} ${LEVELS[games]}`,
    team && inline`${code('team')} ${webLink(`https://lichess.org/team/${encodeURIComponent(team)}`)}`,
    channel && inline`${code('channel')} ${channelMention(channel)}`,
    inline`${code('clock')} ${clockName(playClock(settings))}`,
    paragraph(
      variant
        ? t('This ladder takes {timeControl}.', { timeControl: showTimeControl(variant, speeds) })
        : t('Nothing arrives while {option} is off in {settings}.', {
            option: code('site-games'),
            settings: slash('ladder settings'),
          }),
      t(
        '{count, plural, =0 {Nobody has} one {# member has} other {# members have}} proved an account with {link}. A game arrives only if both players have.',
        {
          count: new Set(proofs.map(({ member }) => member.id)).size,
          link: slash('account link'),
        },
      ),
      games !== 'off' &&
        small(t('Games from before a change are not fetched. {submit} takes those.', { submit: slash('submit') })),
      games === 'all' && small(t('A member can opt out in {link}.', { link: slash('account link') })),
    ),
  );
  return { card: { title: t('What {name} collects', { name: userText(listing.name) }), text } };
}
