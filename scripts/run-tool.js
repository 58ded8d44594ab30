// Runs a tool that is written in TypeScript.
import { basename } from 'node:path';
import { installWhatIsMissing, run } from './shell.js';

const [entry, ...args] = process.argv.slice(2);
installWhatIsMissing();
const { bundle } = await import('../harness/bundle.js');
run(process.execPath, [await bundle(entry, `.cache/${basename(entry, '.ts')}`), ...args]);
