import { GAMES } from './catalog/game';

export type DocumentKind = 'markdown' | 'plaintext' | 'config';

/** The game's own names for its config file, and those of public servers (`bob.nh367rc`). */
const CONFIG_NAME =
  /(?:^|[._-])(?:nethackrc|nh\d*rc|defaults\.nh|nethack\.(?:cnf|ini)|nethack defaults)(?:\.txt)?$/;

/** What a file's name says that it is, if anything. */
export function kindOf(path: string): DocumentKind | undefined {
  const name = fileNameOf(path);
  if (CONFIG_NAME.test(name) || gameOfConfigName(path)) return 'config';
  if (/\.(?:md|markdown|mdown|mkd)$/.test(name)) return 'markdown';
  return /\.(?:txt|text)$/.test(name) ? 'plaintext' : undefined;
}

/** The id of the variant whose config file has such a name. */
export function gameOfConfigName(path: string): string | undefined {
  const ending = /([a-z\d]*)(?:\.txt)?$/.exec(fileNameOf(path))?.[1] ?? '';
  return GAMES.find(({ configEndings }) => configEndings.includes(ending))?.id;
}

/** The file's name first, then its folders from the nearest outwards. */
export function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).reverse();
}

function fileNameOf(path: string): string {
  return (segmentsOf(path)[0] as string).toLowerCase();
}
