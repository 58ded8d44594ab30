import type { JSX } from 'preact';
import type { Control } from '../../core/input';
import { fingerOf } from '../../platform/touch';
import type { ModeInfo } from '../../runs/mode';
import type { InputTarget } from '../screen';

interface TouchPadProps {
  readonly controls: ModeInfo['controls'];
  readonly target: Required<InputTarget>;
}

const ARROWS: Partial<Record<Control, string>> = { left: '<', right: '>' };

/** Zones that cover the whole window and act on contact. A steering finger may slide from one to the other. */
export function TouchPad({ controls, target }: TouchPadProps): JSX.Element {
  return (
    <div class="touch-pad" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      {(Object.entries(controls) as [Control, string][]).map(([control, does]) => (
        <div
          key={control}
          data-control={control}
          onPointerDown={(event) => {
            // Touches are captured by default, and would never enter the next zone.
            (event.target as Element).releasePointerCapture(event.pointerId);
            if (!ARROWS[control]) target.press({ source: fingerOf(event), action: control });
          }}
          onPointerEnter={(event) =>
            ARROWS[control] && event.buttons > 0 && target.press({ source: fingerOf(event), action: control })
          }
          onPointerLeave={(event) => target.release(fingerOf(event))}
        >
          <span>{ARROWS[control] ?? does}</span>
        </div>
      ))}
    </div>
  );
}
