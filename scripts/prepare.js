// npm runs this when it packs the package or installs it from git. So does every `pnpm install`, which needs no build.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  await import('./install.js');
  await import('./build.js');
}
