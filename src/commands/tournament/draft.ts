// A round's private draft: pairing it, changing it by hand, and publishing it.

import { z } from 'zod';
import { noteChannel } from '../../ladder/collecting/channels.js';
import {
  basisOf,
  draftRound,
  isPublishable,
  NO_WISHES,
  publishRounds,
  type RoundDraft,
  roundDraftSchema,
  type Wishes,
  withBoard,
  withBye,
  withoutMeeting,
  withSwap,
} from '../../ladder/competitions/tournaments/drafts.js';
import { toggleApart } from '../../ladder/competitions/tournaments/entries.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { dueNext } from '../../ladder/competitions/tournaments/progress.js';
import { hasDraw } from '../../ladder/competitions/tournaments/rules.js';
import { digestOf } from '../../ladder/digest.js';
import { nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { DRAFT_LIFE } from '../../storage/drafts.js';
import { dotted, firstOf, inline, lines, sentences, type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { publicationTitle, whoPlaysFirst } from '../../views/tournament/boards.js';
import { draftLines, draftNotes, UNPAIRABLE } from '../../views/tournament/draft.js';
import { type Action, action, button, buttonRows, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageButtons, pageLabel, pageOf } from '../core/paging.js';
import { findHosted, hostAction, writeAsHost } from './find.js';
import { announcement } from './messages.js';
import { backToPanel, panelMessage } from './panel.js';
import { pairPicker, playerPicker } from './player-picker.js';
import { pairingServices } from './services.js';

const LINES_A_PAGE = 25;

type Edit = (field: Field, draft: RoundDraft) => Wishes;

/** The moderators share one draft for each round. */
const tokenOf = ({ ladderId }: Context, { tournament }: Field): string =>
  `round_${ladderId}_${tournament.number}_${tournament.published}`;

/** The draft, paired anew if it is missing, if what it rests on has changed, or after an edit. */
function currentDraft(context: Context, number: number, edit?: Edit): Promise<RoundDraft> {
  const { store, request, outside } = context;
  const token = tokenOf(context, findHosted(context, number));
  const pairWith = (wishes: Wishes): Promise<RoundDraft> =>
    draftRound(findHosted(context, number), wishes, pairingServices(context));
  return store.drafts.use(request.server, token, async (stored) => {
    const kept = roundDraftSchema.safeParse(stored?.value).data;
    const field = findHosted(context, number);
    const basis = await context.pacer.run(basisOf(field));
    let draft = kept?.basis === basis ? kept : await pairWith(kept?.wishes ?? NO_WISHES);
    if (edit) draft = await pairWith(edit(field, draft));
    if (draft !== kept) {
      const expires = outside.now() + DRAFT_LIFE;
      await store.drafts.save(request.server, token, { owner: request.member.id, expires, value: draft });
    }
    return draft;
  });
}

export const showDraft: Action<[number, number]> = action({
  name: 'draft',
  audience: 'moderators',
  args: z.tuple([whole, whole]),
  run: async (context, number, page) => draftMessage(context, number, await currentDraft(context, number), page),
});

const edited = async (context: Context, number: number, edit: Edit): Promise<Reply> =>
  draftMessage(context, number, await currentDraft(context, number, edit), 0);

function draftMessage(context: Context, number: number, draft: RoundDraft, wanted: number): Reply {
  const field = findHosted(context, number);
  const { tournament, rules } = field;
  const page = pageOf(draftLines(field, draft), wanted, LINES_A_PAGE);
  const isPaired = draft.rounds.length > 0;
  const { fixed, bye, order } = draft.wishes;
  const isEdited = fixed.length > 0 || order.length > 0 || bye !== undefined;
  const isFree = !hasDraw(rules);
  const edits = [
    isPaired && (isFree || !tournament.rounds.length) && swap.opener(context, t('Swap'), number),
    isFree && fix.opener(context, t('Fix a board'), number),
    isFree && dueNext(field).length % 2 === 1 && chooseBye.opener(context, t('Choose the bye'), number),
    isFree && apart.opener(context, t('Keep apart'), number),
  ];
  const last = [
    isPaired && button(context, t('Publish'), publishDraft, [number, tournament.published, digestOf(draft)], 'success'),
    isEdited && button(context, t('Undo my changes'), reset, [number]),
    backToPanel(context, number),
  ];
  const navigation = pageButtons(page, (label, to) => button(context, label, showDraft, [number, to]));
  const title = dotted(publicationTitle(field, field.nextRound), t('Draft'));
  return {
    card: {
      title: inline`${title}${pageLabel(page)}`,
      text: isPaired ? lines(...page.items, draftNotes(field, draft)) : UNPAIRABLE,
    },
    buttons: buttonRows(navigation, edits, last),
    private: true,
    replace: true,
  };
}

/** The button says which draft it stood under, so that nobody publishes a round that they have not seen. */
const publishDraft: Action<[number, number, string]> = action({
  name: 'draft-publish',
  audience: 'moderators',
  args: z.tuple([whole, whole, z.string()]),
  async run(context, number, published, seen) {
    const checkIsNext = ({ tournament }: Field): void => {
      if (tournament.published !== published) refuse(t('That round has been paired since.'));
    };
    checkIsNext(findHosted(context, number));
    const draft = await currentDraft(context, number);
    const isPublished = await writeAsHost(context, number, async (change, field) => {
      checkIsNext(field);
      const isAsSeen = digestOf(draft) === seen && (await context.pacer.run(isPublishable(field, draft)));
      if (!isAsSeen) return false;
      publishRounds(change, field, draft);
      noteChannel(change, context.request.channel);
      return true;
    });
    if (isPublished) {
      const followUps = await announcement(context, number, published + 1);
      return { ...panelMessage(context, number), replace: true, followUps };
    }
    const text = t('The draft has changed since you saw it. Look it over, and publish again.');
    return { ...draftMessage(context, number, await currentDraft(context, number), 0), text };
  },
});

const reset = hostAction('draft-reset', (context, number) => edited(context, number, () => NO_WISHES));

const backToDraft = (context: Context, number: number): Button =>
  button(context, t('Back', {}, 'button'), showDraft, [number, 0]);

const playersDue = (field: Field): number[] => dueNext(field).map(({ player }) => player);

const swap = pairPicker({
  name: 'draft-swap',
  players: playersDue,
  back: backToDraft,
  first: () => t('Who changes places? Two at one board change sides.'),
  second: (name) => t('With whom does {name} change places?', { name }),
  picked: (context, number, one, other) =>
    edited(context, number, (field, draft) => withSwap(field, draft, one, other)),
});

const fix = pairPicker({
  name: 'draft-fix',
  players: playersDue,
  back: backToDraft,
  first: ({ ladder }) => sentences(whoPlaysFirst(ladder), t('The others are paired around it.')),
  second: (name) => t('Whom does {name} play?', { name }),
  picked: (context, number, white, black) =>
    edited(context, number, (_, { wishes }) => withBoard(wishes, white, black)),
});

const chooseBye = playerPicker({
  name: 'draft-bye',
  prompt: () => t('Who has the bye?'),
  players: playersDue,
  back: backToDraft,
  picked: (context, number, _, [player]) => edited(context, number, (__, { wishes }) => withBye(wishes, player)),
});

const MOST_PAIRS_NAMED = 10;

const apart = pairPicker({
  name: 'draft-apart',
  players: playersDue,
  back: backToDraft,
  first({ ladder, tournament }) {
    const name = (player: number): Text => nameOf(ladder, ladder.roster.resolve(player));
    return lines(
      t('Who is to be kept from someone, in every round? Choosing the same two again lifts it.'),
      ...firstOf(tournament.apart, MOST_PAIRS_NAMED, ([one, other]) => inline`${name(one)} – ${name(other)}`),
    );
  },
  second: (name) => t('Whom is {name} not to meet?', { name }),
  async picked(context, number, one, other) {
    await writeAsHost(context, number, (change, field) => toggleApart(change, field, one, other));
    return edited(context, number, (_, { wishes }) => withoutMeeting(wishes, one, other));
  },
});
