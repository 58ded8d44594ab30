import { Refusal } from '../core/refusal';

/** For a dynamic import. A lost connection is no fault of the page, and mustn't cost the run that is on it. */
export function loadLate<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => {
    throw new Refusal("Part of the arcade couldn't be fetched. Check the connection, and reload the page.", { cause });
  });
}
