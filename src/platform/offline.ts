const BUSY_LOCK = 'freefall-arcade:busy';

/**
 * Keeps the offline copy current. A new build installs in the background and waits. Taking over
 * deletes the old build's files, so it does that only while no tab is busy with a run or a result.
 */
export class OfflineCopy {
  private registration: ServiceWorkerRegistration | null = null;
  private isStale = false;
  private endBusy: (() => void) | null = null;

  /** Whether this page came from the offline copy, so that its other files cost no network either. */
  get isInUse(): boolean {
    try {
      return navigator.serviceWorker.controller !== null;
    } catch {
      return false;
    }
  }

  async register(): Promise<void> {
    try {
      const { serviceWorker } = navigator;
      let hadWorker = serviceWorker.controller !== null;
      serviceWorker.addEventListener('controllerchange', () => {
        // The first worker to take over is this very build.
        this.isStale = hadWorker;
        hadWorker = true;
        this.updateIfIdle();
      });
      const registration = await serviceWorker.register('./sw.js');
      this.registration = registration;
      const watch = (): void => registration.installing?.addEventListener('statechange', () => this.updateIfIdle());
      registration.addEventListener('updatefound', watch);
      watch();
      this.updateIfIdle();
    } catch {
      // Plain HTTP, a sandboxed frame or a private window: the arcade works, but only online.
    }
  }

  setBusy(isBusy: boolean): void {
    if (isBusy === (this.endBusy !== null)) return;
    this.endBusy?.();
    this.endBusy = null;
    if (!isBusy) return;
    const idle = new Promise<void>((resolve) => (this.endBusy = resolve));
    withLock({ mode: 'shared' }, () => idle).then(() => this.updateIfIdle());
  }

  private updateIfIdle(): void {
    const { registration } = this;
    if (this.endBusy) return;
    if (this.isStale) location.reload();
    else if (registration?.active && registration.waiting) {
      withLock({ ifAvailable: true }, (lock) => lock && registration.waiting?.postMessage({ type: 'SKIP_WAITING' }));
    }
  }
}

async function withLock(options: LockOptions, task: (lock: Lock | null) => unknown): Promise<void> {
  try {
    await navigator.locks.request(BUSY_LOCK, options, task);
  } catch {
    // Where there are no locks there is no service worker either.
  }
}
