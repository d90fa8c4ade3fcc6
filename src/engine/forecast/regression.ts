/** What is believed of a coefficient before any game. */
export interface Prior {
  readonly mean: number;
  readonly doubt: number;
}

// A young club cannot tell so many coefficients from luck, so most of each doubt is let in gradually.
const FIRST_SHARE = 0.3;
const OPENING_GAMES = 3000;

/** Bayesian regression, one game at a time. */
export class Regression {
  private coefficients: number[];
  private covariances: number[][];
  private games = 0;

  constructor(private readonly priors: readonly Prior[]) {
    this.coefficients = priors.map(({ mean }) => mean);
    this.covariances = priors.map(({ doubt }, i) => priors.map((_, j) => (i === j ? FIRST_SHARE * doubt ** 2 : 0)));
  }

  clone(): Regression {
    return Object.assign(new Regression(this.priors), {
      coefficients: this.coefficients.slice(),
      covariances: this.covariances.map((row) => row.slice()),
      games: this.games,
    });
  }

  predict(features: readonly number[]): number {
    return dot(this.coefficients, features);
  }

  /** `surprise` and `variance` are the slope and the curvature of the log likelihood at the prediction. */
  learn(features: readonly number[], surprise: number, variance: number): void {
    const shared = this.covariances.map((row) => dot(row, features));
    const damping = 1 + variance * dot(shared, features);
    const opening = this.games < OPENING_GAMES ? (1 - FIRST_SHARE) / OPENING_GAMES : 0;
    this.games++;
    this.covariances.forEach((row, i) => {
      this.coefficients[i]! += (shared[i]! * surprise) / damping;
      const fall = (shared[i]! * variance) / damping;
      for (let j = 0; j < row.length; j++) row[j]! -= fall * shared[j]!;
      row[i]! += opening * this.priors[i]!.doubt ** 2;
    });
  }
}

function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}
