import type { Turn } from '../../engine/rating/history.js';
import { PRESETS } from '../../engine/rating/presets.js';
import type { Rule } from '../../engine/rating/rule.js';

type RuleTurn = Extract<Turn, { type: 'rule' }>;

/** The rating rule that a ladder began with, and each change to it. */
export class Rules {
  #first: Rule = PRESETS.club;
  #changes: RuleTurn[] = [];

  get first(): Rule {
    return this.#first;
  }

  get changes(): readonly RuleTurn[] {
    return this.#changes;
  }

  get current(): Rule {
    return this.#changes.at(-1)?.rule ?? this.#first;
  }

  foldFromStart(rule: Rule): void {
    this.#first = rule;
    this.#changes = [];
  }

  foldChange(rule: Rule, at: number): void {
    this.#changes.push({ type: 'rule', at, rule });
  }
}
