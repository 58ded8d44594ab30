import type { JSX } from 'preact';
import type { LegendEntry } from '../../runs/setup/ruleset';
import type { Colour } from '../../theme/colour';

interface LegendProps {
  readonly entries: readonly LegendEntry[];
  /** In the order of the entries. */
  readonly colours: readonly Colour[];
}

/** The hazards as they look in play, each over what it does. */
export function Legend({ entries, colours }: LegendProps): JSX.Element {
  return (
    <div class="legend">
      {entries.map(({ picture, does }, index) => (
        <figure key={index} style={{ color: colours[index] }}>
          <pre aria-hidden="true" translate={false}>
            {picture}
          </pre>
          <figcaption>{does}</figcaption>
        </figure>
      ))}
    </div>
  );
}
