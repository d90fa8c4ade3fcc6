/** Secrets are known by their shape, so that one is hidden even before the settings have been read. */
const SECRETS: [RegExp, string][] = [
  // An interaction's token, in the address of a request.
  [/(\/(?:interactions|webhooks)\/\d+\/)[\w.%-]+/g, '$1[hidden]'],
  // The bot's token.
  [/(?<![\w-])[\w-]{20,}\.[\w-]{5,}\.[\w-]{25,}/g, '[hidden]'],
  // A password in an address.
  [/(:\/\/[^\s:/@"]*:)(?:\\.|[^\s"\\])*@/g, '$1[hidden]@'],
  [/([?&]password=)(?:\\.|[^\s&"\\])*/gi, '$1[hidden]'],
];

export const hideSecrets = (text: string): string =>
  SECRETS.reduce((cleaned, [secret, mask]) => cleaned.replace(secret, mask), text);
