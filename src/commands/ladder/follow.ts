import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import { command } from '../core/command.js';

export const follow = command({
  name: 'ladder follow',
  help: t('Not built yet'),
  options: {},
  run: async () => refuse(t('Not built yet')),
});
