import type { JSX } from 'preact';
import { Button } from './button';

export interface Notice {
  readonly text: string;
  readonly isWarning?: boolean;
  /** Text for the player to copy by hand. */
  readonly toCopy?: string;
}

export interface NoticesProps {
  readonly notice: Notice | null;
  readonly storageTrouble: string | null;
  readonly needsClick: boolean;
  onDismiss(): void;
}

export function Notices({ notice, storageTrouble, needsClick, onDismiss }: NoticesProps): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {needsClick && <p class="notice">Click here first, so that the arcade hears your keys.</p>}
      {notice && (
        <div
          key={notice.text}
          class={notice.isWarning ? 'notice warning' : 'notice'}
          role={notice.isWarning ? 'alert' : 'status'}
        >
          <p>{notice.text}</p>
          {notice.toCopy && (
            <textarea
              readOnly
              aria-label="Text to copy"
              value={notice.toCopy}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          {notice.isWarning && <Button label="OK" onPress={onDismiss} />}
        </div>
      )}
      {storageTrouble && <p class="notice warning quiet">{storageTrouble}</p>}
    </div>
  );
}
