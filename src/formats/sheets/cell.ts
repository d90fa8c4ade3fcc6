// A leading apostrophe counts too where `cleanCell` would take it for a guard.
const NEEDS_GUARD = /^('*[=+\-@＝＋－＠\t\r]|'+[\d½])/;

// A spreadsheet would make 7 of the name 007, and a date of 1-2.
const LOOKS_LIKE_FIGURE = /^(0\d|\d+[-/:.,])[\d /:.,-]*$/;

/** Keeps a spreadsheet from running text as a formula, or changing it. `cleanCell` takes the guard off again. */
export const guarded = (text: string): string =>
  NEEDS_GUARD.test(text) || LOOKS_LIKE_FIGURE.test(text) ? `'${text}` : text;

export function cleanCell(cell: string): string {
  const text = cell.replaceAll('\0', '').trim();
  // People also type '1-0 or ="1-0" to keep a result from becoming a date.
  if (text.startsWith("'") && (NEEDS_GUARD.test(text.slice(1)) || /^'[\d½][\d½ /:.,-]*$/.test(text)))
    return text.slice(1);
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : text;
}
