import { clearLine, cursorTo } from 'node:readline';
import { createInterface, type Interface } from 'node:readline/promises';
import type { Completion } from './completion.js';
import { printable } from './markup.js';
import type { Session } from './session.js';

const { stdin, stdout } = process;

/** The keyboard and screen, or a pipe. */
export class Terminal {
  readonly interactive = Boolean(stdin.isTTY && stdout.isTTY);
  readonly styled = Boolean(stdout.isTTY && stdout.hasColors());
  /** Set while the prompt is on the screen. */
  #waiting: Interface | undefined;

  /** A post can arrive in the middle of a line, which is then drawn again below it. */
  readonly print = (text: string): void => {
    if (this.#waiting) {
      cursorTo(stdout, 0);
      clearLine(stdout, 0);
    }
    stdout.write(`${text}\n\n`);
    this.#waiting?.prompt(true);
  };

  /** False if lines were left: a script stops at one that is not understood, since the rest depend on it. */
  async converse(session: Session, afterLine: () => Promise<void>): Promise<boolean> {
    const lines = this.#open(session);
    let open = true;
    lines.on('close', () => {
      open = false;
    });
    let interrupted = false;
    const interrupt = (): void => {
      interrupted = true;
      lines.close();
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, interrupt);
    const invite = (): void => {
      if (!this.interactive || !open) return;
      lines.setPrompt(printable(session.prompt));
      lines.prompt(true);
      this.#waiting = lines;
    };
    try {
      invite();
      for await (const line of lines) {
        this.#waiting = undefined;
        if (interrupted) return false;
        if (/^\s*\/?(quit|exit)\s*$/i.test(line)) break;
        if (!this.interactive && line.trim()) stdout.write(`${printable(session.prompt + line.trim())}\n`);
        if (!(await session.type(line)) && !stdin.isTTY) return false;
        await afterLine();
        invite();
      }
      return true;
    } finally {
      if (this.#waiting) stdout.write('\n');
      this.#waiting = undefined;
      lines.close();
    }
  }

  #open(session: Session): Interface {
    if (!this.interactive) return createInterface({ input: stdin, crlfDelay: Infinity });
    const completer = (line: string): Promise<Completion> => session.complete(line);
    return createInterface({
      input: stdin,
      output: stdout,
      completer,
      historySize: 500,
      removeHistoryDuplicates: true,
    });
  }
}
