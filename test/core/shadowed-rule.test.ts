import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { covers } from '../../server/src/core/config/patterns/covers';
import { treeOf } from '../../server/src/core/config/patterns/dialect';
import { matcherOf } from '../../server/src/core/config/patterns/matcher';
import { outlineOf } from '../../server/src/core/config/patterns/outline';
import { assertFix, assertQuiet, check, color, message, pickup } from './pattern-fixture';

const pair = (earlier, later) => color(earlier, 'cyan') + color(later, 'red');

test('a rule is moved below the later one that matches all that it does', () => {
  for (const [earlier, later] of [
    ['uncursed', 'cursed'],
    ['[Uu]nholy', '[Hh]oly'],
    [' cursed .* \\(being worn\\)', ' cursed '],
    ['wand (of|called) death', 'wand .*death|amulet'],
    ['potions? of healing( named .*)?', 'potion'],
    ['^a cursed ring$', 'ring$'],
    ['9[0-5]%', '[0-9]+%'],
    ['wand', '.*'],
  ]) {
    const fixed = color(later, 'red') + color(earlier, 'cyan');
    const text = pair(earlier, later);
    const { related } = assertFix('shadowed-rule', text, earlier, fixed, 'auto');
    assert.equal(related.start, text.lastIndexOf(later));
  }
});

test('rules that only overlap, or that agree, are left alone', () => {
  assertQuiet([
    pair('cursed', 'uncursed'),
    pair('uncursed', ' cursed'),
    pair('uncursed|holy', 'cursed'),
    pair('ring', 'ring$'),
    pair('wand.*death', 'wand.death'),
    color('uncursed') + color('cursed'),
    pair('uncursed', 'cursed') + color('uncursed', 'cyan'),
    color('uncursed', 'cyan') + message('cursed'),
    color('uncursed', 'cyan') + color('cursed', 'no such colour'),
    message('You hear a', 'hide') + message('You hear', 'noshow'),
  ]);
});

test('of two rules with the same matches, the idle one is removed', () => {
  assertFix('shadowed-rule', pair('robe', '(robe)'), 'robe', color('(robe)'));
});

test('the winner must be read whenever the loser is', () => {
  const [choose, narrow, wide] = ['CHOOSE=a,b\n', color('uncursed', 'cyan'), color('cursed')];
  assertQuiet([`${choose}[a]\n${narrow}[b]\n${wide}`, `${choose}${narrow}[a]\n${wide}[b]\n`]);
  const inOne = `${choose}[b]\n[a]\n`;
  assertFix('shadowed-rule', inOne + narrow + wide, 'uncursed', inOne + wide + narrow);
  // A move would take the rule out of its section.
  assertFix('shadowed-rule', `${inOne}${narrow}[]\n${wide}`, 'uncursed', `${inOne}[]\n${wide}`);
});

test('a move keeps line ends, indentation and continuations', () => {
  const [narrow, wide] = ['  MSGTYPE=stop "You hear a" # rare', 'MSGTYPE=hide "You hear"  '];
  assertFix(
    'shadowed-rule',
    `${narrow}\r\n#\r\n${wide}`,
    'You hear a',
    `#\r\n${wide}\r\n${narrow}`,
  );
  const [long, longer] = ['MSGTYPE=stop \\\n "You hear a"\n', 'MSGTYPE=hide \\\n "You hear"\n'];
  assertFix('shadowed-rule', long + longer, 'You hear a', longer + long);
});

test('in 3.4.3 a rule that leaves wins from anywhere', () => {
  const [take, leave] = [pickup('<*elven arrow*'), pickup('>*arrow*')];
  assertFix('shadowed-rule', leave + take, '*elven arrow*', leave, '3.4.3');
  assertQuiet([pickup('>*elven arrow*') + pickup('<*arrow*'), take + pickup('>*arrow')], '3.4.3');
});

test('the one shadowed rule among thousands of like ones is found', () => {
  const rules = Array.from({ length: 5000 }, (_, index) => color(`item ${index} `));
  const found = check(color('an item 2500 here', 'cyan') + rules.join(''));
  assert.deepEqual(
    found.map(({ marked }) => marked),
    ['an item 2500 here'],
  );
});

test('a proof of cover holds for every short text', () => {
  const texts = [''];
  for (const text of texts) if (text.length < 4) texts.push(...[...'ab '].map((c) => text + c));
  const parts = String.raw`a b a b . .* a* b+ a? [ab] [^a] [ab]* (a|b) (ab|) (ab)+ a{2} ^ $ \b |`;
  const pattern = fc.string({
    unit: fc.constantFrom(...parts.split(' ')),
    minLength: 1,
    maxLength: 4,
  });
  let proofs = 0;
  const property = fc.property(pattern, pattern, (wide, narrow) => {
    if (!covers(outlineOf(wide, 'posix'), outlineOf(narrow, 'posix'), { left: 1e4 })) return true;
    proofs++;
    const [inWide, inNarrow] = [wide, narrow].map((each) => matcherOf(treeOf(each, 'posix')));
    return texts.every((text) => !inNarrow(text) || inWide(text));
  });
  fc.assert(property, { seed: 1987, numRuns: 3000 });
  assert.ok(proofs > 300, `only ${proofs} proofs`);
});
