import { LONGEST_NAME, openTournament } from '../../ladder/competitions/tournaments/hosting.js';
import { DEFAULT_RULES, MAX_SWISS_ROUNDS } from '../../ladder/competitions/tournaments/rules.js';
import { MAX_ROUNDS } from '../../ladder/limits.js';
import { allProofs } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import { FORMAT_NAMES } from '../../pages/wording/tournament.js';
import { tidyName } from '../../text/characters.js';
import { code, sentences, t } from '../../text/text.js';
import { command } from '../core/command.js';
import { readSummaries } from '../core/ladders.js';
import { messageAt } from './messages.js';
import { panelMessage } from './panel.js';

const { night: _, ...FORMATS } = FORMAT_NAMES;

export const createTournament = command({
  name: 'tournament create',
  help: t('Open a tournament for members to join'),
  audience: 'moderators',
  options: {
    name: { type: 'text', help: t('Such as Autumn Swiss 2026'), required: true, max: LONGEST_NAME },
    format: { type: 'text', help: t('How it is paired'), required: true, choices: FORMATS },
    rounds: {
      type: 'integer',
      help: t('For a Swiss, if not {usual}, or for a Keizer', { usual: DEFAULT_RULES.swiss.rounds }),
      min: 1,
      max: MAX_ROUNDS,
    },
  },
  async run(context, { name, format, rounds }) {
    const title = tidyName(name) || refuse(t('Give the tournament a name.'));
    if (format === 'swiss' && (rounds ?? 0) > MAX_SWISS_ROUNDS) {
      refuse(t('A Swiss has {most} rounds at most.', { most: MAX_SWISS_ROUNDS }));
    }
    const usual = DEFAULT_RULES[format];
    const rules = 'rounds' in usual && rounds !== undefined ? { ...usual, rounds } : usual;
    // A club whose members have proved their accounts on the game sites most likely plays there.
    const online = allProofs(await readSummaries(context, context.directory)).length > 0;
    const { channel } = context.request;
    const number = await context.write((change) => openTournament(change, title, rules, { channel, online }));
    const news = sentences(
      t('Members can join now. Look at <code>Settings</code> first. <code>Host</code> brings you back here.'),
      rounds !== undefined && !('rounds' in rules) && t('This format takes no {option}.', { option: code('rounds') }),
    );
    return { ...(await messageAt(context, [number, 0])), followUps: [panelMessage(context, number, news)] };
  },
});
