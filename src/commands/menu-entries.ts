// What the bot adds to a member's and a message's menu. Each entry gives a command, filled in.

import { canonicalLink, findAddresses } from '../ladder/games/links.js';
import { refuse } from '../ladder/refusal.js';
import { type Text, t } from '../text/text.js';
import type { Input, Member, OptionValue } from './core/request.js';

export interface MenuEntry<Target> {
  /** At most 32 characters. Discord knows the entry by its English. */
  label: Text;
  input(target: Target): Input;
}

const asCommand = (name: string, options: Record<string, OptionValue>): Input => ({ type: 'command', name, options });

export const MEMBER_MENU: MenuEntry<Member>[] = [
  { label: t('Report a game'), input: (opponent) => asCommand('report', { opponent }) },
  { label: t('Odds'), input: ({ id }) => asCommand('odds', { opponent: `<@${id}>` }) },
  { label: t('Profile'), input: ({ id }) => asCommand('profile', { player: `<@${id}>` }) },
];

/** The target is the message's text. Nothing of it is kept but the links to games. */
export const MESSAGE_MENU: MenuEntry<string>[] = [
  { label: t('Submit this game'), input: (text) => asCommand('submit', { link: gameLinksIn(text) }) },
];

function gameLinksIn(text: string): string {
  const links = findAddresses(text).filter(({ href }) => canonicalLink(href));
  return links.join(' ') || refuse(t('That message has no link to a game on Lichess or Chess.com.'));
}
