import type { DetailKinds, FactKinds } from '../kinds.js';

export const PUBLISHING_FACTS = [] as const;

export const PUBLISHING_KINDS = {} satisfies FactKinds<typeof PUBLISHING_FACTS>;

export const PUBLISHING_DETAILS = [] as const;

export const PUBLISHING_DETAIL_KINDS: DetailKinds<typeof PUBLISHING_DETAILS> = {};
