// TRANSITION: goes once core/paging.ts has this.
import { type Text, t } from '../../text/text.js';
import type { Button } from '../../views/reply.js';

export function pageButtons(
  { page, pages }: { page: number; pages: number },
  to: (label: Text, page: number) => Button,
): Button[] {
  if (pages === 1) return [];
  return [
    { ...to(t('Previous'), page - 1), disabled: page === 0 },
    { ...to(t('Next'), page + 1), disabled: page === pages - 1 },
  ];
}
