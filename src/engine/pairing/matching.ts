// The perfect matching of greatest weight, by Edmonds' primal-dual method (Galil, "Efficient algorithms for finding
// maximum matching in graphs", 1986). Weights are BigInt, since FIDE's criteria need hundreds of exact bits.
import { Blossom, flipped } from './blossom.js';

/** A symmetric table, undefined where two vertices may not be matched. */
export type Weights = readonly (readonly (bigint | undefined)[])[];

const NOBODY = -1;

/** Each vertex's mate, or undefined if not all can be matched. */
export function heaviestMatching(weights: Weights): number[] | undefined {
  const matcher = new Matcher(weights);
  for (const vertex of weights.keys()) {
    if (matcher.mates[vertex] !== NOBODY) continue;
    const isMatched = matcher.search(vertex);
    if (!isMatched) return undefined;
  }
  return matcher.mates;
}

/** What the search does next, once the duals have moved by `delta`. */
interface Step {
  readonly kind: 'grow' | 'shrink' | 'expand';
  readonly vertex: number;
  readonly delta: bigint;
}

class Matcher {
  readonly mates: number[];
  /** Doubled, so that every dual stays a whole number. */
  readonly #weights: Weights;
  readonly #duals: bigint[];
  /** The outermost blossom around each vertex. */
  readonly #tops: Blossom[];
  /** For each vertex, the outer vertex of another blossom to which its edge has the least slack, and that slack. */
  readonly #nearest: number[];
  readonly #slacks: bigint[];

  constructor(weights: Weights) {
    this.#weights = weights.map((row) => row.map((weight) => weight && 2n * weight));
    this.#duals = weights.map((row) =>
      row.reduce<bigint>((most, weight) => (weight && weight > most ? weight : most), 0n),
    );
    this.mates = weights.map(() => NOBODY);
    this.#tops = weights.map((_, vertex) => new Blossom(vertex));
    this.#nearest = weights.map(() => NOBODY);
    this.#slacks = weights.map(() => 0n);
    for (const vertex of weights.keys()) this.#matchGreedily(vertex);
  }

  /** Grows an alternating tree from an unmatched vertex until it reaches another. False if it never can. */
  search(root: number): boolean {
    for (const blossom of this.#tops) blossom.label = 'free';
    this.#nearest.fill(NOBODY);
    this.#tops[root]!.label = 'outer';
    this.#tops[root]!.up = undefined;
    this.#scan([root]);
    for (;;) {
      const step = this.#nextStep();
      if (!step) return false;
      const { kind, vertex, delta } = step;
      if (delta > 0n) this.#moveDuals(delta);
      if (kind === 'expand') this.#expand(this.#tops[vertex]!);
      else if (kind === 'shrink') this.#shrink(this.#nearest[vertex]!, vertex);
      else if (this.mates[vertex] !== NOBODY) this.#grow(this.#nearest[vertex]!, vertex);
      else {
        this.#augment(this.#nearest[vertex]!, vertex);
        return true;
      }
    }
  }

  /** Lowers a dual until an edge is tight, and takes that edge if it can. This spares most searches. */
  #matchGreedily(vertex: number): void {
    if (this.mates[vertex] !== NOBODY) return;
    let needed: bigint | undefined;
    let mate = NOBODY;
    for (const [other, weight] of this.#weights[vertex]!.entries()) {
      if (weight === undefined) continue;
      const dual = weight - this.#duals[other]!;
      if (needed === undefined || dual > needed) {
        needed = dual;
        mate = NOBODY;
      }
      if (mate === NOBODY && this.mates[other] === NOBODY && dual === needed) mate = other;
    }
    this.#duals[vertex] = needed ?? 0n;
    if (mate === NOBODY) return;
    this.mates[vertex] = mate;
    this.mates[mate] = vertex;
  }

  /** Notes the edges of vertices that have just become outer. */
  #scan(vertices: readonly number[]): void {
    for (const outer of vertices) {
      for (let vertex = 0; vertex < this.mates.length; vertex++) this.#offer(outer, vertex);
    }
  }

  #offer(outer: number, vertex: number): void {
    const weight = this.#weights[outer]![vertex];
    if (weight === undefined || this.#tops[outer] === this.#tops[vertex]) return;
    const slack = this.#duals[outer]! + this.#duals[vertex]! - weight;
    if (this.#nearest[vertex] !== NOBODY && slack >= this.#slacks[vertex]!) return;
    this.#nearest[vertex] = outer;
    this.#slacks[vertex] = slack;
  }

  #nextStep(): Step | undefined {
    let best: Step | undefined;
    for (let vertex = 0; vertex < this.mates.length; vertex++) {
      const step = this.#stepAt(vertex);
      if (!step) continue;
      const endsSearch = step.kind === 'grow' && this.mates[vertex] === NOBODY;
      if (!best || step.delta < best.delta || (endsSearch && step.delta === best.delta)) best = step;
    }
    return best;
  }

  #stepAt(vertex: number): Step | undefined {
    const blossom = this.#tops[vertex]!;
    if (blossom.label === 'inner') {
      const standsForCycle = blossom.children.length > 0 && blossom.base === vertex;
      return standsForCycle ? { kind: 'expand', vertex, delta: blossom.dual / 2n } : undefined;
    }
    if (this.#nearest[vertex] === NOBODY) return undefined;
    if (blossom.label === 'free') return { kind: 'grow', vertex, delta: this.#slacks[vertex]! };
    return { kind: 'shrink', vertex, delta: this.#slacks[vertex]! / 2n };
  }

  #moveDuals(delta: bigint): void {
    const twice = 2n * delta;
    for (const [vertex, blossom] of this.#tops.entries()) {
      if (blossom.label === 'free') {
        this.#slacks[vertex]! -= delta;
      } else if (blossom.label === 'inner') {
        this.#duals[vertex]! += delta;
        if (blossom.base === vertex) blossom.dual -= twice;
      } else {
        this.#duals[vertex]! -= delta;
        this.#slacks[vertex]! -= twice;
        if (blossom.base === vertex) blossom.dual += twice;
      }
    }
  }

  /** Adds a matched pair of blossoms to the tree. */
  #grow(outer: number, vertex: number): void {
    const reached = this.#tops[vertex]!;
    reached.label = 'inner';
    reached.up = [vertex, outer];
    const beyond = this.#tops[this.mates[reached.base]!]!;
    beyond.label = 'outer';
    beyond.up = [beyond.base, reached.base];
    this.#scan(beyond.vertices);
  }

  #pathToRoot(vertex: number): Blossom[] {
    const path = [this.#tops[vertex]!];
    for (let up = path[0]!.up; up; up = path.at(-1)!.up) path.push(this.#tops[up[1]]!);
    return path;
  }

  /** Makes one blossom of the cycle that an edge between two outer vertices closes. */
  #shrink(one: number, other: number): void {
    const onePath = this.#pathToRoot(one);
    const otherPath = this.#pathToRoot(other);
    const fork = onePath.find((blossom) => otherPath.includes(blossom))!;
    const down = onePath.slice(0, onePath.indexOf(fork)).reverse();
    const back = otherPath.slice(0, otherPath.indexOf(fork));
    const cycle = new Blossom(
      fork.base,
      [fork, ...down, ...back],
      [...down.map(({ up }) => flipped(up!)), [one, other], ...back.map(({ up }) => up!)],
    );
    cycle.label = 'outer';
    cycle.up = fork.up;
    for (const vertex of cycle.vertices) this.#tops[vertex] = cycle;

    const outside = [...this.#tops.keys()].filter(
      (vertex) => this.#tops[vertex] !== cycle && this.#tops[vertex]!.label === 'outer',
    );
    for (const vertex of cycle.vertices) {
      if (this.#tops[this.#nearest[vertex]!] !== cycle) continue;
      this.#nearest[vertex] = NOBODY;
      for (const outer of outside) this.#offer(outer, vertex);
    }
    for (const child of cycle.children) if (child.label === 'inner') this.#scan(child.vertices);
  }

  #expand(cycle: Blossom): void {
    cycle.dissolve();
    for (const child of cycle.children) {
      for (const vertex of child.vertices) this.#tops[vertex] = child;
    }
    for (const child of cycle.children) if (child.label === 'outer') this.#scan(child.vertices);
  }

  /** Swaps matched and unmatched edges all the way from an unmatched vertex to the root. */
  #augment(outer: number, unmatched: number): void {
    const inTree = this.#pathToRoot(outer).filter(({ label }) => label === 'inner');
    for (const [from, to] of [[unmatched, outer] as const, ...inTree.map(({ up }) => up!)]) {
      this.#tops[from]!.rebase(from, this.mates);
      this.#tops[to]!.rebase(to, this.mates);
      this.mates[from] = to;
      this.mates[to] = from;
    }
  }
}
