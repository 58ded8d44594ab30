import { type ReadonlySignal, signal } from '@preact/signals';
import { isCancellation } from '../../core/monitor';
import type { Screen } from '../../page/screen';
import type { Services } from '../../page/services';
import { LoadFailure, loadLate, retryLoading } from '../../platform/load-late';
import { openTitle } from '../title/title';
import { Loading } from './page';

/** The screen that the address names, or "Loading" until it has opened. */
export function followRoute(services: Services): ReadonlySignal<Screen> {
  const { navigation, notices } = services;
  const retry = (): void => notices.guard(retryLoading);
  const loading = (trouble?: string): Screen => ({
    phase: () => 'menu',
    view: <Loading trouble={trouble} onRetry={retry} onBack={trouble ? undefined : () => navigation.back()} />,
  });
  const screen = signal(loading());

  navigation.screen.subscribe(async (opened) => {
    screen.value = loading();
    if (!opened) return;
    const { route, visit } = opened;
    const show = (next: Screen): void => {
      if (!visit.signal.aborted) screen.value = next;
    };
    try {
      if (route.kind === 'title') return show(openTitle({ ...services, visit }));
      const nextScreen = import('./game-screens').then((module) => module.openGameScreen(services, route, visit));
      // Work that shows its progress isn't stuck.
      const onSlow = (): unknown => notices.work.peek().length > 0 || show(loading('This is taking a long time.'));
      show(await loadLate(nextScreen, onSlow));
    } catch (error) {
      if (error instanceof LoadFailure) show(loading(error.message));
      else if (!visit.signal.aborted && isCancellation(error)) navigation.back();
      else if (!visit.signal.aborted) navigation.turnBack(error);
    }
  });
  return screen;
}

/** Opens a backup, a replay, a challenge or a game's own file. */
export function openFile(services: Services, file: File): void {
  services.notices.guard(async () => {
    const [{ openAnyFile }, { store }] = await loadLate(Promise.all([import('./open-file'), services.loadStorage()]));
    await openAnyFile({ ...services, store }, file);
  });
}
