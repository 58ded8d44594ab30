import { build, loadConfigFromFile, mergeConfig } from 'vite';

/** Builds a variant of the site without its offline copy, which is the slowest part and which these tests block. */
export async function buildVariant(configFile: string, options = {}) {
  const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' }, configFile);
  const plugins = config.plugins.flat().filter(({ name }) => !name.startsWith('vite-plugin-pwa'));
  await build(mergeConfig({ ...config, plugins, configFile: false, logLevel: 'error' }, options));
}
