// Discord refuses a whole message for one part that is too long, so every message is made to fit first.

import { shorten } from '../text/characters.js';
import type { Card, Menu } from '../views/reply.js';
import type { WordedReply } from '../views/worded.js';

const LONGEST_TEXT = 2000;
const LONGEST_CARD = 4096;
/** With the longest title and text, this keeps a card within 6,000 characters. */
const LONGEST_FOOTER = 1600;
const MOST_MESSAGES = 5;
const FENCE = '```';

/** A reply as messages that Discord takes. The first keeps all but the text that runs over. */
export function fitted(reply: WordedReply): [WordedReply, ...WordedReply[]] {
  const { card, menus, buttons, notify, notifyRole } = reply;
  const [text, ...moreText] = split(reply.text ?? '', LONGEST_TEXT);
  const [cardText = '', ...moreCards] = split(card?.text ?? '', LONGEST_CARD);
  const first = Object.assign({}, reply, {
    text,
    card: card && fittedCard({ ...card, text: cardText }),
    menus: menus?.map(fittedMenu),
    buttons: buttons?.map((row) => row.map((button) => ({ ...button, label: shorten(button.label, 80) }))),
  });
  const rest = [...moreText.map((each) => ({ text: each })), ...moreCards.map((each) => ({ card: { text: each } }))];
  return [first, ...rest.map((message) => ({ ...message, notify, notifyRole, private: reply.private }))];
}

const fittedCard = ({ title, text, footer }: Card<string>): Card<string> => ({
  title: title && shorten(title, 256),
  text,
  footer: footer && shorten(footer, LONGEST_FOOTER),
});

function fittedMenu(menu: Menu<string>): Menu<string> {
  const placeholder = shorten(menu.placeholder, 150);
  if (menu.choices === 'members') return { ...menu, placeholder };
  const choices = menu.choices.slice(0, 25).map((choice) => ({ ...choice, label: shorten(choice.label, 100) }));
  return { ...menu, placeholder, choices };
}

/** Cuts between lines where it can. A code block that is cut goes on in the next piece. */
function split(text: string, longest: number): string[] {
  const pieces: string[] = [];
  const room = longest - `\n${FENCE}`.length;
  let rest = text;
  while (rest.length > longest && pieces.length < MOST_MESSAGES - 1) {
    const lineEnd = rest.lastIndexOf('\n', room);
    const isMidLine = lineEnd <= FENCE.length;
    // `shorten` cuts between characters, and its last one is the ellipsis.
    const piece = isMidLine ? shorten(rest, room).slice(0, -1) : rest.slice(0, lineEnd);
    const isInBlock = piece.split(FENCE).length % 2 === 0;
    rest = rest.slice(isMidLine ? piece.length : lineEnd + 1);
    pieces.push(isInBlock ? `${piece}\n${FENCE}` : piece);
    if (isInBlock) rest = `${FENCE}\n${rest}`;
  }
  return [...pieces, shorten(rest, longest)].filter((piece) => piece.trim());
}
