import type { RE2JS } from 're2js';
import { anyCharacter, charOf, type Node, type Sequence, type Tree } from './tree';

export type Matcher = (text: string) => boolean;

/** With counted repeats written out, as the engine will. */
const MAX_SIZE = 1000;

/**
 * Tests texts in linear time. Nothing if the pattern needs more: it has a back-reference, or it
 * expands past the limit.
 */
export function matcherOf(tree: Tree): Matcher | undefined {
  // Most patterns are plain words, which need not wait for the engine to load.
  if (tree.every((sequence) => sequence.every(({ type }) => type === 'char'))) {
    const phrases = tree.map((sequence) => sequence.map(charOf).join(''));
    return (text) => phrases.some((phrase) => text.includes(phrase));
  }
  const { source, size } = translate(tree);
  if (size > MAX_SIZE) return undefined;
  let compiled: RE2JS | undefined;
  return (text) => {
    compiled ??= (require('re2js') as typeof import('re2js')).RE2JS.compile(source);
    return compiled.test(text);
  };
}

/** The size is infinite where RE2 cannot say the same. */
interface Translation {
  readonly source: string;
  readonly size: number;
}

function translate(tree: Tree): Translation {
  let size = 0;
  const sources = tree.map((sequence) => {
    const parts = sequence.map((node, index) => translateNode(node, sequence, index));
    for (const part of parts) size += part.size;
    return parts.map((part) => part.source).join('');
  });
  return { source: sources.join('|'), size };
}

function translateNode(node: Node, sequence: Sequence, index: number): Translation {
  switch (node.type) {
    case 'char':
      return { source: escaped(node.char), size: 1 };
    case 'set':
      return { source: setSource(node.members), size: 1 };
    case 'backreference':
      return { source: '', size: Infinity };
    case 'anchor': {
      const { anchor } = node;
      if (anchor === '^' || anchor === '$') return { source: anchor, size: 1 };
      if (anchor === 'b' || anchor === 'B') return { source: `\\${anchor}`, size: 1 };
      // RE2 has no mark for a word's start or end, but beside a letter `\b` is one.
      const inner = charOf(sequence[anchor === '<' ? index + 1 : index - 1]);
      return { source: '\\b', size: /\w/.test(inner ?? '') ? 1 : Infinity };
    }
    case 'group': {
      const { source, size } = translate(node.branches);
      return { source: `(?:${source})`, size: size + 1 };
    }
    case 'repeat': {
      const { source, size } = translateNode(node.node, sequence, index);
      const most = node.max === Infinity ? '' : node.max;
      const copies = Math.max(1, most || node.min);
      return { source: `(?:${source}){${node.min},${most}}`, size: size * copies + 1 };
    }
  }
}

function setSource(members: string): string {
  if (members === anyCharacter()) return '(?s:.)';
  // No text of the game holds a zero byte. It keeps the brackets of an empty set apart.
  return `[\\x00${[...members].map(escaped).join('')}]`;
}

function escaped(char: string): string {
  return /\w/.test(char) ? char : `\\x{${char.charCodeAt(0).toString(16)}}`;
}
