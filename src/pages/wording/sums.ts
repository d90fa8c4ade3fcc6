// Figures with enough decimals that a calculator gives the same.
import { inline, type Text } from '../../text/text.js';

function figure(digits: Intl.NumberFormatOptions): (value: number) => Text {
  const format = { useGrouping: false, signDisplay: 'negative', ...digits } as const;
  return (value) => ({ type: 'number', value, format });
}

const TWO_DECIMALS = {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  trailingZeroDisplay: 'stripIfInteger',
} as const;
export const precise = figure({ maximumFractionDigits: 4 });
export const exact = figure({ maximumFractionDigits: 5 });
export const amount = figure(TWO_DECIMALS);
export const signedAmount = figure({ ...TWO_DECIMALS, signDisplay: 'exceptZero' });

/** A further term of a sum, such as `+ 20` or `− 1500`. */
export const term = (value: number): Text => inline`${value < 0 ? '−' : '+'} ${amount(Math.abs(value))}`;
