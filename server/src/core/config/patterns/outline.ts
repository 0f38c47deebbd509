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
    const shapes = [...written].map((steps) => ({ steps, literal: longestLiteral(steps) }));
    return { shapes, parts: writer.parts };
  }),
);

/** A pattern is found anywhere in the text, so what is optional at its ends decides nothing. */
function trimmed(sequence: Sequence): Sequence {
  const isNeeded = (node: Node): boolean => !isOptional(node);
  return sequence.slice(sequence.findIndex(isNeeded), sequence.findLastIndex(isNeeded) + 1);
}

function longestLiteral(steps: string): string {
  return steps.split(/[^ -~]+/).reduce((best, run) => (run.length > best.length ? run : best));
}

class Writer {
  readonly parts: Part[] = [];

  constructor(private readonly pattern: string) {}

  sequence(nodes: Sequence): string[] {
    const length = (nodes.at(-1)?.end ?? 0) - (nodes[0]?.start ?? 0);
    let written = [''];
    for (const node of nodes) {
      let endings = this.node(node);
      const longest = (all: readonly string[]): number => Math.max(...all.map((one) => one.length));
      if (endings.length > 1) {
        const rest = (nodes.at(-1)?.end ?? 0) - node.end;
        const size = written.length * endings.length * (longest(written) + longest(endings) + rest);
        if (size > MAX_GROWTH * length) endings = [this.opaque(node)];
      }
      written =
        endings.length === 1
          ? written.map((steps) => steps + endings[0])
          : written.flatMap((steps) => endings.map((ending) => steps + ending));
    }
    return written;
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
