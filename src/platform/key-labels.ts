const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backquote: '`',
  Period: '.',
  Comma: ',',
};

type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

/** Names keys as they are printed on the player's keyboard, where the browser tells. */
export class KeyLabels {
  private layout: Layout = new Map();

  async learnLayout(): Promise<void> {
    const { keyboard } = navigator as Navigator & { keyboard?: { getLayoutMap(): Promise<Layout> } };
    // A page in a frame may be refused.
    this.layout = (await keyboard?.getLayoutMap().catch(() => null)) ?? this.layout;
  }

  of(code: string): string {
    return this.layout.get(code)?.toUpperCase() || (NAMES[code] ?? code.replace(/^(Key|Digit)/, ''));
  }
}
