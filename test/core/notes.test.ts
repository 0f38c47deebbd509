import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MAX_LENGTH } from '../../server/src/core/document';
import { kindOf } from '../../server/src/core/file-kind';
import { toPlainText } from '../../server/src/core/hover/render';
import { applyEdits } from '../../server/src/core/text';
import { fixed, flagged, HEADING, open } from './notes-fixture';

const hovered = (marked, options?) => {
  const { analysis, text, offset } = open(marked, options);
  const hover = analysis.hover(offset);
  return hover && text.slice(hover.start, hover.end);
};
const card = (marked) => {
  const { analysis, offset } = open(marked);
  return toPlainText(analysis.hover(offset).card);
};

test('one strong sign or two weak ones make a file about NetHack', () => {
  const isActive = (text, options?) => open(text, options).analysis.status.active;
  for (const text of [
    'I play nethack.',
    'EvilHack is hard.',
    'Val-Dwa-Fem-Law',
    'Brunhild, lawful female dwarven Valkyrie\n',
    'I got Magicbane.',
    'I got the Eye of Aethiopica.',
    'Excalibur or Mjollnir?',
    '<!-- nethack: on -->',
  ]) {
    assert.ok(isActive(text), text);
  }
  for (const text of [
    'Excalibur, and again Excalibur.',
    'The Magic Bane.',
    'We use Excalibur and Cleaver.',
    'Open Mon-Fri.',
  ]) {
    assert.ok(!isActive(text), text);
  }
  assert.ok(isActive('', { path: '/home/a/nethack/run.md' }));
  assert.ok(isActive('', { notes: 'always' }));
  assert.ok(!isActive('', { path: '/home/nethack/work/README.md' }));
  assert.ok(!isActive('NetHack', { notes: 'never' }));
});

test('auto follows the title, the path or a dumplog, but no passing mention', () => {
  const gameIn = (text, options?) => open(text, options).analysis.status.game.id;
  assert.equal(gameIn('# My EvilHack run\n'), 'evilhack');
  assert.equal(gameIn("---\ntitle: Slash'EM Extended\n---\n"), 'slex');
  assert.equal(gameIn('# Run\n', { path: 'C:\\games\\dnethack\\runs\\one.md' }), 'dnethack');
  assert.equal(gameIn('# Run\n\n```\nUnix xNetHack Version 9.1.0\n```\n'), 'xnethack');
  assert.equal(gameIn('# Run\r\rSome text.\r  Linux EvilHack Version 0.9.3\r'), 'evilhack');
  assert.equal(gameIn('# Run\n\nI built the Unix EvilHack Version 0.9.3\n'), '5.0.0');
  assert.equal(gameIn('# Run\n\nUnlike in EvilHack, it is an athame.\n'), '5.0.0');
  assert.equal(gameIn('# EvilHack or UnNetHack?\n'), '5.0.0');
});

test('a directive beats the settings, and a bad one is reported', () => {
  const { document } = open('<!-- nethack: game=3.6.7 words=Foo, Frost Blade -->', {
    game: 'slex',
  });
  assert.equal(document.settings.game, '3.6.7');
  assert.deepEqual(flagged('nethack: words=Mjolnir, frost blade\nMy Frost Blade, Mjolnir.'), []);
  assert.deepEqual(flagged('nethack: off\r\nMjolnir'), []);
  assert.deepEqual(flagged('# nethack: off\nOPTIONS=race:xx', { kind: 'config' }), []);
  assert.equal(
    fixed('nethack: gmae=3.6.7\nnethack: game=3.6.6'),
    'nethack: game=3.6.7\nnethack: game=3.6.7',
  );
});

test('a sentence that starts like a directive is none', () => {
  for (const line of ['NetHack: off to the Mines', 'NetHack: a diary', 'Write nethack: off here']) {
    assert.deepEqual(flagged(`${line}\nMjolnir`), ['misspelled-name: Mjolnir']);
  }
});

test('directives are added below front matter, and extended where they stand', () => {
  const edited = (text, key, value) =>
    applyEdits(text, [open(text).document.directiveEdit(key, value)]);
  assert.equal(
    edited('---\r\na: b\r\n---\r\nx', 'words', 'Foo'),
    '---\r\na: b\r\n---\r\n<!-- nethack: words=Foo -->\r\nx',
  );
  assert.equal(
    edited('<!-- nethack: words=Foo -->', 'words', 'Bar'),
    '<!-- nethack: words=Foo,Bar -->',
  );
  assert.equal(edited('nethack: game=slex\n', 'game', '3.4.3'), 'nethack: game=3.4.3\n');
});

test('settings change the severity of a rule or switch it off', () => {
  const findings = (severity) =>
    open(`${HEADING}Mjolnir`, { rules: { 'misspelled-name': severity } }).analysis.findings();
  assert.equal(findings('error')[0].severity, 'error');
  assert.deepEqual(findings('off'), []);
});

test("another game's name is reported only under a game that the user chose", () => {
  const text = `${HEADING}I got Thiefbane and the rank of Reaver.`;
  assert.deepEqual(flagged(text), []);
  assert.deepEqual(flagged(text, { game: '3.6.7' }), ['not-in-game: Thiefbane']);
  assert.deepEqual(flagged(text, { game: 'slashem' }), []);
});

test('an impossible code gets possible ones, unless a mentioned variant allows it', () => {
  assert.equal(fixed('Val-Dwa-Fem-Cha'), 'Val-Dwa-Fem-Law');
  assert.deepEqual(flagged(`${HEADING}Val-Dwa-Fem-Neu`), ['impossible-character: Val-Dwa-Fem-Neu']);
  assert.deepEqual(flagged(`${HEADING}Val-Dwa-Fem-Neu works in EvilHack.`), []);
});

test('a failing wish takes the place of the misspelling, and follows the character above', () => {
  assert.deepEqual(flagged(`${HEADING}- wish: +2 Greyswandir`), ['failing-wish: Greyswandir']);
  assert.deepEqual(flagged(`${HEADING}wish: Magic bane\nwish: elfen cloak`), []);
  assert.deepEqual(flagged('# EvilHack\nwish: Mjolnir'), ['misspelled-name: Mjolnir']);
  assert.deepEqual(flagged(`${HEADING}In SLASH'EM:\nwish: Mirrorbright`), []);
  assert.deepEqual(flagged(`${HEADING}wish: Mirrorbright`), ['failing-wish: Mirrorbright']);
  assert.deepEqual(flagged(`${HEADING}My wish: Greyswandir`), ['misspelled-name: Greyswandir']);
  assert.deepEqual(flagged('Wiz-Elf-Mal-Cha\nwish: Orb of Fate\nVal-Hum-Fem-Neu\n'), []);
  assert.deepEqual(flagged('Val-Hum-Fem-Neu\nwish: Orb of Fate\n'), ['failing-wish: Orb of Fate']);
});

test('names, nicknames, races and codes hover', () => {
  for (const name of [
    'eye of the\naethiopica',
    'PYEC',
    'Excaliburs',
    'Sting',
    'dwarves',
    'Val-Dwa',
  ]) {
    assert.equal(hovered(`${HEADING}my ${name.slice(0, 2)}$0${name.slice(2)} here`), name);
  }
  assert.equal(hovered(`${HEADING}a gno$0mish Wizard`), 'gnomish');
});

test('ordinary words, and race words in the names of other things, do not hover', () => {
  for (const line of [
    'a st$0ing',
    'T$0om said',
    'a gn$0ome lord',
    'hill or$0cs',
    'an el$0ven cloak',
    'the Gno$0mish Mines',
    'GN$0OME Terminal',
    'the Wizard of Yen$0dor',
  ]) {
    assert.equal(hovered(HEADING + line), undefined, line);
  }
});

test('in other files only a capitalised name that is no English word hovers', () => {
  assert.equal(hovered('The Exc$0alibur hotel'), 'Excalibur');
  for (const line of ['I saw St$0ing play', 'an e$0lf', 'exc$0alibur', 'the Book of the De$0ad']) {
    assert.equal(hovered(line), undefined, line);
  }
});

test('a card follows the enchantment before the name and the nearest character above', () => {
  assert.match(card('my +2 Magic$0bane'), /9\.48/);
  assert.match(card('my +2 rustproof Magic$0bane'), /9\.48/);
  const text = 'Val-Dwa-Fem-Law\n\nStorm@bringer\n\nWiz-Elf-Mal-Cha\n\nStorm#bringer';
  assert.match(card(text.replace('@', () => '$0')), /blast/i);
  assert.match(card(text.replace('#', () => '$0').replace('@', '')), /yours/i);
});

test('references cover spellings, slips and nicknames', () => {
  const { analysis, text, offset } = open(
    'Eo$0tA, Sting, Eye of Aethiopica, eye of the aethiopica',
  );
  assert.deepEqual(
    analysis.references(offset).map(({ start, end }) => text.slice(start, end)),
    ['EotA', 'Eye of Aethiopica', 'eye of the aethiopica'],
  );
});

test('the limits are reported', () => {
  assert.deepEqual(flagged('x'.repeat(MAX_LENGTH + 1)), ['too-large: ']);
  const findings = flagged(HEADING + 'Mjolnir. '.repeat(1500));
  assert.equal(findings.length, 1001);
  assert.equal(findings.at(-1), 'too-large: Mjolnir');
});

test('files are recognised by name', () => {
  for (const name of [
    '.nethackrc',
    'bob.nh367rc',
    'DEFAULTS.NH',
    'a/.evilhackrc',
    'NetHack Defaults.txt',
  ]) {
    assert.equal(kindOf(name), 'config', name);
  }
  assert.deepEqual(['a.MD', 'a.txt', '.bashrc'].map(kindOf), ['markdown', 'plaintext', undefined]);
});

test('any sequence of edits gives the same answers as a fresh scan', () => {
  const piece = fc.constantFrom(
    ...[
      'Eye',
      'of',
      'the',
      'Aethiopica',
      'Magic',
      'Bane',
      'Mjolnir',
      'gnome',
      'lord',
      'NetHack',
    ].map((word) => `${word} `),
    ...[
      '\n',
      '\r\n',
      '`',
      '```\n',
      '-',
      'x',
      'é',
      '😀',
      'wish: ',
      'Val-Orc',
      '-Fem-Law',
      '# EvilHack\n',
    ],
    '\nnethack: game=3.4.3\n',
    'plain words. '.repeat(45),
  );
  const text = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(piece, fc.constant('')));
  const answers = (analysis) => [
    analysis.status.reason,
    analysis.findings(),
    analysis.highlights(),
  ];
  fc.assert(
    fc.property(text, fc.array(edit, { maxLength: 12 }), (initial, edits) => {
      const { document } = open(initial);
      for (const [place, length, inserted] of edits) {
        const start = place % (document.text.length + 1);
        const end = Math.min(document.text.length, start + length);
        document.edit({ start, end }, applyEdits(document.text, [{ start, end, text: inserted }]));
        assert.deepEqual(answers(document.analysis), answers(open(document.text).analysis));
      }
    }),
    { seed: 2, numRuns: 300 },
  );
});
