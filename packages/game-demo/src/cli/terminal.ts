import { plainText } from '../rules/text';

export interface OutputStream {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

const CLEAR_LINE = '\r\x1b[K';

/** The command's output. Nothing that is printed through it can move the cursor or start a line of its own. */
export class Terminal {
  readonly #out: OutputStream;
  readonly #err: OutputStream;
  #progress = '';

  constructor(out: OutputStream, err: OutputStream) {
    this.#out = out;
    this.#err = err;
  }

  print(line = ''): void {
    this.#write(this.#out, line);
  }

  warn(line: string): void {
    this.#write(this.#err, line);
  }

  /** Shows a line that the next one replaces, if standard error is a terminal. An empty one clears it. */
  progress(line: string): void {
    if (!this.#err.isTTY || line === this.#progress) return;
    this.#progress = line;
    this.#err.write(CLEAR_LINE + line);
  }

  #write(stream: OutputStream, line: string): void {
    if (this.#progress) this.#err.write(CLEAR_LINE);
    stream.write(`${plainText(line)}\n`);
    if (this.#progress) this.#err.write(this.#progress);
  }
}
