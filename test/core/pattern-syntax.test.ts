import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { treeOf } from '../../server/src/core/config/patterns/dialect';
import { escapePosix, globToPosix } from '../../server/src/core/config/patterns/glob';
import { matcherOf } from '../../server/src/core/config/patterns/matcher';
import { isRejection, parsePosix } from '../../server/src/core/config/patterns/posix';
import { assertFix, assertQuiet, check, color, message, pickup } from './pattern-fixture';

const SEED = { seed: 1987, numRuns: 500 };
const matches = (pattern, text, engine = 'posix') => matcherOf(treeOf(pattern, engine))?.(text);
const textOf = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength });
const soup = textOf([...'ab1,-^$()[]{}|*+?.\\:', '[:digit:]', '{2}', '\\1', '\\b'], 9);

// The verdicts in these two lists are those of glibc 2.36.
const ACCEPTED = String.raw`a** a+? a) } a{,2} a{,} a{\0} (|a) () a||b []a] [^]a] [\] [a-] [--a]
  [[.-.]-a] [[=a=]] [:alpha:] [a-é] (a)\1 \d \0 (^)* a{32767}`.split(/\s+/);
const REJECTED =
  String.raw`* a|* (+a) ^* a$? \b+ {1} a{ a{} a{x} a{2,1} a{1,2,3} a{32768} ( [ [] [^]
  [b-a] [a-c-e] [é-a] [[:alpha:]-z] [a-[=b=]] [[:Alpha:]] [[:alpha] [[.ab.]] \1 (a\1) (a)|\1`.split(
    /\s+/,
  );

test('a pattern is rejected exactly when glibc rejects it', () => {
  for (const pattern of ACCEPTED) assert.ok(treeOf(pattern, 'posix'), pattern);
  for (const pattern of [...REJECTED, 'a\\']) assert.ok(!treeOf(pattern, 'posix'), pattern);
});

test('matching follows glibc where RE2 differs', () => {
  assert.equal(matches('^a**$', 'aaa'), true);
  assert.equal(matches('^a+?$', ''), true);
  assert.equal(matches('[\\]', '\\'), true);
  assert.equal(matches('\\d', '7'), false);
  assert.equal(matches('\\<cursed\\>', 'an uncursed ring'), false);
  assert.equal(matches('\\<cursed\\>', 'a cursed ring'), true);
});

test('patterns built to backtrack are matched, and those built to expand are left unjudged', () => {
  assert.equal(matches('^(a*)*(a|aa)+b$', 'a'.repeat(5000)), false);
  assert.equal(matches('(a{1000}){1000}', 'a'), undefined);
  assert.equal(matches('(a*)\\1', 'a'), undefined);
  assertQuiet([color('(a{1000}){1000}'), color(`${'('.repeat(120)}a${')'.repeat(120)}`)]);
});

test('any text is either rejected at a place inside it or can be matched', () => {
  const property = fc.property(soup, (pattern) => {
    const result = parsePosix(pattern);
    if (!isRejection(result)) return typeof (matcherOf(result)?.('ab1') ?? true) === 'boolean';
    return result.start >= 0 && result.start < result.end && result.end <= pattern.length;
  });
  fc.assert(property, SEED);
});

test('escaped text matches itself', () => {
  fc.assert(
    fc.property(soup, (text) => matches(`^${escapePosix(text)}$`, text)),
    SEED,
  );
});

test('a glob and its regular expression match the same texts', () => {
  const property = fc.property(textOf('a.$(*?', 5), textOf('a.$(', 3), (glob, text) => {
    assert.equal(matches(globToPosix(glob), text), matches(glob, text, 'glob'));
  });
  fc.assert(property, SEED);
});

test('bad-pattern marks the offending part and mends it', () => {
  for (const [pattern, marked, fixed] of [
    ['*cursed*', '*', 'cursed'],
    ['* +2 * (being worn)', '*', ' \\+2 .* \\(being worn\\)$'],
    ['*wand*[0-9]', '*', 'wand.*[0-9]'],
    ['* named *[,]*', '*', ' named .*\\[,]'],
    ['* named *[!,]*', '*', ' named .*\\[!,]'],
    ['*$*', '*', '\\$'],
    ['*[0-9]*gold*', '*', '[0-9].*gold'],
    ['*(ruby|opal)*ring*', '*', '(ruby|opal).*ring'],
    ['*[Ww]and[*]*', '*', '[Ww]and[*]'],
    ['+3', '+', '\\+3'],
    ['(?:un)?cursed', '?', '(un)?cursed'],
    ['(ruby|opal', '(', '(ruby|opal)'],
    ['(being worn\\)', '(', '\\(being worn\\)'],
    ['[Basic', '[', '\\[Basic'],
    ['[z-a]', 'z-a', '[a-z]'],
    ['named {B}', '{B}', 'named \\{B}'],
    ['wand\\', '\\', 'wand'],
  ]) {
    assert.equal(assertFix('bad-pattern', color(pattern), marked, color(fixed)).severity, 'error');
  }
  assertFix('bad-pattern', pickup('<*arrow*'), '*', pickup('<arrow'));
  assertFix('bad-pattern', message('*swap*'), '*', message('swap'));
});

test('only the fix of a plain glob is applied unseen', () => {
  assert.equal(check(color('*cursed*'))[0].fixes[0].safe, true);
  assert.ok(!check(color('* named *[,]*'))[0].fixes[0].safe);
  assert.ok(!check(color('*wand*[0-9]'))[0].fixes[0].safe);
  assert.ok(!check('MENUCOLOR="*cursed\\\n# why \\\nwand*"=red\n')[0].fixes[0].safe);
});

test('a glob is no error where the game uses globs, or where the engine is not known', () => {
  for (const game of ['3.4.3', 'slashem', 'dnethack']) assertQuiet([pickup('<*arrow*')], game);
  assertQuiet([message('*swap*')], 'unnethack');
  assertQuiet([color('*cursed*'), color('\\(a\\|b\\)')], 'slashem');
});
