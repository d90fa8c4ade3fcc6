import { inEnglish } from '../text/render.js';
import type { Text } from '../text/text.js';

/** Something that may not be done. Its text is for the person who asked: the cause, and what to do instead. */
export class Refusal extends Error {
  constructor(
    readonly text: Text,
    options?: ErrorOptions,
  ) {
    // For logs and the command line.
    super(inEnglish(text), options);
  }
}

export function refuse(text: Text): never {
  throw new Refusal(text);
}
