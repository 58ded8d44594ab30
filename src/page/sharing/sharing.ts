import type { Monitor } from '../../core/monitor';
import { Refusal } from '../../core/refusal';
import { copyText } from '../../platform/clipboard';
import { saveFile } from '../../platform/files';
import { loadLate } from '../../platform/load-late';
import { hasShareSheet, showShareSheet } from '../../platform/share-sheet';
import type { StoredRun } from '../../records/stored-run';
import { replayFile, replayLink } from '../../runs/codes/replay-link';
import type { Recording } from '../../runs/run';
import type { SetupData } from '../../runs/setup/mode';
import type { Choice } from '../../ui/button';
import type { Navigation } from '../navigation';
import type { ShareNeeds, ShareOptions } from './share';
import type { SharedRun } from './shared-run';

export interface ShareChoices {
  readonly watch: Choice;
  readonly race: Choice;
  readonly copyLink: Choice;
  readonly saveFile: Choice;
}

/** The ways to pass a run on. Making its code means playing it through, so that waits until one is chosen. */
export class Sharing {
  constructor(private readonly needs: ShareNeeds & { readonly navigation: Navigation }) {}

  /** For a row of a ranking. */
  choicesFor(run: StoredRun): Choice[] {
    const { watch, race, copyLink, saveFile } = this.ofStored(run, this.needs.navigation.untilLeft);
    return [watch, race, copyLink, saveFile];
  }

  /** A run that has just been played comes with its recording, so it can be shared even where storage is refused. */
  ofStored(run: StoredRun, until?: AbortSignal, recording?: Recording): ShareChoices {
    const share = async (monitor: Monitor): Promise<SharedRun> =>
      (await loadLate(import('./shared-run'))).shareStored(this.needs.store, run, monitor, recording);
    return this.of(() => this.needs.notices.withProgress('Preparing the run', share, until));
  }

  of(load: () => Promise<SharedRun>): ShareChoices {
    const { notices, navigation } = this.needs;
    const open = (kind: 'replay' | 'race') => (): void =>
      notices.guard(async () => {
        const run = await load();
        navigation.go({ kind, code: run.code }, { run });
      });
    return {
      watch: { label: 'Watch', onPress: open('replay') },
      race: { label: 'Race', onPress: open('race') },
      copyLink: {
        label: 'Copy link',
        onPress: () => notices.guard(() => this.copy(load().then(linkOf), 'Link copied')),
      },
      saveFile: { label: 'Save file', onPress: () => notices.guard(async () => save(await load())) },
    };
  }

  /** Sends the level as a challenge, with the player's best run and their friends' in it. Call it from the press. */
  shareBest(level: SetupData, options: ShareOptions = {}): void {
    const { settings, notices, navigation } = this.needs;
    const until = navigation.untilLeft;
    notices.guard(async () => {
      if (settings.current.peek().playerId === 0) {
        const { askForName } = await loadLate(import('./name-prompt'));
        until?.throwIfAborted();
        return askForName(settings, notices, () => this.shareBest(level, options));
      }
      const prepare = async (monitor: Monitor) =>
        (await loadLate(import('./share'))).prepareShare(this.needs, level, options, monitor);
      const message = notices.withProgress('Preparing the link', prepare, until);
      const text = message.then((ready) => ready.text);
      const isSent = await (options.isLinkOnly ? this.copy(text, 'Link copied') : this.sendText(text));
      const { warning } = await message;
      if (isSent && warning) notices.warn(warning);
    });
  }

  /** By the system's share sheet on a phone, and by the clipboard elsewhere. Says whether it went. */
  async sendText(text: string | Promise<string>): Promise<boolean> {
    if (!hasShareSheet()) return this.copy(text, 'Copied. Paste it into a chat.');
    const outcome = await showShareSheet({ text: await text });
    if (outcome !== 'failed') return outcome === 'sent';
    return this.copy(text, "Sharing didn't work, so it was copied. Paste it into a chat.");
  }

  /** The clipboard is claimed before anything is awaited, as WebKit demands. */
  async copy(text: string | Promise<string>, news: string): Promise<boolean> {
    const isCopied = await copyText(text);
    if (isCopied) this.needs.notices.tell(news);
    else this.needs.notices.warn("The browser won't let the page copy. Copy this yourself:", await text);
    return isCopied;
  }
}

/** Saves what is too long for a link as a file, and stops the sharing with a message that says so. */
export function saveInsteadOfLink(noun: string, saveAsFile: () => void): never {
  saveAsFile();
  throw new Refusal(
    `This ${noun} is too long for a link, so it was saved as a file. A friend can open that from the menu.`,
  );
}

function linkOf(run: SharedRun): string {
  const link = replayLink(location.origin + location.pathname, run.code);
  return link ?? saveInsteadOfLink('run', () => save(run));
}

function save({ replay, code }: SharedRun): void {
  const { name, text } = replayFile(replay, code);
  saveFile(name, text);
}
