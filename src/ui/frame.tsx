import type { ComponentChild, ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusedControl, moveFocus } from './focus';
import { Notices, type NoticesProps } from './notices';

interface FrameProps extends NoticesProps {
  /** Null while a panel loads, and undefined with none. */
  readonly panel: ComponentChild;
  readonly announcement: string;
  readonly children: ComponentChildren;
}

/** The page: a screen, or a panel in its place, and the notices over both. */
export function Frame({ panel, announcement, children, ...notices }: FrameProps): JSX.Element {
  const hasPanel = panel !== undefined;
  const opener = useRef<HTMLElement | null>(null);
  // Read while rendering, because hiding the screen takes its focus away.
  if (hasPanel && !opener.current) opener.current = focusedControl() ?? document.body;
  useLayoutEffect(() => {
    if (hasPanel || !opener.current) return;
    opener.current.focus();
    opener.current = null;
    if (!focusedControl()) moveFocus('down');
  }, [hasPanel]);

  return (
    <>
      <div class="screen" hidden={hasPanel}>
        {children}
      </div>
      {hasPanel && <div class="screen behind-panel">{panel}</div>}
      <Notices {...notices} />
      <p class="unseen" role="status">
        {announcement}
      </p>
    </>
  );
}
