import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import { command } from '../core/command.js';

export const createTournament = command({
  name: 'tournament create',
  help: t('Not built yet'),
  audience: 'moderators',
  options: {},
  run: async () => refuse(t('Not built yet')),
});
