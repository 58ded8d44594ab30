import { installWhatIsMissing, run } from './shell.js';

installWhatIsMissing();
console.log('Building...');
run('npm', ['run', '--silent', 'build']);
run(process.execPath, ['dist-cli/freefall.js', ...process.argv.slice(2)]);
