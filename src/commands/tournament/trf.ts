// A tournament's report for a federation.

import type { Work } from '../../engine/work.js';
import { writeTrf } from '../../formats/trf/write.js';
import { local } from '../../ladder/calendar.js';
import { clockName } from '../../ladder/collecting/clocks.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { awaitedBoards, formatOf, resultsOf } from '../../ladder/competitions/tournaments/progress.js';
import { refuse } from '../../ladder/refusal.js';
import { languageOf } from '../../text/catalogues.js';
import { render } from '../../text/render.js';
import { lines, t } from '../../text/text.js';
import { OUTDATED } from '../core/command.js';
import { findHosted, hostAction } from './find.js';

export const exportTrf = hostAction('trf', async (context, number) => {
  const field = findHosted(context, number);
  const isBehind = field.rules.format === 'swiss' && awaitedBoards(field).length > 0;
  return {
    text: lines(
      t("FIDE's Tournament Report File, with the ratings that the players started on."),
      isBehind && t('It stops before the first round that has an open board.'),
    ),
    files: [{ name: `tournament-${number}.trf`, data: Buffer.from(await context.pacer.run(trfOf(field))) }],
    private: true,
  };
});

function* trfOf(field: Field): Work<string> {
  const { ladder, tournament, rules } = field;
  const { format } = rules;
  if (format === 'night' || format === 'ladder') refuse(OUTDATED);
  const { groups } = yield* formatOf(field).table(field);
  const places = new Map(groups.flat().map(({ entrant }, row) => [entrant.index, row + 1]));
  const { clock } = tournament.terms;
  // The games of someone who left a round robin early were played, though its table leaves them out.
  const results = yield* format === 'swiss' ? resultsOf(field) : field.results();
  return writeTrf({
    ...results,
    name: ladder.events.nameOf(tournament.event) ?? '',
    format,
    entrants: field.entrants.map(({ player, rating, index }) => ({
      name: ladder.roster.nameOf(player),
      rating: ladder.rule.scale === 'percent' ? undefined : rating,
      place: places.get(index) ?? places.size,
    })),
    totalRounds: formatOf(field).length(field) ?? tournament.rounds.length,
    firstColour: ladder.settings.firstMove,
    roundDays: tournament.rounds.map(({ at }) => local(at, ladder.settings.timeZone).toISODate() ?? undefined),
    timeControl: clock ? render(clockName(clock), languageOf(ladder.settings.language)) : undefined,
  });
}
