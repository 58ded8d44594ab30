import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

/** The folder of a commit's build, which is made once. A folder that holds a build already is taken as it is. */
export function buildOf(commitOrFolder: string): string {
  if (existsSync(`${commitOrFolder}/sw.js`)) return commitOrFolder;
  const commit = hashOf(commitOrFolder);
  const folder = `.cache/commits/${commit}`;
  if (!existsSync(`${folder}/dist/sw.js`)) {
    mkdirSync(folder, { recursive: true });
    execFileSync('git', ['archive', `--output=${folder}/source.tar`, commit]);
    execSync('tar -xf source.tar && npm ci --include=dev --ignore-scripts && npx vite build', {
      cwd: folder,
      stdio: 'pipe',
    });
  }
  return `${folder}/dist`;
}

function hashOf(name: string): string {
  try {
    return execFileSync('git', ['rev-parse', '--verify', '--quiet', `${name}^{commit}`], { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(`"${name}" is no commit here, and no built site. A shallow clone needs \`git fetch --unshallow\`.`);
  }
}
