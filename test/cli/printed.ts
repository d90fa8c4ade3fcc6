import { vi } from 'vitest';

/** What a subcommand prints. Calling it here spares the start of a program. */
export async function printedBy(subcommand) {
  const spies = ['log', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}));
  try {
    await subcommand();
    const [stdout, stderr] = spies.map((spy) => spy.mock.calls.join('\n'));
    return { stdout, stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
