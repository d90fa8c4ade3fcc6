import { clamp } from '../lists.js';
import type { EloRule, KStep } from './rule.js';
import type { Standing } from './standing.js';

/** A K step with every condition filled in. V8 replays faster when all steps have the same fields. */
interface FullStep {
  readonly step: KStep;
  readonly k: number;
  readonly gamesBelow: number;
  readonly ratingAbove: number;
  readonly peakFrom: number;
  readonly peakBelow: number;
  readonly junior: boolean;
  readonly constant: boolean;
}

function valueOfStep({ k, overRootGames, taper }: KStep, games: number, rating: number): number {
  const full = overRootGames ? k / Math.sqrt(Math.max(1, games)) : k;
  if (!taper) return full;
  const share = clamp((rating - taper.from) / (taper.to - taper.from), 0, 1);
  return full + share * (taper.k - full);
}

/** Each player's K under one rule, from where they stood when the period began. */
export class KTable {
  private readonly steps: FullStep[];

  constructor(private readonly rule: EloRule) {
    this.steps = rule.k.map((step) => ({
      step,
      k: step.k,
      gamesBelow: step.gamesBelow ?? Infinity,
      ratingAbove: step.ratingAbove ?? -Infinity,
      peakFrom: step.peakFrom ?? -Infinity,
      peakBelow: step.peakBelow ?? Infinity,
      junior: step.junior ?? false,
      constant: !step.overRootGames && !step.taper,
    }));
  }

  stepFor(standing: Readonly<Standing>): KStep {
    return this.fullStepFor(standing).step;
  }

  /** What a point scored above expectation is worth, in the rule's scale. */
  kFor(standing: Readonly<Standing>): number {
    const full = this.fullStepFor(standing);
    const { scale, periodKLimit } = this.rule;
    const k = full.constant
      ? full.k
      : valueOfStep(full.step, standing.experience - standing.periodGames, standing.rating);
    if (scale === 'percent') return 100 / k;
    if (periodKLimit === null || k * standing.periodGames <= periodKLimit) return k;
    return Math.floor(periodKLimit / standing.periodGames) || periodKLimit / standing.periodGames;
  }

  private fullStepFor(standing: Readonly<Standing>): FullStep {
    const { steps } = this;
    const games = standing.experience - standing.periodGames;
    const last = steps.length - 1;
    for (let index = 0; index < last; index++) {
      const full = steps[index]!;
      if (games >= full.gamesBelow || standing.rating <= full.ratingAbove) continue;
      if (standing.peak < full.peakFrom || standing.peak >= full.peakBelow) continue;
      if (!full.junior || standing.lastPlayedAt < standing.juniorUntil) return full;
    }
    return steps[last]!;
  }
}
