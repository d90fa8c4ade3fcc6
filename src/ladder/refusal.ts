/** Something that may not be done. Its message is for the person who asked: the cause, and what to do instead. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
