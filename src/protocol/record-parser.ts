// Turns a record's bytes into its changes, and never holds more than one.
import {
  type ParsedElementInfo,
  type ParsedTokenInfo,
  Tokenizer,
  TokenizerError,
  TokenParser,
  TokenParserError,
  TokenType,
} from '@streamparser/json';
import { RECORD_LIMITS, UnreadableRecord } from './record-limits.ts';

/** Windows editors and PowerShell save UTF-16. The decoder drops the byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function decode(decoder: InstanceType<typeof TextDecoder>, bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch {
    throw new UnreadableRecord('not-unicode');
  }
}

export class RecordParser {
  /** The record's fields, as far as they were read. Its list of changes is left empty. */
  heading: unknown;
  private readonly onChange: (change: unknown) => void;
  private readonly tokenizer = new Tokenizer({ emitPartialTokens: true });
  private readonly parser = new TokenParser({ paths: ['$.*', '$.changes.*'] });
  /** The commas so far in each list or object that is open, the innermost last. */
  private readonly open: number[] = [];
  /** Counted since the last change. */
  private values = 0;
  private characters = 0;
  /** Since the last whole token. */
  private idleBytes = 0;
  private hasChanges = false;

  constructor(onChange: (change: unknown) => void) {
    this.onChange = onChange;
    this.tokenizer.onToken = (token) => this.takeToken(token);
    this.parser.onValue = (element) => this.takeValue(element);
  }

  /** Rejects with an UnreadableRecord, or with the stream's own error. */
  async read(bytes: ReadableStream<Uint8Array>): Promise<void> {
    const reader = bytes.getReader();
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        decoder ??= new TextDecoder(encodingOf(read.value), { fatal: true });
        this.idleBytes += read.value.length;
        this.tokenizer.write(decode(decoder, read.value));
        if (this.idleBytes > RECORD_LIMITS.idleBytes) throw new UnreadableRecord('too-large');
      }
      this.tokenizer.end();
    } catch (error) {
      await reader.cancel();
      const isSyntax = error instanceof TokenizerError || error instanceof TokenParserError;
      throw isSyntax ? new UnreadableRecord('not-json') : error;
    }
    if (!this.parser.isEnded) throw new UnreadableRecord('not-json');
  }

  private takeToken(info: ParsedTokenInfo): void {
    const { token, value, partial } = info;
    const length = token === TokenType.STRING ? String(value).length : 0;
    if (length > RECORD_LIMITS.textLength) throw new UnreadableRecord('too-long');
    if (partial) return;
    if (this.open.length === 0 && token !== TokenType.LEFT_BRACE && !this.parser.isEnded)
      throw new UnreadableRecord('not-a-record');

    const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
    if (opens) this.open.push(0);
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.open.pop();
    else if (token === TokenType.COMMA) this.countItem();
    if (this.open.length > RECORD_LIMITS.depth) throw new UnreadableRecord('too-deep');

    // Each value comes first in its list or object, or after a comma.
    if (opens || token === TokenType.COMMA) this.values += 1;
    this.characters += length;
    if (this.values > RECORD_LIMITS.values || this.characters > RECORD_LIMITS.characters)
      throw new UnreadableRecord('too-large');
    this.idleBytes = 0;
    this.parser.write(info);
  }

  private countItem(): void {
    const commas = (this.open.pop() ?? 0) + 1;
    if (commas >= RECORD_LIMITS.items) throw new UnreadableRecord('too-large');
    this.open.push(commas);
  }

  private takeValue({ value, key, parent, stack }: ParsedElementInfo): void {
    if (stack.length === 1) {
      this.heading = parent;
      this.hasChanges ||= key === 'changes';
      return;
    }
    // JSON allows a key twice, and other programs would read only the second list.
    if (!Array.isArray(parent) || this.hasChanges) throw new UnreadableRecord('not-a-record');
    // A change that was handed over counts no more.
    parent.pop();
    this.open[1] = 0;
    this.values = 0;
    this.characters = 0;
    this.onChange(value);
  }
}
