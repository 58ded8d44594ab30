import { ensureChromium } from './chromium.js';
import { installWhatIsMissing, run } from './shell.js';

installWhatIsMissing();
const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };
if (!process.argv.includes('--built')) run('npm', ['run', '--silent', 'build']);
run('npx', ['vitest', 'run']);
run('npx', ['playwright', 'test'], { env });
