import { memoize } from '../../memoize';
import { cacheByPattern } from './cache';
import { type Engine, treeOf } from './dialect';
import { anyCharacter, isOptional, type Node, type Sequence } from './tree';

/**
 * A pattern with its alternatives written out, so that it can be compared with another. It matches
 * a text exactly when one of its shapes does.
 */
export interface Outline {
  readonly shapes: readonly Shape[];
  readonly parts: readonly Part[];
}

export interface Shape {
  /** An ASCII character stands for itself, and code `FIRST_PART + n` for `parts[n]`. */
  readonly steps: string;
  /** The longest stretch of plain characters. Every matching text holds it. */
  readonly literal: string;
  /** A bit for each pair of plain neighbours. What a shape covers has all of its bits. */
  readonly pairs: number;
}

export type Part =
  /** One of the members, or any number of them. */
  | { readonly type: 'one' | 'many'; readonly members: string }
  /** What is not looked into is equal only to the same source text. */
  | { readonly type: 'opaque'; readonly source: string };

export const FIRST_PART = 128;

/** How many times longer than its source a sequence may get by being written out. */
const MAX_GROWTH = 8;

/** Nothing for a pattern that is invalid, is not plain ASCII or may have a back-reference. */
export function outlineOf(pattern: string, engine: Engine): Outline | undefined {
  return cacheFor(engine)(pattern);
}

/** A quick test that is false only if the pattern cannot match the text. */
export function mayMatch(outline: Outline | undefined, text: string): boolean {
  return outline?.shapes.some(({ literal }) => text.includes(literal)) ?? true;
}

const cacheFor = memoize((engine: Engine) =>
  cacheByPattern((pattern): Outline | undefined => {
    const tree = /[^ -~]|\\[1-9]/.test(pattern) ? undefined : treeOf(pattern, engine);
    if (!tree) return undefined;
    const writer = new Writer(pattern);
    const written = new Set(tree.flatMap((sequence) => writer.sequence(trimmed(sequence))));
    return { shapes: [...written].map(shapeOf), parts: writer.parts };
  }),
);

/** A pattern is found anywhere in the text, so what is optional at its ends decides nothing. */
function trimmed(sequence: Sequence): Sequence {
  const isNeeded = (node: Node): boolean => !isOptional(node);
  return sequence.slice(sequence.findIndex(isNeeded), sequence.findLastIndex(isNeeded) + 1);
}

function shapeOf(steps: string): Shape {
  let literal = '';
  let pairs = 0;
  let start = 0;
  for (let index = 0; index <= steps.length; index++) {
    const code = steps.charCodeAt(index);
    if (code < FIRST_PART) {
      if (index > start) pairs |= 1 << ((code + 7 * steps.charCodeAt(index - 1)) % 30);
      continue;
    }
    if (index - start > literal.length) literal = steps.slice(start, index);
    start = index + 1;
  }
  return { steps, literal, pairs };
}

function longest(written: readonly string[]): number {
  return written.reduce((most, steps) => Math.max(most, steps.length), 0);
}

class Writer {
  readonly parts: Part[] = [];

  constructor(private readonly pattern: string) {}

  sequence(nodes: Sequence): string[] {
    const end = nodes.at(-1)?.end ?? 0;
    const room = MAX_GROWTH * (end - (nodes[0]?.start ?? 0));
    let written = [''];
    /** What follows each of `written`. */
    let tail = '';
    for (const node of nodes) {
      const choices = this.node(node);
      const length = (): number =>
        longest(written) + tail.length + longest(choices) + end - node.end;
      if (choices.length === 1) tail += choices[0];
      else if (written.length * choices.length * length() > room) tail += this.opaque(node);
      else {
        written = written.flatMap((steps) => choices.map((choice) => steps + tail + choice));
        tail = '';
      }
    }
    return written.map((steps) => steps + tail);
  }

  private node(node: Node): string[] {
    if (node.type === 'char') return [node.char];
    if (node.type === 'set') {
      const { members } = node;
      return [members.length === 1 ? members : this.add({ type: 'one', members })];
    }
    if (node.type === 'group') return node.branches.flatMap((branch) => this.sequence(branch));
    if (node.type !== 'repeat' || node.min > 1) return [this.opaque(node)];
    const { node: inner, min, max } = node;
    if (min === 0 && max === 1) return ['', ...this.node(inner)];
    const members = inner.type === 'char' ? inner.char : inner.type === 'set' && inner.members;
    if (!members || max !== Infinity) return [this.opaque(node)];
    return [(min ? this.node(inner).join('') : '') + this.add({ type: 'many', members })];
  }

  private opaque(node: Node): string {
    const source = node.type === 'anchor' ? node.anchor : this.pattern.slice(node.start, node.end);
    return this.add({ type: 'opaque', source });
  }

  private add(part: Part): string {
    return String.fromCharCode(FIRST_PART + this.parts.push(part) - 1);
  }
}

/** `.*`, which takes in anything at all. */
export function isGap(part: Part): boolean {
  return part.type === 'many' && part.members === anyCharacter();
}
