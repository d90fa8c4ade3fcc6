import { DiscordAPIError, type RESTJSONErrorCodes } from 'discord.js';

export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(Number(error.code));
