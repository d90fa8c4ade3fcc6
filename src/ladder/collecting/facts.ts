import type { DetailKinds, FactKinds } from '../kinds.js';

export const COLLECTING_FACTS = [] as const;

export const COLLECTING_KINDS = {} satisfies FactKinds<typeof COLLECTING_FACTS>;

export const COLLECTING_DETAILS = [] as const;

export const COLLECTING_DETAIL_KINDS: DetailKinds<typeof COLLECTING_DETAILS> = {};
