import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

export const hasCode = (error: unknown, ...codes: Code[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(Number(error.code));

/** Whether Discord turned down the message itself: for its form or size, or by a server's filter. */
export const isRefusedMessage = (error: unknown): boolean =>
  (error instanceof DiscordAPIError && [400, 413].includes(error.status)) ||
  hasCode(error, Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter);
