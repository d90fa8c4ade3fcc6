import type { DetailKinds, FactKinds } from '../../kinds.js';

export const TOURNAMENT_FACTS = [] as const;

export const TOURNAMENT_KINDS = {} satisfies FactKinds<typeof TOURNAMENT_FACTS>;

export const TOURNAMENT_DETAILS = [] as const;

export const TOURNAMENT_DETAIL_KINDS: DetailKinds<typeof TOURNAMENT_DETAILS> = {};
