import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toPlainText } from '../../server/src/core/hover/render';
import { applyEdits } from '../../server/src/core/text';
import { open } from './notes-fixture';
import { color, message, pickup } from './pattern-fixture';

const at = (marked, game = '5.0.0') => open(marked, { path: '.nethackrc', kind: 'config', game });

function hover(marked, game?) {
  const { analysis, offset } = at(marked, game);
  return analysis.hover(offset)?.card;
}

/** Each item that the hover lists, with its identified and its unidentified outcome. */
function rows(marked, game?) {
  const table = hover(marked, game)?.find((block) => block.table)?.table ?? [];
  const plain = (cell) =>
    [cell]
      .flat()
      .map((part) => part.strong ?? part.code ?? part)
      .join('');
  return table.slice(1).map((row) => row.map(plain).join(' | '));
}

function complete(marked, label, game?) {
  const { analysis, text, offset } = at(marked, game);
  const item = analysis.completions(offset).find((each) => each.label === label);
  return item && applyEdits(text, [item]);
}

test('hover lists the artifacts that a pattern matches, in each form', () => {
  assert.deepEqual(rows(color('$0 Brand')), ['Frost Brand | red | red', 'Fire Brand | red | red']);
  assert.deepEqual(rows(color('$0athame')), ['Magicbane | no match | red']);
  assert.deepEqual(rows(color('$0 cursed .*Sting.*hand')), ['Sting | red | no match']);
  assert.deepEqual(rows(pickup('<$0*silver bell'), '3.4.3'), ['Bell of Opening | no match | take']);
  assert.deepEqual(rows(message('$0see here.*Orcrist', 'stop')), ['Orcrist | stop | stop']);
});

test('hover goes by the version’s own object text', () => {
  const text = color('$0named The Mitre');
  assert.deepEqual(rows(text, '3.6.7'), ['Mitre of Holiness | no match | red']);
  assert.deepEqual(rows(text, '5.0.0'), []);
});

test('hover names the rule that finally wins', () => {
  const text = color('$0Gr[ae]yswandir', 'cyan') + color('saber', 'green') + color('wand ');
  assert.deepEqual(rows(text), ['Grayswandir | cyan | green from saber']);
  const apart = `CHOOSE=a,b\n[a]\n${color('$0Sting', 'cyan')}[b]\n${color('.*')}`;
  assert.deepEqual(rows(apart), ['Sting | cyan | cyan']);
});

test('hover names no winner where a later rule cannot be judged', () => {
  assert.deepEqual(rows(color('$0Sting') + color('(.)\\1', 'cyan')), ['Sting | matches | matches']);
});

test('a long list says how much is left out', () => {
  assert.match(toPlainText(hover(color('$0 uncursed '))), /And 29 more/);
});

test('a name in a pattern comes first in the list, and brings its card', () => {
  const text = color('Excalibur|Magic$0bane');
  assert.match(rows(text)[0], /^Magicbane/);
  assert.match(toPlainText(hover(text)), /athame/);
  assert.match(toPlainText(hover(color('\\(Magic$0bane\\|Sting\\)'), 'slashem')), /athame/);
});

test('a pattern that matches no artifact has no hover', () => {
  assert.equal(hover(color('holy$0 water')), undefined);
});

test('an artifact completes to the form that matches it identified or not', () => {
  const eye = 'Eye of the Aethiopica';
  for (const typed of [
    'Aeth$0',
    'The Eye of$0',
    'the Aeth$0',
    'eye of the ae$0',
    'Eye of$0 the Aethiopica',
  ]) {
    assert.equal(complete(color(typed), eye), color(eye), typed);
  }
  assert.equal(complete(color('(Sting|gray$0)'), 'Grayswandir'), color('(Sting|Grayswandir)'));
  assert.equal(complete('MENUCOLOR="Exc$0', 'Excalibur'), 'MENUCOLOR="Excalibur"');
  assert.equal(complete(message('The Orb of F$0'), 'Orb of Fate'), message('The Orb of Fate'));
  assert.equal(complete(pickup('<Exc$0'), 'Excalibur', '3.4.3'), pickup('<*Excalibur*'));
});

test('nothing completes inside a set or after a backslash', () => {
  assert.equal(complete(color('[a-zE$0]'), 'Excalibur'), undefined);
  assert.equal(complete(color('\\s$0'), 'Sting'), undefined);
});
