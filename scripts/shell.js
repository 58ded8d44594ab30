import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

// npm runs every script from the project's root.
export const ROOT = `${process.cwd()}/`;

/** Runs a command in the project's root and says whether it succeeded. */
export function attempt(command, args, options = {}) {
  // On Windows, npm and npx are batch files, which need a shell.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell, ...options }).status === 0;
}

/** Runs a command, and ends this process if it fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) process.exit(1);
}

export function installWhatIsMissing() {
  const installed = `${ROOT}node_modules/.package-lock.json`;
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(`${ROOT}package-lock.json`).mtimeMs) return;
  installDependencies();
}

export function installDependencies() {
  console.log('Installing dependencies...');
  run('npm', ['ci', '--include=dev', '--ignore-scripts']);
}
