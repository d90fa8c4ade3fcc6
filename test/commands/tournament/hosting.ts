// What a host and the players do in every tournament, for the tests to say briefly.
import { MINUTE, openClub } from '../../club.js';

export const NAMES = ['Anna', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** A tournament that so many have joined. Their ratings fall by 100 from 2000, in the order of `NAMES`. */
export async function entered(format, count, { rounds = undefined, names = NAMES } = {}) {
  const club = await openClub();
  const mod = club.moderator;
  const players = club.members(...names.slice(0, count));
  for (const [place, player] of players.entries()) {
    await mod.say('player seed', { player: player.mention, rating: 2000 - 100 * place, games: 50 });
  }
  const message = await mod.say('tournament create', { name: 'Cup', format, rounds });
  for (const player of players) await player.press(message, 'Join');
  const panel = () => mod.press(message, 'Host');
  const draft = async () => {
    const shown = await panel();
    const label = shown.labels.find((each) => /^(Pair round|Make the draw)/.test(each));
    return mod.press(shown, label);
  };
  return {
    club,
    mod,
    players,
    message,
    panel,
    draft,
    publish: async () => posted(await mod.press(await draft(), 'Publish')),
    set: async (form, fields) => mod.fill(await mod.press(await panel(), form), fields),
    show: () => mod.say('tournament show', { name: 'Cup' }),
    /** The table's lines, such as `1 Anna 2 1½`. */
    table: async () => rowsOf(await mod.press(await mod.say('tournament show', { name: 'Cup' }), 'Table')),
  };
}

/** The public message among an answer's, without the host's panel. */
export function posted(answer) {
  const message = answer.reply.followUps?.find((each) => !each.private) ?? answer.reply;
  const buttons = message.buttons?.flat() ?? [];
  const text = [message.text, message.card?.title, message.card?.text].filter(Boolean).join('\n');
  return { ...answer, text, buttons, labels: buttons.map(({ label }) => label) };
}

export const boardsIn = ({ text }) => [...text.matchAll(/^\d+\. (\w+) v (\w+)/gm)].map(([, a, b]) => `${a}-${b}`);

export const rowsOf = ({ text }) =>
  [...text.matchAll(/^ *([\d-]+ [A-Z]\w*.*)$/gm)].map(([, row]) => row.replace(/ +/g, ' '));

/** Each of them taps `I lost`, which counts at once. */
export async function lose(club, message, ...names) {
  await club.wait(10 * MINUTE);
  for (const name of names) await club.member(name).press(message, 'I lost');
}

/** Chooses players by name from a picker's menu. */
export function pick(person, from, ...names) {
  const menu = from.menus.find(({ choices }) => choices.some(({ label }) => label === names[0]));
  return person.choose(menu, ...names.map((name) => menu.choices.find(({ label }) => label === name).value));
}
