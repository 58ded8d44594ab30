import { Refusal } from '../../core/refusal';

/** Refuses something that a later release made, and that updating would open. */
export class FromNewerArcade extends Refusal {
  /** `what` starts the sentence, as in "This replay is in format 9". */
  constructor(what: string) {
    super(`${what}, from a newer Freefall Arcade. Update to open it.`);
  }
}
