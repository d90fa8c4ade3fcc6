declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's partner, or -1, in the matching of greatest weight. An edge is two vertices and a weight. */
  export default function blossom(edges: [number, number, number][], mostPairs: boolean): number[];
}
