import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/refusal';
import { saveFile } from '../../platform/files';
import { LoadFailure } from '../../platform/load-late';
import { showShareSheet } from '../../platform/share-sheet';
import { Button, Buttons } from '../../ui/button';
import { focusDefault } from '../../ui/focus';
import type { ClipWords } from './lettering';
import { CLIP_SIZE, type ClipPlan, makeClip } from './make-clip';
import './clip.css';

interface ClipDialogProps {
  readonly plan: ClipPlan;
  readonly fileName: string;
  /** Whether its level is a daily that friends may have yet to play. */
  readonly isSpoiler: boolean;
  onClose(): void;
  /** Called once it has closed, for whatever reason. */
  onGone(): void;
}

interface Made {
  readonly file: File;
  readonly still: HTMLCanvasElement;
}

/** Makes a clip for as long as it is open, and shows it before it goes anywhere. */
export function ClipDialog({ plan, fileName, isSpoiler, onClose, onGone }: ClipDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const progress = useSignal(0);
  const [made, setMade] = useState<Made>();
  const [trouble, setTrouble] = useState('');
  const [news, setNews] = useState('');
  const [isPlaying, setPlaying] = useState(document.documentElement.dataset.reducedMotion !== 'true');
  useLayoutEffect(() => {
    const box = dialog.current;
    const controller = new AbortController();
    box?.showModal();
    makeClip(plan, { signal: controller.signal, onProgress: (share) => (progress.value = share) }).then(
      ({ gif, still }) => setMade({ file: new File([gif], fileName, { type: 'image/gif' }), still }),
      (error: unknown) => setTrouble(describeFailure(error)),
    );
    return () => {
      controller.abort();
      // Closing, unlike removal, gives focus back.
      box?.close();
      onGone();
    };
  }, []);
  useLayoutEffect(() => focusDefault(dialog.current), [made]);

  const save = (file: File, why = ''): void => {
    saveFile(file.name, file);
    setNews(`${why}Saved as ${file.name}`);
  };
  const share = async (file: File): Promise<void> => {
    // With no text beside it, since some chats then drop the file.
    if ((await showShareSheet({ files: [file] })) === 'failed') save(file, "Sharing didn't work. ");
  };
  const canShare = made && navigator.canShare?.({ files: [made.file] });
  return (
    <dialog ref={dialog} class="popup clip" aria-label="Clip" aria-busy={!made && !trouble} onClose={onClose}>
      <div class="preview">
        {made && <Preview {...made} isPlaying={isPlaying} words={plan.words} />}
        {trouble && <p role="alert">The clip couldn't be made. {trouble}</p>}
        {!made && !trouble && (
          <label>
            Making your clip
            <progress value={progress} />
          </label>
        )}
      </div>
      <div>
        {isSpoiler && <p class="reward">This shows today's daily to friends who may not have played it yet.</p>}
        <p class="muted" role="status">
          {news || (made && `A GIF of ${(made.file.size / 1e6).toFixed(1)} MB`)}
        </p>
        {!trouble && (
          <Button
            label={canShare ? 'Share' : 'Save'}
            isMain={made !== undefined}
            class="send"
            isDisabled={!made}
            onPress={() => made && (canShare ? share(made.file) : save(made.file))}
          />
        )}
        <Buttons
          choices={[
            canShare && { label: 'Save', onPress: () => save(made.file) },
            made && { label: isPlaying ? 'Pause' : 'Play', command: 'pause', onPress: () => setPlaying(!isPlaying) },
            { label: made || trouble ? 'Close' : 'Cancel', command: 'back', onPress: onClose },
          ]}
        />
      </div>
    </dialog>
  );
}

/** A GIF can't be paused, so its last frame stands in for it. */
function Preview({ file, still, isPlaying, words }: Made & { isPlaying: boolean; words: ClipWords }): JSX.Element {
  const address = useMemo(() => (isPlaying ? URL.createObjectURL(file) : still.toDataURL()), [isPlaying]);
  useLayoutEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={`A clip of ${words.title}, ending on ${words.score}`} {...CLIP_SIZE} />;
}

/** A browser remembers a failed import until the page is loaded again. */
function describeFailure(error: unknown): string {
  return error instanceof LoadFailure
    ? "Part of the arcade couldn't be fetched. Check the connection, and reload the page."
    : messageOf(error);
}
