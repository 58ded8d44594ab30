import type { Control } from '../../core/input';
import type { Needs } from '../../page/services';
import type { GamePrompts } from '../../runs/prompt';
import { Prompter, type SeenPrompts } from '../../runs/prompter';
import type { Run } from '../../runs/run';
import type { ModeName } from '../../runs/setup/mode';

/** Gives a game's prompts in live play, and tells screen readers. The settings remember those seen. */
export class LivePrompts {
  private prompter: Prompter | null = null;
  private announcedId: string | undefined;

  constructor(
    private readonly prompts: GamePrompts,
    private readonly keysFor: (control: Control) => readonly string[],
    private readonly needs: Needs<'settings' | 'notices'>,
  ) {}

  /** The words to show now, if any. */
  follow({ world, setup }: Run): string | undefined {
    if (this.prompter?.world !== world) {
      this.prompter = new Prompter(world, this.prompts[setup.mode] ?? [], this.seenIn(setup));
      this.announcedId = undefined;
    }
    const shown = this.prompter.follow();
    const control = shown?.prompt.control;
    // A touch screen has no keys, and labels its own buttons.
    const [key] = control ? this.keysFor(control) : [];
    const words = shown ? shown.text + (key ? ` (${key})` : '') : undefined;
    if (words && shown?.prompt.id !== this.announcedId) this.needs.notices.announcement.value = words;
    this.announcedId = shown?.prompt.id;
    return words;
  }

  private seenIn({ game, mode }: ModeName): SeenPrompts {
    const { settings } = this.needs;
    const seen = (): string[] => settings.current.peek().promptsSeen;
    return {
      has: (id) => seen().includes(`${game}/${mode}/${id}`),
      add: (id) => settings.change({ promptsSeen: [...seen(), `${game}/${mode}/${id}`] }),
    };
  }
}
