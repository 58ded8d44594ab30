import type { Monitor } from '../core/monitor';
import { Refusal } from '../core/refusal';
import { copyText } from '../platform/clipboard';
import { saveFile } from '../platform/files';
import { loadLate } from '../platform/load-late';
import type { RunStore } from '../platform/storage/run-store';
import type { StoredRun } from '../records/stored-run';
import { replayFile, replayLink } from '../runs/replay-link';
import type { Recording } from '../runs/run';
import type { Choice } from '../ui/button';
import type { Navigation } from './navigation';
import type { Notices } from './notices';
import type { SharedRun } from './replay/shared-run';

export interface ShareChoices {
  readonly watch: Choice;
  readonly race: Choice;
  readonly copyLink: Choice;
  readonly saveFile: Choice;
  /** Copies the link with some lines before it. */
  copyAfter(text: string): void;
}

/** The ways to pass a run on. Making its code means playing it through, so that waits until one is chosen. */
export class Sharing {
  constructor(
    private readonly store: RunStore,
    private readonly navigation: Navigation,
    private readonly notices: Notices,
  ) {}

  /** For a row of a ranking. */
  choicesFor(run: StoredRun): Choice[] {
    const { watch, race, copyLink, saveFile } = this.ofStored(run, this.navigation.panel.peek()?.visit.signal);
    return [watch, race, copyLink, saveFile];
  }

  /** A run that has just been played comes with its recording, so it can be shared even where storage is refused. */
  ofStored(run: StoredRun, until?: AbortSignal, recording?: Recording): ShareChoices {
    const share = async (monitor: Monitor): Promise<SharedRun> =>
      (await loadLate(import('./replay/shared-run'))).shareStored(this.store, run, monitor, recording);
    return this.of(() =>
      this.notices.withProgress('Preparing the run', (signal, onProgress) => share({ signal, onProgress }), until),
    );
  }

  of(load: () => Promise<SharedRun>): ShareChoices {
    const { notices, navigation } = this;
    const open = (kind: 'replay' | 'race') => (): void =>
      notices.attempt(async () => {
        const run = await load();
        navigation.go({ kind, code: run.code }, { run });
      });
    const copyAfter = (text: string): void => notices.attempt(() => this.copy(text, load()));
    return {
      watch: { label: 'Watch', onPress: open('replay') },
      race: { label: 'Race', onPress: open('race') },
      copyLink: { label: 'Copy link', onPress: () => copyAfter('') },
      saveFile: { label: 'Save file', onPress: () => notices.attempt(async () => save(await load())) },
      copyAfter,
    };
  }

  /** The clipboard is claimed before anything is awaited, as WebKit demands. */
  private async copy(lead: string, loading: Promise<SharedRun>): Promise<void> {
    const linkOf = ({ code }: SharedRun): string | null => replayLink(location.origin + location.pathname, code);
    const text = loading.then((run) => {
      if (linkOf(run)) return lead + linkOf(run);
      save(run);
      throw new Refusal(
        'This run is too long for a link, so it was saved as a file. A friend can drop that on the page.',
      );
    });
    if (await copyText(text)) this.notices.tell(lead ? 'Result and link copied' : 'Link copied');
    else this.notices.warn("The browser won't let the page copy. Copy this yourself:", await text);
  }
}

function save({ replay, code }: SharedRun): void {
  const { name, text } = replayFile(replay, code);
  saveFile(name, text);
}
