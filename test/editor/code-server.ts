import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from 'playwright-core';
import { ROOT, scratchFolder } from '../protocol/files';
import { requireProgram } from './programs';

export interface LaunchOptions {
  /** The folder to open. */
  folder: string;
  /** A package to install. Without it or `webExtension`, the extension runs from this checkout. */
  vsix?: string;
  /** The URL of an unpacked package, to run in the browser as a marketplace's would. */
  webExtension?: string;
  /** A module to run in the extension host, and what to call with its log and its exit code. */
  tests?: { path: string; log(...parts: unknown[]): void; exit(code: number): void };
  settings?: Record<string, unknown>;
  viewport?: { width: number; height: number };
  scale?: number;
}

export interface Workbench {
  page: Page;
  close(): Promise<void>;
}

/** Keeps everything but the editor off the screen, and the files as they are. */
const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** Starts a clean VS Code: conda-forge's code-server, shown in Chromium. */
export async function launch(options: LaunchOptions): Promise<Workbench> {
  const profile = scratchFolder();
  mkdirSync(join(profile, 'User'));
  const settings = JSON.stringify({ ...QUIET_SETTINGS, ...options.settings });
  writeFileSync(join(profile, 'User/settings.json'), settings);

  if (options.vsix) install(options.vsix, profile);

  const { node, command, env } = codeServer(profile);
  const flags = ['telemetry', 'update-check', 'workspace-trust'].map((name) => `--disable-${name}`);
  const server = spawn(node, [...command, '--bind-addr=127.0.0.1:0', '--auth=none', ...flags], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    // A process group of its own lets one signal end the extension host too.
    detached: true,
  });
  const stopServer = () => {
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
  };
  process.once('exit', stopServer);
  const [host, browser] = await Promise.all([
    hostOf(server.stdout),
    chromium.launch({ executablePath: requireProgram('chromium') }),
  ]);

  const page = await browser.newPage({
    viewport: options.viewport ?? { width: 1280, height: 800 },
    deviceScaleFactor: options.scale,
    // code-server lets its page fetch from other hosts only over HTTPS.
    bypassCSP: !!options.webExtension,
  });
  page.setDefaultTimeout(60_000);
  const isInstalled = options.vsix || options.webExtension;
  const payload = isInstalled
    ? []
    : [['extensionDevelopmentPath', `vscode-remote://${host}${ROOT}`]];
  if (options.tests) {
    payload.push(['extensionTestsPath', `vscode-remote://${host}${options.tests.path}`]);
    await page.exposeFunction('codeAutomationLog', options.tests.log);
    await page.exposeFunction('codeAutomationExit', options.tests.exit);
  }
  const query = new URLSearchParams({ folder: options.folder, payload: JSON.stringify(payload) });
  await page.goto(`http://${host}/?${query}`);

  return {
    page,
    async close() {
      await browser.close();
      process.off('exit', stopServer);
      stopServer();
      await once(server, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Unpacks a package into a folder below `extensions` in the profile. */
export function install(vsix: string, profile: string): void {
  const { node, command, env } = codeServer(profile);
  execFileSync(node, [...command, '--install-extension', vsix], { env });
}

/** The `code-server` script joins its arguments into one, so its entry is run directly. */
function codeServer(profile: string) {
  const prefix = join(requireProgram('code-server'), '../..');
  return {
    node: join(prefix, 'bin/node'),
    command: [
      join(prefix, 'share/code-server/out/node/entry.js'),
      `--config=${join(profile, 'config.yaml')}`,
      `--user-data-dir=${profile}`,
      `--extensions-dir=${join(profile, 'extensions')}`,
    ],
    env: { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: profile },
  };
}

async function hostOf(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const port = /listening on http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
    if (!port) continue;
    log.resume();
    return `127.0.0.1:${port}`;
  }
  throw new Error('code-server ended before it listened.');
}
