import { Refusal } from '../../core/refusal';

/** A code that was cut off or changed on its way. */
export class DamagedCode extends Refusal {
  constructor(
    readonly noun: string,
    advice = 'Ask for the whole link again, or for its file.',
  ) {
    super(`This ${noun} is cut off or has been changed. ${advice}`);
  }
}
