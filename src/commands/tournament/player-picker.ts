// Menus from which a host picks players. A menu holds 25, so a long list has several, on several pages.

import { z } from 'zod';
import { chunks } from '../../engine/lists.js';
import type { Field } from '../../ladder/competitions/tournaments/field.js';
import { MOST_CHOICES } from '../../ladder/limits.js';
import { nameOf } from '../../ladder/naming.js';
import { refuse } from '../../ladder/refusal.js';
import { inline, type Text, t } from '../../text/text.js';
import type { Button, Menu, Reply } from '../../views/reply.js';
import { shortName } from '../../views/tournament/boards.js';
import { type Action, action, actionId, button, buttonRows, OUTDATED, whole } from '../core/command.js';
import type { Context } from '../core/context.js';
import { pageButtons, pageOf } from '../core/paging.js';
import { findHosted } from './find.js';

/** A message holds five rows, and one has the buttons. */
const MENUS_A_PAGE = 4;
const NAME_IN_RANGE = 12;

/** `about` is one number that the steps before have settled, such as a round or the first of two players. */
interface Declared {
  name: string;
  many?: boolean;
  prompt(field: Field, about: number): Text;
  players(field: Field, about: number, context: Context): number[] | Promise<number[]>;
  /** A button that spares the picking. */
  shortcut?: ((context: Context, number: number) => Button) | undefined;
  back(context: Context, number: number): Button;
  picked(context: Context, number: number, about: number, players: [number, ...number[]]): Promise<Reply>;
}

export interface PlayerPicker {
  /** It takes the place of the pressed message. */
  show(context: Context, number: number, about: number): Promise<Reply>;
  opener(context: Context, label: Text, number: number, about?: number): Button;
}

export function playerPicker(declared: Declared): PlayerPicker {
  const turn: Action<[number, number, number]> = action({
    name: `${declared.name}-page`,
    audience: 'moderators',
    args: z.tuple([whole, whole, whole]),
    run: (context, number, about, page) => show(context, number, about, page),
  });
  // Each menu of a message needs an id of its own, so it carries its index.
  const pick: Action<[number, number, number, ...number[]]> = action({
    name: declared.name,
    audience: 'moderators',
    args: z.tuple([whole, whole, whole], whole),
    async run(context, number, about, _menu, ...chosen) {
      const offered = await declared.players(findHosted(context, number), about, context);
      const [first, ...more] = chosen.filter((player) => offered.includes(player));
      if (first === undefined) refuse(OUTDATED);
      return { ...(await declared.picked(context, number, about, [first, ...more])), replace: true };
    },
  });

  async function show(context: Context, number: number, about: number, wanted = 0): Promise<Reply> {
    const field = findHosted(context, number);
    const { ladder } = field;
    const { compare } = new Intl.Collator();
    const offered = await declared.players(field, about, context);
    const players = offered
      .map((player) => ({ player, name: ladder.roster.givenName(player) }))
      .sort((one, other) => compare(one.name, other.name))
      .map(({ player }) => player);
    const page = pageOf(players, wanted, MOST_CHOICES * MENUS_A_PAGE);
    const menus: Menu[] = [];
    for (const listed of chunks(page.items, MOST_CHOICES)) {
      const nameAt = (index: number): Text => shortName(ladder, listed.at(index) ?? 0, NAME_IN_RANGE);
      const single = declared.many ? t('Choose players') : t('Choose a player');
      menus.push({
        id: actionId(context.ladderId, pick, [number, about, menus.length]),
        placeholder: players.length > MOST_CHOICES ? inline`${nameAt(0)} – ${nameAt(-1)}` : single,
        choices: listed.map((player) => ({ label: nameOf(ladder, player), value: String(player) })),
        many: declared.many ?? false,
      });
    }
    const navigation = pageButtons(page, (label, to) => button(context, label, turn, [number, about, to]));
    return {
      text: players.length ? declared.prompt(field, about) : t('There is nobody to choose.'),
      menus,
      buttons: buttonRows([
        ...navigation,
        declared.shortcut?.(context, number) ?? false,
        declared.back(context, number),
      ]),
      private: true,
      replace: true,
    };
  }

  return { show, opener: (context, label, number, about = 0) => button(context, label, turn, [number, about, 0]) };
}

interface DeclaredPair extends Pick<Declared, 'name' | 'players' | 'back'> {
  first(field: Field): Text;
  second(name: Text): Text;
  /** Who can be the second, if not any other of the players. */
  opponents?: Declared['players'];
  picked(context: Context, number: number, first: number, second: number): Promise<Reply>;
}

/** Asks for one player, and then for another. */
export function pairPicker({ name, players, opponents = players, back, ...declared }: DeclaredPair): PlayerPicker {
  const second = playerPicker({
    name: `${name}-with`,
    prompt: ({ ladder }, first) => declared.second(nameOf(ladder, first)),
    players: async (field, first, context) => (await opponents(field, first, context)).filter((each) => each !== first),
    back,
    picked: (context, number, first, [player]) => declared.picked(context, number, first, player),
  });
  return playerPicker({
    name,
    prompt: declared.first,
    players,
    back,
    picked: (context, number, _, [player]) => second.show(context, number, player),
  });
}
