import type { KStep, Rule } from './rule.js';
import type { Standing } from './standing.js';

/** A K step with every condition filled in, so that the replay meets one shape of object. */
interface Line {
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
  const share = Math.min(1, Math.max(0, (rating - taper.from) / (taper.to - taper.from)));
  return full + share * (taper.k - full);
}

/** Each player's K under one rule, from where they stood when the period began. */
export class KTable {
  private readonly lines: Line[];

  constructor(private readonly rule: Rule) {
    this.lines = rule.k.map((step) => ({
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
    return this.lineFor(standing).step;
  }

  /** What a point of surprise is worth, in the rule's scale. */
  kFor(standing: Readonly<Standing>): number {
    const line = this.lineFor(standing);
    const { scale, periodKLimit } = this.rule;
    const k = line.constant
      ? line.k
      : valueOfStep(line.step, standing.experience - standing.periodGames, standing.rating);
    if (scale === 'percent') return 100 / k;
    if (periodKLimit === null || k * standing.periodGames <= periodKLimit) return k;
    return Math.floor(periodKLimit / standing.periodGames) || periodKLimit / standing.periodGames;
  }

  private lineFor(standing: Readonly<Standing>): Line {
    const { lines } = this;
    const games = standing.experience - standing.periodGames;
    const last = lines.length - 1;
    for (let index = 0; index < last; index++) {
      const line = lines[index]!;
      if (games >= line.gamesBelow || standing.rating <= line.ratingAbove) continue;
      if (standing.peak < line.peakFrom || standing.peak >= line.peakBelow) continue;
      if (!line.junior || standing.lastPlayedAt < standing.juniorUntil) return line;
    }
    return lines[last]!;
  }
}
