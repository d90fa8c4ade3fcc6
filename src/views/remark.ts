import type { Remark } from '../pages/remark.js';
import { nth } from '../text/figures.js';
import { type Text, t } from '../text/text.js';

/** It names players and mentions none, so it notifies nobody. */
export function showRemark(remark: Remark): Text {
  const { name } = remark;
  switch (remark.type) {
    case 'first-place':
      return remark.from
        ? t('👑 {name} takes first place from {leader}.', { name, leader: remark.from.name })
        : t('👑 {name} is now alone in first place.', { name });
    case 'milestone':
      return t("🎉 That was {name}'s {nth} game.", { name, nth: nth(remark.count) });
    case 'established':
      return t('🎓 {name} has played enough to lose the <code>?</code>.', { name });
    case 'first-win':
      return t('🎯 {name} beats {opponent} for the first time, in their {nth} game.', {
        name,
        opponent: remark.opponent.name,
        nth: nth(remark.count),
      });
    case 'streak-ended':
      return t("✋ {opponent} ends {name}'s run of {count, number} wins.", {
        name,
        opponent: remark.opponent.name,
        count: remark.count,
      });
    case 'streak':
      return t('🔥 {name} has won {count, number} in a row.', { name, count: remark.count });
    case 'personal-best':
      return remark.isSinceFreshStart
        ? t("📈 That is {name}'s best rating since the fresh start.", { name })
        : t('📈 A personal best for {name}.', { name });
  }
}
