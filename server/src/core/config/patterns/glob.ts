import { anyCharacter, type Node, type Tree } from './tree';

/** Reads a glob as `pmatch` does: it must fit the whole text, and only `*` and `?` are special. */
export function parseGlob(pattern: string): Tree {
  const nodes = pattern.split('').map((char, start): Node => {
    const span = { start, end: start + 1 };
    const any: Node = { type: 'set', ...span, members: anyCharacter() };
    if (char === '*') return { type: 'repeat', ...span, node: any, min: 0, max: Infinity };
    return char === '?' ? any : { type: 'char', ...span, char };
  });
  const { length } = pattern;
  if (!pattern.startsWith('*')) nodes.unshift({ type: 'anchor', start: 0, end: 0, anchor: '^' });
  if (!pattern.endsWith('*'))
    nodes.push({ type: 'anchor', start: length, end: length, anchor: '$' });
  return [nodes];
}

/** The regular expression that matches the same texts as a glob. */
export function globToPosix(glob: string): string {
  const anchored = `^${glob.replace(/[^*?]+/g, escapePosix)}$`;
  const translated = anchored.replace(/\*+/g, '.*').replaceAll('?', '.');
  return translated.replace(/^\^\.\*|\.\*\$$/g, '').replace(/^\$?$/, '.*');
}

/** The regular expression that matches this very text. */
export function escapePosix(text: string): string {
  return text.replace(/[\\^$.|?*+()[{]/g, '\\$&');
}
