import { dirname, relative } from 'node:path';
import { memoize } from '../core/memoize';
import { mergeSettings, type Settings } from '../core/settings';
import { Refusal } from '../disk/refusal';
import { Source } from '../disk/source';
import { findProjectFile } from '../project/find';
import { readBytes } from './read';

export interface Project {
  readonly settings: Settings;
  /** The project file could not be used, so the settings lack whatever it allows. */
  readonly broken: boolean;
}

/** Gives the settings for a path: its nearest project file, then the flags. Each is read once. */
export function projectLookup(
  flags: Partial<Settings>,
  fail: (path: string, error: unknown) => void,
): (path: string) => Project {
  const ofFile = memoize((file: string | undefined): Project => {
    try {
      return { settings: mergeSettings([file ? settingsIn(file) : {}, flags]), broken: false };
    } catch (error) {
      fail(relative('.', file ?? ''), error);
      return { settings: mergeSettings([flags]), broken: true };
    }
  });
  const ofFolder = memoize((folder: string) => ofFile(findProjectFile(folder)));
  return (path) => ofFolder(dirname(path));
}

function settingsIn(file: string): Partial<Settings> {
  const { parseProjectFile }: typeof import('../project/file') = require('../project/file');
  const bytes = readBytes(file);
  if (!bytes) throw new Refusal('It is too large for a project file.');
  const { settings, message } = parseProjectFile(new Source(bytes, 'plaintext').text);
  if (!settings) throw new Refusal(message);
  return settings;
}
