export interface Row {
  readonly what: string;
  readonly measured: string;
  /** The same figure for the build that was named with `--beside`. */
  readonly beside?: string;
  readonly target?: string;
  readonly holds?: boolean;
}

/** One figure for each of a rig's builds, as a row has them. */
export function sideBySide<Figure>(figures: readonly Figure[], describe: (figure: Figure) => string) {
  const [measured, beside] = figures.map(describe);
  return { measured, beside };
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}
