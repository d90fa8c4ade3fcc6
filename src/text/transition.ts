// TRANSITION: lets a Text stand in an old Markdown template literal. Delete once no file needs it.
import { MARKDOWN } from '../discord/markdown.js';
import { ENGLISH } from './language.js';
import { render } from './render.js';
import type { Text } from './text.js';

const base = Object.prototype.toString;
const TYPES = 'message user styled run lines fitted list table number date moment mention command link'.split(' ');
Object.defineProperty(Object.prototype, Symbol.toPrimitive, {
  configurable: true,
  get(this: { type: string }) {
    const isPart = Object.getPrototypeOf(this) === Object.prototype && TYPES.includes(this.type) && base;
    return isPart ? () => render(this as Text, ENGLISH, MARKDOWN) : undefined;
  },
  set(value) {
    Object.defineProperty(this, Symbol.toPrimitive, { value, writable: true, configurable: true });
  },
});
