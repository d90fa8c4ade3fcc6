import type { Input } from '../commands/core/request.js';
import { refuse } from '../ladder/refusal.js';
import type { Button, Menu } from '../views/reply.js';
import type { Message } from './transcript.js';

export interface Press {
  message: Message;
  input: Input;
}

export const buttonsOf = ({ reply }: Message): Button[] => reply.buttons?.flat() ?? [];

/** `why` presses [Why?]. */
const spelling = (label: string): string => label.toLowerCase().replace(/[^\p{L}\p{N}½]/gu, '') || label;

/** `confirm`, `press Confirm`, `choose 1, 3`; for an older message, `confirm in 7`. `visible` is newest first. */
export function findPress(line: string, visible: Message[]): Press | undefined {
  const [, aimed = '', number] = /^(.*) in (?:message )?(\d+)$/i.exec(line) ?? [];
  const older = visible.filter((message) => String(message.number) === number);
  return pressIn(visible, line, !number) ?? pressIn(older, aimed, true);
}

function pressIn(messages: Message[], line: string, menus: boolean): Press | undefined {
  const spellings = [line, line.replace(/^(press|click)\s+/i, '')].map(spelling);
  for (const message of messages) {
    const spelt = (text: string): boolean => spellings.includes(spelling(text));
    // `accept` presses [Accept #12], unless there is an [Accept #13] too.
    const numbered = buttonsOf(message).filter(({ label }) => spelt(label.replace(/ #\d+$/, '')));
    const button = numbered.length === 1 ? numbered[0] : buttonsOf(message).find(({ label }) => spelt(label));
    if (button?.disabled) refuse(`${button.label} is greyed out in message ${message.number}.`);
    if (button) return { message, input: { type: 'press', id: button.id } };
  }
  const picks = /^choose\s+(.+)$/i.exec(line)?.[1];
  const message = messages.find(({ reply }) => reply.menu);
  const menu = message?.reply.menu;
  if (!menus || !picks || !message || !menu) return undefined;
  return { message, input: { type: 'press', id: menu.id, chosen: chosen(menu, picks) } };
}

function chosen({ choices }: Menu, picks: string): string[] {
  const values = picks.split(/^[\d\s,]+$/.test(picks) ? /[\s,]+/ : ',').flatMap((pick) => {
    if (!pick.trim()) return [];
    const choice = choices[Number(pick) - 1] ?? choices.find(({ label }) => spelling(label) === spelling(pick));
    return choice?.value ?? refuse(`The menu has no "${pick.trim()}". Choose by number, 1 to ${choices.length}.`);
  });
  return values.length ? [...new Set(values)] : refuse(`Choose by number, 1 to ${choices.length}.`);
}
