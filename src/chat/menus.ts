// A member's and a message's menu in the terminal: `menu Ben: odds`, or `menu 7: submit` for message 7.

import type { Input } from '../commands/core/request.js';
import { MEMBER_MENU, MESSAGE_MENU, type MenuEntry } from '../commands/menu-entries.js';
import { refuse } from '../ladder/refusal.js';
import { inEnglish } from '../text/render.js';
import type { People } from './people.js';
import type { ChatMessage } from './transcript.js';

export function fromMenu(typed: string, visible: ChatMessage[], people: People): Input {
  const [, target = '', entry = ''] = /^(.*?)(?::\s*([^:]*))?$/.exec(typed) ?? [];
  const [, number] = /^(?:message )?(\d{1,9})$/i.exec(target) ?? [];
  if (!number) return entryNamed(MEMBER_MENU, entry).input(people.choose(target));
  const message = visible.find((each) => each.number === Number(number)) ?? refuse(`You see no message ${number}.`);
  return entryNamed(MESSAGE_MENU, entry).input(message.reply.text ?? '');
}

/** The start of a label is enough. */
function entryNamed<Target>(menu: MenuEntry<Target>[], typed: string): MenuEntry<Target> {
  const labels = menu.map(({ label }) => inEnglish(label));
  const index = typed ? labels.findIndex((label) => label.toLowerCase().startsWith(typed.toLowerCase())) : -1;
  return menu[index] ?? refuse(`After a colon, name one of: ${labels.join(', ')}.`);
}
