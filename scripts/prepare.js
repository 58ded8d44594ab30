// npm runs this after `npm install` in a clone, before `npm pack`, and twice when it installs from a git address:
// once to put the tools in place in its temporary clone, and once more as it packs that clone.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installDependencies, ROOT, run } from './shell.js';

const { env } = process;
const isThisFolder = (path) => existsSync(path) && realpathSync(path) === realpathSync(ROOT);
const isFirstOfTwo = Boolean(env._PACOTE_NO_PREPARE_) && isThisFolder(env.npm_config_local_prefix);

/**
 * Under `npm install -g`, npm passes `-g` on to the install inside its temporary clone. So that installs no tools,
 * and links the package's global folder to the clone, which npm then deletes. This puts a real folder back.
 */
function undoLinkToClone() {
  const { name } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
  const folder = join(env.npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!isThisFolder(folder) || !lstatSync(folder).isSymbolicLink()) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

if (isFirstOfTwo) undoLinkToClone();
// The commands below are about this folder, whatever the install that started them is about.
delete env.npm_config_global;
delete env.npm_config_location;
if (!existsSync(`${ROOT}node_modules/vite`)) installDependencies();
if (!isFirstOfTwo) run('npm', ['run', 'build']);
