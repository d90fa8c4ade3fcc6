import type { Input } from '../commands/core/request.js';
import { refuse } from '../ladder/refusal.js';
import type { Button, Choice, Menu } from '../views/reply.js';
import type { People } from './people.js';
import { type ChatMessage, MENU_LETTERS } from './transcript.js';

export interface Press {
  message: ChatMessage;
  input: Input;
}

export const buttonsOf = ({ reply }: ChatMessage): Button<string>[] => reply.buttons?.flat() ?? [];

/** `why` presses [Why?]. */
const spelling = (label: string): string => label.toLowerCase().replace(/[^\p{L}\p{N}½]/gu, '') || label;

/** `confirm`, `press Confirm`, `choose 1, 3`; for an older message, `confirm in 7`. `visible` is newest first. */
export function findPress(line: string, visible: ChatMessage[], people: People): Press | undefined {
  const [, aimed = '', number] = /^(.*) in (?:message )?(\d+)$/i.exec(line) ?? [];
  const older = visible.filter((message) => String(message.number) === number);
  return (
    buttonIn(visible, line) ??
    (number ? (buttonIn(older, aimed) ?? choiceIn(older, aimed, people)) : choiceIn(visible, line, people))
  );
}

function buttonIn(messages: ChatMessage[], line: string): Press | undefined {
  const spellings = [line, line.replace(/^(press|click)\s+/i, '')].map(spelling);
  for (const message of messages) {
    const spelt = (text: string): boolean => spellings.includes(spelling(text));
    // `accept` presses [Accept #12], unless there is an [Accept #13] too.
    const numbered = buttonsOf(message).filter(({ label }) => spelt(label.replace(/ #\d+$/, '')));
    const button = numbered.length === 1 ? numbered[0] : buttonsOf(message).find(({ label }) => spelt(label));
    if (button?.disabled) refuse(`${button.label} is greyed out in message ${message.number}.`);
    if (button) return { message, input: { type: 'press', id: button.id } };
  }
  return undefined;
}

/** Of several menus in a message, `choose b: 3` means the second. */
function choiceIn(messages: ChatMessage[], line: string, people: People): Press | undefined {
  const [, letter = 'a', picks] = /^choose\s+(?:([a-e]):\s*)?(.+)$/i.exec(line) ?? [];
  const message = messages.find(({ reply }) => reply.menus?.length);
  if (!picks || !message) return undefined;
  const menu = message.reply.menus?.[MENU_LETTERS.indexOf(letter.toLowerCase())];
  if (!menu) refuse(`Message ${message.number} has no menu ${letter}.`);
  const input = inputFrom(menu, picks, people);
  if (input.chosen.length > 1 && !menu.many) refuse('Choose just one.');
  return { message, input };
}

function inputFrom({ id, choices }: Menu<string>, picks: string, people: People): Input & { chosen: string[] } {
  if (choices !== 'members') return { type: 'press', id, chosen: valuesOf(choices, picks) };
  const members = picks.split(',').map((name) => people.choose(name.trim()));
  return { type: 'press', id, chosen: members.map((member) => member.id), members };
}

function valuesOf(choices: Choice<string>[], picks: string): string[] {
  const values = picks.split(/^[\d\s,]+$/.test(picks) ? /[\s,]+/ : ',').flatMap((pick) => {
    if (!pick.trim()) return [];
    const choice = choices[Number(pick) - 1] ?? choices.find(({ label }) => spelling(label) === spelling(pick));
    return choice?.value ?? refuse(`The menu has no "${pick.trim()}". Choose by number, 1 to ${choices.length}.`);
  });
  return values.length ? [...new Set(values)] : refuse(`Choose by number, 1 to ${choices.length}.`);
}
