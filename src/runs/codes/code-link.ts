/** The page's address with a code after its `#`, as in `#replay=CODE`. */
export function codeLink(pageUrl: string, word: string, code: string): string {
  return `${pageUrl.split(/[?#]/, 1)[0]}#${word}=${code}`;
}
