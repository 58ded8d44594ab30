import type { JSX } from 'preact';
import type { Medal } from '../records/medals';

import './styles/medals.css';

export function MedalBadge({ medal }: { readonly medal: Medal }): JSX.Element {
  return <span class={`medal ${medal}`}>{medal}</span>;
}
