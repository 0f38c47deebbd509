/**
 * Makes random one-character slips in config lines, and compares our errors with a real game's.
 *
 * usage: tsx test/fuzz/config.ts VERDICT_TOOL [--game ID] [--files N] [--seed N] [--lines FILE]
 * The tool takes files and prints, for each, a line of JSON with the errors that the game printed.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { analyzeConfig } from '../../server/src/core/config/analysis';

interface Verdict {
  errors: { line: number | null; message: string }[];
  failed?: string;
}

const LINES_IN_A_FILE = 6;

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      game: { type: 'string', default: '3.6.7' },
      files: { type: 'string', default: '300' },
      seed: { type: 'string', default: '1' },
      lines: { type: 'string', default: join(__dirname, 'config-seeds.txt') },
    },
  });
  const [tool] = positionals;
  if (!tool) throw new Error('Name the verdict tool.');
  const seeds = readFileSync(values.lines, 'utf8').split('\n').filter(Boolean);
  const file = fc.array(slipIn(seeds), { minLength: LINES_IN_A_FILE, maxLength: LINES_IN_A_FILE });
  const texts = fc
    .sample(fc.noBias(file), { seed: Number(values.seed), numRuns: Number(values.files) })
    .map((lines) => `${lines.join('\n')}\n`);
  const judged = verdictsOf(texts, tool).flatMap((verdict, index) =>
    verdict.failed ? [] : [disagreement(texts[index] as string, verdict, values.game)],
  );
  const disagreements = judged.filter(Boolean);
  for (const each of disagreements) console.log(each);
  console.log(
    `${judged.length - disagreements.length} of ${judged.length} files agree with the game, which did not finish on ${texts.length - judged.length} more.`,
  );
  if (disagreements.length > 0 || judged.length < texts.length * 0.9) process.exitCode = 1;
}

/** A line with one character dropped, added, changed or swapped, or now and then as it is. */
function slipIn(lines: readonly string[]): fc.Arbitrary<string> {
  const characters = [...'abcdeilmnorstuxAMS0129 !"#$%&\'()*+,-./:;<=>?@[\\]^_{|}'];
  return fc
    .tuple(fc.constantFrom(...lines), fc.nat(9999), fc.constantFrom(...characters), fc.nat(4))
    .map(([line, place, character, kind]) => {
      const at = place % line.length;
      const [here, next] = [line.charAt(at), line.charAt(at + 1)];
      const pair = [next, here + character + next, character + next, next + here, here + next];
      return line.slice(0, at) + pair[kind] + line.slice(at + 2);
    });
}

function verdictsOf(texts: readonly string[], tool: string): Verdict[] {
  const folder = mkdtempSync(join(tmpdir(), 'nethack-lsp-fuzz-'));
  try {
    const paths = texts.map((_, index) => join(folder, String(index)));
    for (const [index, path] of paths.entries()) writeFileSync(path, texts[index] as string);
    const { stdout, error } = spawnSync(tool, paths, { encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (error) throw error;
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Empty if we reject the statements that the game does. It reports a statement's last line. */
function disagreement(text: string, { errors }: Verdict, game: string): string {
  const lines = text.split('\n');
  const lastLineAt = (offset: number): number => {
    let line = text.slice(0, offset).split('\n').length;
    while (lines[line - 1]?.endsWith('\\')) line++;
    return line;
  };
  const findings = analyzeConfig({ text, path: '.nethackrc', game }).findings();
  const ours = findings.filter(({ severity }) => severity === 'error');
  const hedged = findings.filter(({ rule }) => rule === 'build-dependent');
  const missed = errors.filter(
    ({ line }) => line && ![...ours, ...hedged].some(({ start }) => lastLineAt(start) === line),
  );
  const extra = ours.filter(({ start }) => !errors.some(({ line }) => line === lastLineAt(start)));
  // Some complaints come without a line number.
  const unplaced = errors.filter(({ line }) => !line);
  const isExcused = new Set(extra.map(({ start }) => lastLineAt(start))).size <= unplaced.length;
  return [
    ...missed.map(({ line, message }) => `missed: ${lines[(line ?? 0) - 1]}\n  ${message}`),
    ...(ours.length === 0 ? unplaced : []).map(({ message }) => `missed: ${message}\n${text}`),
    ...(isExcused ? [] : extra).map(
      ({ start, message }) => `wrongly rejected: ${lines[lastLineAt(start) - 1]}\n  ${message}`,
    ),
  ].join('\n');
}

main();
