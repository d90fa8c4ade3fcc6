import type { DetailKinds, FactKinds } from '../kinds.js';

export const SITE_RATING_FACTS = [] as const;

export const SITE_RATING_KINDS = {} satisfies FactKinds<typeof SITE_RATING_FACTS>;

export const SITE_RATING_DETAILS = [] as const;

export const SITE_RATING_DETAIL_KINDS: DetailKinds<typeof SITE_RATING_DETAILS> = {};
