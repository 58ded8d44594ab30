import type { JSX } from 'preact';
import type { Control, ModeInfo } from '../games/catalog';
import { fingerOf } from '../platform/touch';

interface TouchPadProps {
  readonly controls: ModeInfo['controls'];
  onPress(control: Control, finger: string): void;
  onRelease(finger: string): void;
}

const ARROWS: Partial<Record<Control, string>> = { left: '<', right: '>' };

/** Zones that cover the whole window and act on contact. A steering finger may slide from one to the other. */
export function TouchPad({ controls, onPress, onRelease }: TouchPadProps): JSX.Element {
  return (
    <div class="touch-pad" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      {(Object.entries(controls) as [Control, string][]).map(([control, does]) => (
        <div
          key={control}
          data-control={control}
          onPointerDown={(event) => {
            // Touches are captured by default, and would never enter the next zone.
            (event.target as Element).releasePointerCapture(event.pointerId);
            if (!ARROWS[control]) onPress(control, fingerOf(event));
          }}
          onPointerEnter={(event) => ARROWS[control] && event.buttons > 0 && onPress(control, fingerOf(event))}
          onPointerLeave={(event) => onRelease(fingerOf(event))}
        >
          <span>{ARROWS[control] ?? does}</span>
        </div>
      ))}
    </div>
  );
}

/** The whole window as one zone, behind a card. */
export function TouchBackdrop({ onTouch }: { onTouch(): void }): JSX.Element {
  return <div class="touch-pad" aria-hidden="true" onPointerDown={onTouch} />;
}
