import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button';
import { Card } from './card';
import { Shortcut } from './keys';
import './styles/panels.css';

interface PanelProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Panel({ title, isWide, children, onClose }: PanelProps): JSX.Element {
  return (
    <Card title={title} class={isWide ? 'panel wide' : 'panel'}>
      <Button label="Back" command="back" class="back" isDefault onPress={() => onClose()} />
      <Shortcut command="pause" onPress={onClose} />
      <Shortcut command="menu" onPress={onClose} />
      {children}
    </Card>
  );
}

/** A labelled line of a form. */
export function Field(props: { readonly label: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span class="muted">{props.label}</span>
      {props.children}
    </div>
  );
}
