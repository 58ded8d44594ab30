import { Refusal } from '../../core/refusal';

export const JSON_LIMITS = {
  /** Brackets and braces inside one another. */
  depth: 16,
  /** Characters of one entry, and of all that lies outside the entries. */
  length: 8 * 1024 * 1024,
} as const;

/** The text of an object in one of the document's top-level lists. */
export interface JsonEntry {
  readonly list: string;
  readonly json: string;
}

/** The document is at depth 1, its lists at depth 2, and their entries at depth 3. */
const ENTRY_DEPTH = 3;
const FIELD_BEFORE_LIST = /"(\w+)"\s*:\s*$/;
const LONGEST_FIELD = 256;

/**
 * Cuts a JSON document that arrives in pieces into texts small enough for `JSON.parse`, which can neither be
 * paused nor be given a limit. It follows only strings and brackets; `JSON.parse` checks the rest of the syntax.
 * `@streamparser/json` can't take its place: it drops U+FEFF from strings, so a name with one fails the backup's check.
 */
export class JsonSplitter {
  /** The document so far, with a 0 in the place of each entry. */
  outline = '';
  private entry: string | null = null;
  private list: string | null = null;
  private depth = 0;
  private isInString = false;
  private isEscaped = false;

  /** Gives the entries that this piece completes. */
  push(text: string): JsonEntry[] {
    const entries: JsonEntry[] = [];
    let start = 0;
    const takeUntil = (end: number): void => {
      this.append(text.slice(start, end));
      start = end;
    };
    for (let index = 0; index < text.length; index++) {
      const character = text[index];
      if (this.isPartOfString(character)) continue;
      if (character === '{' || character === '[') {
        takeUntil(index);
        this.open(character);
      } else if (character === '}' || character === ']') {
        takeUntil(index + 1);
        this.close(entries);
      }
    }
    takeUntil(text.length);
    return entries;
  }

  private isPartOfString(character: string): boolean {
    const wasInString = this.isInString;
    if (character === '"' && !this.isEscaped) this.isInString = !wasInString;
    this.isEscaped = wasInString && character === '\\' && !this.isEscaped;
    return wasInString;
  }

  private open(bracket: string): void {
    if (++this.depth > JSON_LIMITS.depth) {
      throw new Refusal(`This file is nested more than ${JSON_LIMITS.depth} deep, the limit for a backup`);
    }
    if (this.depth === ENTRY_DEPTH - 1) {
      this.list = bracket === '[' ? (FIELD_BEFORE_LIST.exec(this.outline.slice(-LONGEST_FIELD))?.[1] ?? '') : null;
    } else if (this.depth === ENTRY_DEPTH && this.list !== null) {
      this.append('0');
      this.entry = '';
    }
  }

  private close(entries: JsonEntry[]): void {
    if (this.depth-- !== ENTRY_DEPTH || this.list === null || this.entry === null) return;
    entries.push({ list: this.list, json: this.entry });
    this.entry = null;
  }

  private append(text: string): void {
    if (this.entry === null) this.outline += text;
    else this.entry += text;
    if ((this.entry ?? this.outline).length > JSON_LIMITS.length) {
      throw new Refusal(
        `A part of this file is over ${JSON_LIMITS.length / 2 ** 20} MB, the limit for one in a backup`,
      );
    }
  }
}
