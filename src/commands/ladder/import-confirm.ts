// The last step of an import, whether of a file or of a site's event.

import { addImport } from '../../ladder/imports/importing.js';
import { type ImportPlan, type Incoming, isEmptyPlan } from '../../ladder/imports/plan.js';
import type { Ladder } from '../../ladder/ladder.js';
import { weeklyChannel } from '../../ladder/week.js';
import { fittingLines, lines, paragraph, slash, type Text, t } from '../../text/text.js';
import { importedLines } from '../../views/import.js';
import type { Reply } from '../../views/reply.js';
import { button } from '../core/command.js';
import type { Context } from '../core/context.js';
import { readLadders } from '../core/ladders.js';
import { askToUnimport } from './unimport.js';

const CARD_LENGTH = 4000;

/** As many of these paragraphs as a card has room for. */
export function cardText(...paragraphs: Text[]): Text {
  const [first = '', ...others] = paragraphs.filter(Boolean);
  return fittingLines([first, ...others.map((each) => paragraph(each))], CARD_LENGTH);
}

export async function otherLadders(context: Context): Promise<Ladder[]> {
  const all = await readLadders(context, context.directory);
  return all.filter(({ listing }) => listing.id !== context.listing.id).map(({ ladder }) => ladder);
}

export async function carryOut(
  context: Context,
  incoming: Incoming,
  ifNothingNew: (plan: ImportPlan) => Text,
): Promise<Reply> {
  context.request.progress(t('Importing…'));
  const plan = await context.write((change) => context.pacer.run(addImport(change, incoming)));
  if (isEmptyPlan(plan)) return { text: ifNothingNew(plan), private: true };
  const { ladder } = context;
  const text = lines(importedLines(ladder, plan), plan.isEvent ? afterEvent(plan) : afterFile(ladder, plan));
  const undo = button(context, t('Undo import'), askToUnimport, [ladder.imports.all.length]);
  return { text, private: true, buttons: [[undo]] };
}

const hasNamesOnly = ({ newcomers }: ImportPlan): boolean => newcomers.some(({ member }) => !member);

function afterEvent(plan: ImportPlan): Text {
  const link = slash('account link');
  return hasNamesOnly(plan) ? t('Whoever proves one of those usernames with {link} gets its games.', { link }) : '';
}

function afterFile(ladder: Ladder, plan: ImportPlan): Text {
  const claim = slash('account claim');
  const howToClaim = plan.games.length
    ? t('Members take over their old games with {claim}.', { claim })
    : t('Members take their place with {claim}.', { claim });
  const lacksChannel = ladder.settings.weekly.on && !weeklyChannel(ladder);
  return lines(
    hasNamesOnly(plan) && howToClaim,
    lacksChannel && t('Choose where and when the weekly standings go with {weekly}.', { weekly: slash('weekly set') }),
  );
}
