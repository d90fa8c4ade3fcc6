// TRANSITION: goes once cli/transfer.ts has left it.
export const render = (text: string, _: unknown): string => text;
