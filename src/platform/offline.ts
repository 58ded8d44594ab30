/**
 * Keeps the offline copy current. A new build installs in the background and waits; it takes over
 * only when `applyUpdate` is called, which the app does where no run or result can be lost.
 */
export class OfflineCopy {
  private registration: ServiceWorkerRegistration | null = null;
  private isStale = false;

  constructor(private readonly onUpdate: () => void) {}

  async register(): Promise<void> {
    try {
      const { serviceWorker } = navigator;
      let hadWorker = serviceWorker.controller !== null;
      serviceWorker.addEventListener('controllerchange', () => {
        // The first worker to take over is this very build.
        this.isStale = hadWorker;
        hadWorker = true;
        this.onUpdate();
      });
      const registration = await serviceWorker.register('./sw.js');
      this.registration = registration;
      const watch = (): void => registration.installing?.addEventListener('statechange', this.onUpdate);
      registration.addEventListener('updatefound', watch);
      watch();
      this.onUpdate();
    } catch {
      // Plain HTTP, a sandboxed frame or a private window: the arcade works, but only online.
    }
  }

  applyUpdate(): void {
    if (this.isStale) location.reload();
    else if (this.registration?.active) this.registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  }
}
