import { at, type Place, SpinneretError } from '../base/error';

/** Gives faults their line and column in one text, from their offsets. */
export class Places {
  private readonly text: string;
  private line: number;
  private lineStart = 0;

  /** `firstLine` is for a text that was cut from a longer one. */
  constructor(text: string, firstLine = 1) {
    this.text = text;
    this.line = firstLine;
  }

  /** It goes on from the last answer, so a file full of faults is read only once. */
  of(offset: number): Place {
    const { text } = this;
    while (this.lineStart > offset) {
      this.line--;
      this.lineStart = this.lineStart < 2 ? 0 : text.lastIndexOf('\n', this.lineStart - 2) + 1;
    }
    for (let end = text.indexOf('\n', this.lineStart); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) {
      this.line++;
      this.lineStart = end + 1;
    }
    return { line: this.line, column: offset - this.lineStart + 1 };
  }

  error(offset: number, code: string, message: string): SpinneretError {
    return new SpinneretError(code, message, this.of(offset));
  }

  /** Runs `work`, and puts its error at this offset, unless it has a place already. */
  at<T>(offset: number, work: () => T): T {
    return at(() => this.of(offset), work);
  }
}
