/** What a reader takes for one character each: a flag, a hand with its skin tone, a letter with its accents. */
export function* charactersOf(text: string): Generator<string> {
  for (const { segment } of new Intl.Segmenter().segment(text)) yield segment;
}

/** The longest start of a text that `fits` and ends between two characters. */
export function cutToFit(text: string, fits: (start: string) => boolean): string {
  if (fits(text)) return text;
  let start = '';
  for (const character of charactersOf(text)) {
    if (!fits(start + character)) break;
    start += character;
  }
  return start;
}

/** Drops the marks that set a direction of writing, which would turn round whatever follows the text too. */
export function withoutOverrides(text: string): string {
  return text.replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
}
