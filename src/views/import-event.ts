// What is said about a site's tournament or match, where that differs from a file.

import type { ImportPlan } from '../ladder/imports/plan.js';
import type { Ladder } from '../ladder/ladder.js';
import { lines, type Text, t, userText } from '../text/text.js';
import { knownLines } from './import.js';

const LONGEST_NAME = 100;

export function nothingNewIn(name: string, { outsiders }: ImportPlan): Text {
  const event = userText(name, LONGEST_NAME);
  return outsiders.leftOut > 0
    ? t('<b>{event}</b> has no new game between members.', { event })
    : t('<b>{event}</b> has no new game.', { event });
}

function whoseGames({ games, outsiders: { taken, leftOut } }: ImportPlan): Text {
  const count = games.length - taken;
  if (taken > 0) {
    return t('{count, plural, one {# game} other {# games}} between members, and {taken, number} with others.', {
      count,
      taken,
    });
  }
  if (leftOut > 0) {
    return t('{count, plural, one {# game} other {# games}} between members, {leftOut, number} left out.', {
      count,
      leftOut,
    });
  }
  return count > 0 ? t('{count, plural, one {# game} other {# games}} between members.', { count }) : '';
}

export function eventQuestion(ladder: Ladder, ladderName: string, name: string, plan: ImportPlan): Text {
  return lines(
    t('<b>Import {event} into {ladder}?</b>', { event: userText(name, LONGEST_NAME), ladder: userText(ladderName) }),
    whoseGames(plan),
    knownLines(ladder, { ...plan, outsiders: { taken: 0, leftOut: 0 } }),
  );
}
