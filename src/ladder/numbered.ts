/** The item with this number, from 1. A fact that names another does not fit its journal. */
export function numbered<T>(items: readonly T[], number: number, what: string): T {
  const item = items[number - 1];
  if (!item) throw new Error(`${what} ${number} does not exist`);
  return item;
}
