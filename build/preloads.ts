import type { Rolldown } from 'vite';
import type { Preloads } from '../src/app/title/before-script.ts';
import { SUBSET_FONT } from './subset-font.ts';

/** What every game needs before its ready screen, and what a link needs as well. */
const PLAY_MODULES = ['src/scenes/stage/stage.ts', 'src/app/wiring/game-screens.ts', 'src/app/wiring/storage.ts'];
const LINK_MODULES = ['src/app/replay/replay-screen.tsx'];
const CHALLENGE_MODULES = ['src/app/challenge/open-challenge.ts'];
/** In a game's folder. It needn't have them all. */
const GAME_MODULES = ['look/look.ts', 'look/scenery.ts', 'page/page.tsx'];

/**
 * The files that each kind of address will ask for. Left to itself the page would find them in several
 * rounds, each a trip to the server. A mode's are known if its module is named after it.
 */
export function listPreloads(bundle: Rolldown.OutputBundle, modeIds: Record<string, readonly string[]>): Preloads {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const holderOf = (module: string): Rolldown.OutputChunk | undefined =>
    chunks.find(({ moduleIds }) => moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(module)));
  const missing = [...PLAY_MODULES, ...LINK_MODULES, ...CHALLENGE_MODULES].find((module) => !holderOf(module));
  if (missing) throw new Error(`No chunk holds ${missing}, which build/preloads.ts names.`);

  /** The scripts and styles that some modules need before they can run, less those in `known`. */
  const filesBehind = (modules: readonly string[], known: readonly string[]): string[] => {
    const needed = new Set(modules.flatMap((module) => holderOf(module) ?? []));
    for (const { imports } of needed) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    }
    const files = [...needed].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
    return files.filter((file) => !known.includes(file));
  };

  const menu = filesBehind(['src/main.ts'], []);
  const font = Object.keys(bundle).filter((name) => name.includes(SUBSET_FONT));
  const play = [...filesBehind(PLAY_MODULES, menu), ...font];
  const shared = [...menu, ...play];
  const needs: Record<string, readonly string[]> = {
    play,
    link: filesBehind(LINK_MODULES, shared),
    challenge: filesBehind(CHALLENGE_MODULES, shared),
  };
  for (const [game, modes] of Object.entries(modeIds)) {
    const folder = `src/games/${game}`;
    needs[game] = filesBehind(
      GAME_MODULES.map((module) => `${folder}/${module}`),
      shared,
    );
    for (const mode of modes)
      needs[`${game} ${mode}`] = filesBehind([`${folder}/${mode}.ts`], [...shared, ...needs[game]]);
    // An address that names no mode means the first.
    needs[`${game} `] = needs[`${game} ${modes[0]}`];
  }

  const files = [...new Set(Object.values(needs).flat())];
  const indexed = Object.entries(needs)
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => [name, list.map((file) => files.indexOf(file))]);
  return { files: files.map((file) => file.replace('assets/', '')), needs: Object.fromEntries(indexed) };
}
