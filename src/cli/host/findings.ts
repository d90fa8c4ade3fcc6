/** What the doctor has found, printed as it goes. */
export class Findings {
  problems = 0;

  ok(text: string): void {
    console.log(`ok    ${text}`);
  }

  /** Worth mending, though the bot runs. */
  warn(text: string, ...remedy: string[]): void {
    print('warn', text, remedy);
  }

  fail(text: string, ...remedy: string[]): void {
    this.problems++;
    print('FAIL', text, remedy);
  }
}

function print(mark: string, text: string, remedy: string[]): void {
  console.log(`${mark}  ${[text, ...remedy].join('\n').replaceAll('\n', '\n      ')}`);
}
