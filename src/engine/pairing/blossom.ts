// The odd cycles that Edmonds' algorithm treats as single vertices.

export type Edge = readonly [number, number];

export const flipped = ([from, to]: Edge): Edge => [to, from];

/** A single vertex, or an odd cycle of smaller blossoms in which all but the base are matched with each other. */
export class Blossom {
  readonly vertices: readonly number[];
  dual = 0n;
  /** Its place in the alternating tree: at an even distance from the root, at an odd one, or not in it. */
  label: 'outer' | 'inner' | 'free' = 'free';
  /** From a vertex of its own to one of its parent in the tree. */
  up: Edge | undefined;

  /** The first child holds the base, and `links[i]` leads from child i to the next. The odd links are matched. */
  constructor(
    public base: number,
    public children: readonly Blossom[] = [],
    public links: readonly Edge[] = [],
  ) {
    this.vertices = children.length > 0 ? children.flatMap((child) => child.vertices) : [base];
  }

  /** Matches the cycle anew, so that this vertex is the one left over. */
  rebase(vertex: number, mates: number[]): void {
    if (vertex === this.base) return;
    const first = this.#childWith(vertex);
    this.children = [...this.children.slice(first), ...this.children.slice(0, first)];
    this.links = [...this.links.slice(first), ...this.links.slice(0, first)];
    this.base = vertex;
    this.children[0]!.rebase(vertex, mates);
    for (let index = 1; index < this.links.length; index += 2) {
      const [from, to] = this.links[index]!;
      this.children[index]!.rebase(from, mates);
      this.children[index + 1]!.rebase(to, mates);
      mates[from] = to;
      mates[to] = from;
    }
  }

  /** Hands an inner blossom's place in the tree to the children on the even way from its parent to its base. */
  dissolve(): void {
    const entrance = this.up![0];
    if (this.#childWith(entrance) % 2 === 1) {
      this.children = [this.children[0]!, ...this.children.slice(1).reverse()];
      this.links = this.links.map(flipped).reverse();
    }
    const last = this.#childWith(entrance);
    for (const [index, child] of this.children.entries()) {
      const onTheWay = index % 2 === 0 ? 'inner' : 'outer';
      child.label = index <= last ? onTheWay : 'free';
      child.up = index === last ? this.up : this.links[index];
    }
  }

  #childWith(vertex: number): number {
    return this.children.findIndex((child) => child.vertices.includes(vertex));
  }
}
