import { refuse } from '../../ladder/refusal.js';
import { t } from '../../text/text.js';
import { command } from '../core/command.js';

export const publish = command({
  name: 'ladder publish',
  help: t('Not built yet'),
  options: {},
  run: async () => refuse(t('Not built yet')),
});
