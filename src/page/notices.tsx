import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isCancellation, type Monitor } from '../core/monitor';
import { messageOf, Refusal } from '../core/refusal';
import { asLoadFailure, LoadFailure, retryLoading } from '../platform/load-late';
import { Button } from '../ui/button';

const NEWS_MS = 4000;

interface Notice {
  readonly text: string;
  readonly isWarning?: boolean;
  /** Text for the player to copy by hand. */
  readonly toCopy?: string;
  readonly canRetry?: boolean;
}

interface Work {
  readonly label: string;
  /** From 0 to 1. */
  readonly progress: Signal<number>;
  /** Without one, it has no Cancel. */
  readonly controller?: AbortController;
}

/** All that the page tells the player outside a card: news, warnings, progress and faults. */
export class Notices {
  readonly current = signal<Notice | null>(null);
  readonly work = signal<readonly Work[]>([]);
  /** Why scores aren't being kept, for as long as they aren't. */
  readonly storageTrouble = signal<string | null>(null);
  /** For screen readers only. */
  readonly announcement = signal('');
  /** A dialog that waits for the player's answer, over whatever screen or panel is up. */
  readonly question = signal<JSX.Element | null>(null);
  /** An error of our own, which takes the screen's place. */
  readonly fault = signal<string | null>(null);

  /** Good news, which goes away by itself. */
  tell(text: string): void {
    const notice = { text };
    this.current.value = notice;
    setTimeout(() => this.current.peek() === notice && this.dismiss(), NEWS_MS);
  }

  /** Bad news, which stays until it is dismissed or the player moves on. */
  warn(text: string, toCopy?: string): void {
    this.current.value = { text, toCopy, isWarning: true };
  }

  dismiss(): void {
    this.current.value = null;
  }

  /** Warnings and faults are about the screen that is being left. News stays for its time. */
  moveOn(): void {
    if (this.current.peek()?.isWarning) this.dismiss();
    this.fault.value = null;
    this.question.value = null;
  }

  /** A refusal becomes a warning, an abort is nothing, and anything else is a fault. */
  report(thrown: unknown): void {
    const error = asLoadFailure(thrown);
    if (error instanceof LoadFailure) this.current.value = { text: error.message, isWarning: true, canRetry: true };
    else if (error instanceof Refusal) this.warn(error.message);
    else if (!isCancellation(error)) this.fault.value = messageOf(error);
  }

  /** Starts a task at once, and reports whatever it throws. */
  guard(task: () => unknown): void {
    (async () => task())().catch((error: unknown) => this.report(error));
  }

  /** Where storage refuses, play goes on with the fallback, under a quiet notice. */
  async fromStorage<Answer>(asking: Promise<Answer>, fallback: Answer): Promise<Answer> {
    try {
      return await asking;
    } catch (error) {
      // Reading a run can fetch its rules, and a failure of that says nothing about storage.
      if (asLoadFailure(error) instanceof LoadFailure) this.report(error);
      else if (!isCancellation(error)) this.storageTrouble.value = messageOf(error);
      return fallback;
    }
  }

  /** Shows a bar with Cancel while a task runs. Cancel aborts the task's signal, and so does `until`. */
  async withProgress<Answer>(
    label: string,
    task: (monitor: Monitor) => Promise<Answer>,
    until?: AbortSignal,
  ): Promise<Answer> {
    until?.throwIfAborted();
    const work = { label, progress: signal(0), controller: new AbortController() };
    const cancel = (): void => work.controller.abort();
    until?.addEventListener('abort', cancel);
    this.work.value = [...this.work.peek(), work];
    try {
      return await task({ signal: work.controller.signal, onProgress: (share) => (work.progress.value = share) });
    } finally {
      until?.removeEventListener('abort', cancel);
      this.work.value = this.work.peek().filter((other) => other !== work);
    }
  }
}

export function NoticeBar({ notices, isPlaying }: { notices: Notices; isPlaying: boolean }): JSX.Element {
  const notice = notices.current.value;
  const trouble = notices.storageTrouble.value;
  return (
    <>
      {notices.work.value.map(({ label, progress, controller }) => (
        <div key={progress} class="notice work">
          <p>{label}</p>
          <progress aria-label={label} value={progress} />
          {controller && <Button label="Cancel" onPress={() => controller.abort()} />}
        </div>
      ))}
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
          {notice.canRetry && <Button label="Try again" onPress={() => notices.guard(retryLoading)} />}
          {notice.isWarning && <Button label="OK" onPress={() => notices.dismiss()} />}
        </div>
      )}
      {trouble && !isPlaying && <p class="notice warning quiet">{trouble}</p>}
    </>
  );
}
