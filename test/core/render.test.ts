import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toMarkdown, toPlainText } from '../../server/src/core/hover/render';

const markdownOf = (...line) => toMarkdown([{ lines: [line] }]);

const CARD = [
  { lines: [[{ strong: 'Sting' }, ' · ', { code: 'a' }], '+2 (small)'] },
  { lines: [{ link: 'Wiki', url: 'https://example.org/A_(b)' }] },
  {
    table: [
      ['Name', 'Small'],
      ['Excalibur', '17'],
      ['Sting', '9.5'],
    ],
  },
];

test('Markdown keeps lines, links and tables, and escapes nothing that is harmless', () => {
  assert.equal(
    toMarkdown(CARD),
    '**Sting** · `a`  \n+2 (small)\n\n[Wiki](https://example.org/A_%28b%29)\n\n' +
      '| Name | Small |\n| :-- | --: |\n| Excalibur | 17 |\n| Sting | 9.5 |',
  );
});

test('plain text spells out links and aligns tables, numbers to the right', () => {
  assert.equal(
    toPlainText(CARD),
    'Sting · a\n+2 (small)\n\nWiki: https://example.org/A_(b)\n\n' +
      'Name       Small\nExcalibur     17\nSting        9.5',
  );
});

test('text never becomes a link, an image, HTML, an icon or a block', () => {
  for (const [text, expected] of [
    ['![a](command:b)', '!\\[a\\](command:b)'],
    ['<b>&amp;', '\\<b>\\&amp;'],
    ['https://example.org', 'https:/\\/example.org'],
    ['WWW.example.org me@example.org', 'WWW\\.example.org me\\@example.org'],
    ['$(zap) *a* _b_ ~c~ `d` \\', '\\$(zap) \\*a\\* \\_b\\_ \\~c\\~ \\`d\\` \\\\'],
    ['    # title', '\\# title'],
    ['a\n\n> b', 'a  > b'],
    ['---', '\\---'],
    ['+ item', '\\+ item'],
    ['1. item', '1\\. item'],
  ]) {
    assert.equal(markdownOf(text), expected);
  }
});

test('neighbouring pieces cannot join into markup', () => {
  assert.equal(markdownOf('https:', { code: '' }, '//a.org'), 'https:/\\/a.org');
  assert.equal(markdownOf('!', { link: 'a', url: 'https://a.org' }), '\\![a](https://a.org)');
  assert.equal(markdownOf({ code: 'a' }, { code: '`[b](c)' }), '``a`[b](c)``');
});

test('blanks stay outside the marks of strong text', () => {
  assert.equal(markdownOf('a', { strong: ' b ' }, { strong: ' ' }, 'c'), 'a **b**  c');
});

test('code cannot end its span or its table cell', () => {
  assert.equal(markdownOf({ code: '`` [a](b)' }), '``` `` [a](b) ```');
  assert.equal(
    toMarkdown([{ table: [[{ code: 'a\\|[b]' }]] }]).split('\n')[0],
    '| a\\\\\\|\\[b\\] |',
  );
});

test('no control character reaches a terminal', () => {
  const card = [{ lines: [['a\u001b[2J\r', { code: '\u009b\u202e' }]] }];
  assert.equal(toPlainText(card), 'a\ufffd[2J \ufffd\ufffd');
});
