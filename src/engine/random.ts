/** Numbers between 0 and 1 by Park and Miller's generator, so that one seed always gives the same simulated club. */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
