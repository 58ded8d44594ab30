import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Medal } from '../records/medals';
import { Button, Buttons, type Choice } from './button';
import { Card } from './card';
import { MedalBadge } from './medal-badge';
import { Stars } from './stars';
import { Story } from './story';

export interface Verdict {
  readonly title: string;
  readonly result: string;
  /** Says that the best was beaten. */
  readonly badge: string | null;
  readonly comparison: string;
  readonly medal: Medal | null;
  readonly nextMedal: string | null;
  readonly stars: number | null;
  readonly ending?: string;
  readonly notes: readonly string[];
}

interface ResultProps {
  readonly verdict: Verdict;
  readonly isDeaf: boolean;
  readonly retry: Choice;
  readonly choices: readonly Choice[];
  readonly more: readonly Choice[];
}

export function ResultCard({ verdict, isDeaf, retry, choices, more }: ResultProps): JSX.Element {
  const [showsMore, setShowsMore] = useState(false);
  const { title, result, badge, comparison, medal, nextMedal, stars, ending, notes } = verdict;
  return (
    <Card title={title} class={isDeaf ? 'result deaf' : 'result'}>
      {ending && <Story text={ending} />}
      <p class="score">{result}</p>
      {stars !== null && <Stars bits={stars} isNamed />}
      <div>
        {badge && <p class="badge">{badge}</p>}
        <p>{comparison}</p>
        <p class="muted">
          {medal && <MedalBadge medal={medal} />} {nextMedal}
        </p>
        {notes.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
      </div>
      <Button {...retry} isDefault />
      <Buttons
        choices={[...choices, { label: showsMore ? 'Less' : 'More', onPress: () => setShowsMore(!showsMore) }]}
      />
      {showsMore && <Buttons choices={more} />}
    </Card>
  );
}
