import type { SuggestionRow, SuggestionsPage } from '../pages/suggestions.js';
import { moment, percent } from '../text/figures.js';
import { bold, inline, joined, lines, small, type Text, t } from '../text/text.js';

export function suggestionsText({ open, suggested }: SuggestionsPage): Text {
  if (!open.length && !suggested.length) return t('Nobody is waiting for a game yet. Be the first to ask.');
  return joined(
    '\n\n',
    open.length > 0 && lines(bold(t('Waiting for a game')), ...open.map(opponentLines)),
    suggested.length > 0 && lines(bold(t('Good opponents for you')), ...suggested.map(opponentLines)),
  );
}

function opponentLines({ name, rating, expectedScore, lastMetAt }: SuggestionRow): Text {
  const share = percent(expectedScore);
  const note =
    lastMetAt === undefined
      ? t('You would score {share}. You have never met.', { share })
      : t('You would score {share}. You last met {timeAgo}.', { share, timeAgo: moment(lastMetAt, 'relative') });
  return lines(inline`${name} ${rating}`, small(note));
}
