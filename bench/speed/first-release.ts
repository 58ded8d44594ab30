import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

const COMMIT = 'ef24ae1';
const FOLDER = '.cache/first-release';

/** The folder of a build of the first release, to measure beside. It is built from git once, unless FIRST_RELEASE names one. */
export function firstReleaseBuild(): string {
  if (process.env.FIRST_RELEASE) return process.env.FIRST_RELEASE;
  if (!existsSync(`${FOLDER}/dist/sw.js`)) {
    mkdirSync(FOLDER, { recursive: true });
    try {
      execSync(`git archive --output=${FOLDER}/source.tar ${COMMIT}`, { stdio: 'pipe' });
    } catch {
      throw new Error(`This clone lacks the first release, commit ${COMMIT}. Run \`git fetch --unshallow\`.`);
    }
    execSync('tar -xf source.tar && npm ci --ignore-scripts && npx vite build', { cwd: FOLDER, stdio: 'pipe' });
  }
  return `${FOLDER}/dist`;
}
