export const MAX_GAMES = 1_000_000;
export const MAX_PLAYERS = 20_000;
export const MAX_LADDERS = 25;
export const MAX_UNANSWERED = 20;
