import type { DetailKinds, FactKinds } from '../kinds.js';

export const SCORELINE_FACTS = [] as const;

export const SCORELINE_KINDS = {} satisfies FactKinds<typeof SCORELINE_FACTS>;

export const SCORELINE_DETAILS = [] as const;

export const SCORELINE_DETAIL_KINDS: DetailKinds<typeof SCORELINE_DETAILS> = {};
