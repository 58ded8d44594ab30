import type { JSX } from 'preact';
import type { Control, ModeInfo } from '../games/catalog';
import { Button, Buttons, type Choice, Keys, type KeysFor } from './button';
import { Card } from './card';
import { Story } from './story';

interface ReadyProps {
  readonly title: string;
  readonly subtitle: string;
  readonly story?: string;
  readonly lesson: readonly string[];
  readonly controls: ModeInfo['controls'];
  readonly facts: readonly string[];
  readonly impassableWall: number | null;
  readonly wantsLandscape: boolean;
  readonly keysFor: KeysFor;
  readonly choices: readonly Choice[];
  onStart(): void;
}

export function ReadyCard(props: ReadyProps): JSX.Element {
  const { title, subtitle, story, lesson, controls, facts, impassableWall, keysFor } = props;
  const keyed = [...(Object.entries(controls) as [Control, string][]), ['pause', 'pause'] as const];
  return (
    <Card title={title} class="ready">
      {subtitle && <p class="subtitle">{subtitle}</p>}
      {story && <Story text={story} />}
      <div>
        {lesson.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {keysFor('confirm').length > 0 && (
        <p class="keys">
          {keyed.map(([action, does]) => (
            <span key={action}>
              <Keys keys={keysFor(action).slice(0, action === 'pause' ? 1 : 2)} /> {does}
            </span>
          ))}
        </p>
      )}
      {keysFor('confirm').length === 0 && (
        <p class="keys">
          {controls.left ? 'Hold either side of the screen to steer.' : 'Tap to jump. The left edge is Magic time.'}
        </p>
      )}
      {props.wantsLandscape && <p class="muted upright-only">Turn your phone on its side for a larger board.</p>}
      {impassableWall !== null && (
        <p class="danger" role="alert">
          Warning: the pilot can't pass wall {impassableWall} of this course without Magic time.
        </p>
      )}
      <p class="muted facts">{facts.join(' · ')}</p>
      <Button label="Start" keys={keysFor('confirm')} isDefault onPress={props.onStart} />
      <Buttons choices={props.choices} />
    </Card>
  );
}
