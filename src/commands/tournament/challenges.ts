// A position ladder's `Challenge`, and the message that it posts.

import { z } from 'zod';
import { noteChannel } from '../../ladder/collecting/channels.js';
import { type ChallengeAnswer, challengeAnswerSchema } from '../../ladder/competitions/facts.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { placesOf } from '../../ladder/competitions/tournaments/formats/position-ladder.js';
import {
  answerForPlace,
  challengeForPlace,
  stageOfPlaceChallenge,
  targetsOf,
} from '../../ladder/competitions/tournaments/place-challenges.js';
import { hasFormat, stillPlaying } from '../../ladder/competitions/tournaments/progress.js';
import type { RulesOf } from '../../ladder/competitions/tournaments/rules.js';
import type { PlaceChallenge } from '../../ladder/competitions/tournaments/tournament.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { firstOf, inline, lines, t } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import { placeChallengeCard } from '../../views/tournament/challenge.js';
import { acceptance, answerButtons } from '../challenge-buttons.js';
import { type Action, action, actionId, buttonRows, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { question } from '../core/question.js';
import { playButtons } from '../play.js';
import { resultRow } from '../result-buttons.js';
import { findField, memberAction } from './find.js';
import { notifying, type TournamentContext } from './messages.js';
import { boardResult } from './own-games.js';
import { backToPanel } from './panel.js';
import { type PlayerPicker, pairPicker } from './player-picker.js';

const MOST_OBSTACLES = 5;

function findLadder(context: Context, number: number): Field<RulesOf<'ladder'>> {
  const field = findField(context, number);
  return hasFormat(field, 'ladder') ? field : refuse(OUTDATED);
}

const placesIn = (context: TournamentContext, number: number): Promise<number[]> =>
  context.pacer.run(placesOf(findField(context, number)));

const findChallenge = ({ tournament }: Field, board: number): PlaceChallenge =>
  tournament.challenges.get(board) ?? refuse(OUTDATED);

export const chooseTarget = memberAction('place-targets', async (context, number) => {
  const places = await placesIn(context, number);
  const field = findLadder(context, number);
  const targets = targetsOf(field, places, context.me);
  const choices = targets
    .filter(({ obstacle }) => !obstacle)
    .slice(-MOST_CHOICES)
    .map(({ player }) => ({
      label: inline`${places.indexOf(player) + 1}. ${nameOf(field.ladder, player)}`,
      value: String(player),
    }));
  const obstacles = targets.flatMap(({ obstacle }) => obstacle ?? []);
  const id = actionId<number[]>(context.ladderId, issue, [number]);
  return {
    text: lines(
      choices.length ? t('Whom do you challenge?') : t('You can challenge nobody just now.'),
      ...firstOf(obstacles, MOST_OBSTACLES, (obstacle) => obstacle),
    ),
    menus: choices.length ? [{ id, placeholder: t('Choose a player'), choices }] : [],
    private: true,
  };
});

const issue: Action<[number, number]> = action({
  name: 'place-challenge',
  audience: 'members',
  args: z.tuple([whole, whole]),
  run: (context, number, defender) => postChallenge(context, number, undefined, defender),
});

/** Without a challenger, it is whoever asks. */
async function postChallenge(
  context: Context,
  number: number,
  challenger: number | undefined,
  defender: number,
): Promise<Reply> {
  const board = await context.write(async (change) => {
    noteChannel(change, context.request.channel);
    const places = await placesIn(context, number);
    return challengeForPlace(change, findLadder(context, number), places, challenger ?? change.actor, defender);
  });
  const followUps = notifying(context.ladder, await placeChallengeMessage(context, number, board), [defender]);
  return { text: t('Done.'), private: true, replace: true, followUps };
}

/** For a guest, who can press no button. */
export const challengeOnBehalf: PlayerPicker = pairPicker({
  name: 'place-challenger',
  first: () => t('Who is the challenger?'),
  second: (name) => t('Whom does {name} challenge?', { name }),
  async players(field, _about, { pacer }) {
    const busy = stillPlaying(field);
    const places = await pacer.run(placesOf(field));
    return places.slice(1).filter((player) => !busy.includes(player));
  },
  async opponents({ tournament }, challenger, context) {
    const places = await placesIn(context, tournament.number);
    const targets = targetsOf(findLadder(context, tournament.number), places, challenger);
    return targets.flatMap(({ player, obstacle }) => (obstacle ? [] : [player]));
  },
  back: backToPanel,
  picked: postChallenge,
});

const answer: Action<[number, number, ChallengeAnswer]> = action({
  name: 'place-answer',
  audience: 'members',
  args: z.tuple([whole, whole, challengeAnswerSchema]),
  async run(context, number, board, given) {
    const challenge = findChallenge(findField(context, number), board);
    if (given === 'declined' && context.me === context.ladder.roster.resolve(challenge.defender)) {
      return confirmDeclining.ask(context, [number, board], { text: t('Decline? The challenger takes your place.') });
    }
    const isNews = await giveAnswer(context, number, board, given);
    const followUps = isNews && given === 'accepted' ? [acceptance(context, challenge)] : [];
    return { ...(await placeChallengeMessage(context, number, board)), replace: true, followUps };
  },
});

const giveAnswer = (context: Context, number: number, board: number, given: ChallengeAnswer): Promise<boolean> =>
  context.write((change) => {
    const field = findField(context, number);
    return answerForPlace(change, field, findChallenge(field, board), given);
  });

const confirmDeclining = question({
  name: 'place-decline',
  audience: 'members',
  draft: z.tuple([z.int(), z.int()]),
  async answer(context, [number, board]) {
    await giveAnswer(context, number, board, 'declined');
    return placeChallengeMessage(context, number, board);
  },
});

export async function placeChallengeMessage(context: TournamentContext, number: number, board: number): Promise<Reply> {
  const places = await placesIn(context, number);
  const field = findField(context, number);
  const challenge = findChallenge(field, board);
  const stage = stageOfPlaceChallenge(field, challenge);
  const takesResult = stage === 'accepted' || field.encounter(challenge.board).reported;
  const results = takesResult
    ? [
        ...resultRow(context, boardResult, [number, board], 'success'),
        ...(await playButtons(context, [challenge.board])),
      ]
    : [];
  const { accept, decline, withdraw } = answerButtons(context, answer, [number, board]);
  const answers = stage === 'open' || stage === 'accepted' ? [stage === 'open' && accept, decline, withdraw] : [];
  return { card: placeChallengeCard(field, places, challenge), buttons: buttonRows(results, answers) };
}
