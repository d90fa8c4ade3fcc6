import { expect, test } from 'vitest';
import { forTerminal } from '../../src/chat/markup.js';
import { moment } from '../../src/text/figures.js';
import {
  bold,
  channelMention,
  inline,
  joined,
  lines,
  memberMention,
  roleMention,
  slash,
  small,
  t,
  table,
  userText,
  webLink,
} from '../../src/text/text.js';

const mentions = [memberMention('1'), memberMention('2'), channelMention('general'), roleMention('champion')];

test.each([
  ['Anna won, just', t('<b>{name}</b> won, <i>just</i>', { name: userText('Anna') })],
  ['**x**y and snake_case_name', inline`${bold(userText('**x**y'))} ${userText('and snake_case_name')}`],
  ['Table\n1 **a** \\_\nsmall', lines(t('Table'), table([['1', userText('**a**'), '\\_']], 1), small(t('small')))],
  ['@Anna, @2, #general, @champion, /game log', joined(', ', ...mentions, slash('game log'))],
  ['2 days ago, just now', joined(', ', moment(0, 'relative'), moment(172_800_000, 'relative'))],
  ['https://example.org/_x_', webLink('https://example.org/_x_')],
  ['2 * 3 * 4 [2J', userText('2 * 3 * 4 \u001b[2J')],
])('%j is shown readably', async (shown, text) => {
  const reader = { nameOf: (id) => ({ 1: 'Anna' })[id], now: () => 172_800_000, styled: false };
  expect((await forTerminal({ text }, reader)).text).toBe(shown);
});
