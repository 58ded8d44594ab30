/** Up to 200 characters that don't end inside an escape. */
const STRETCH = /.{1,200}(?<!%.?)/g;

/** The page's address with a code after its `#`, as in `#replay=CODE`. */
export function codeLink(pageUrl: string, word: string, code: string): string {
  return `${pageUrl.split(/[?#]/, 1)[0]}#${word}=${chatProof(code)}`;
}

/**
 * A code as a link holds it. Some chats take underscores for formatting and drop them, and some end a link after about
 * 300 characters without a `-` or a `+`. Every release undoes escapes and skips a `+`, so it reads this form too.
 */
export function chatProof(code: string): string {
  return codeCharacters(code).replaceAll('_', '%5F').match(STRETCH)?.join('+') ?? '';
}

/** Leaves out all that can't be part of a code, such as line breaks and quote marks. */
export function codeCharacters(text: string): string {
  return withoutEscapes(text).replace(/[^\w-]/g, '');
}

/** An address bar turns a space into %20, and a link that is passed on again turns that into %2520. */
export function withoutEscapes(text: string): string {
  return text.replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
