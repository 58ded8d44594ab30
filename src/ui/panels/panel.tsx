import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../button';
import { Card } from '../card';
import '../styles/panels.css';

interface PanelProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Panel({ title, children, onClose }: PanelProps): JSX.Element {
  return (
    <Card title={title} class="panel">
      <Button label="Back" keys={['Esc']} isDefault onPress={onClose} />
      {children}
    </Card>
  );
}

/** A labelled line of a form. */
export function Field({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="field">
      <span class="muted">{label}</span>
      {children}
    </div>
  );
}
