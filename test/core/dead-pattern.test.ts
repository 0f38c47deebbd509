import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFix, assertQuiet, check, color, message, pickup } from './pattern-fixture';

const dead = (text, marked, fixed, game?) => assertFix('dead-pattern', text, marked, fixed, game);

test('escaped bars and groups are rewritten', () => {
  dead(color('\\(ruby\\|opal\\)'), '\\|', color('(ruby|opal)'));
  dead(color('(ruby\\|opal) \\(lit\\)'), '\\|', color('(ruby|opal) \\(lit\\)'));
  dead(color('\\((being worn)\\|hands?)\\)'), '\\|', color('(\\(being worn\\)|hands?\\))'));
  dead(color('\\(lit\\|used'), '\\|', undefined);
  dead(color(' \\(un\\)?cursed'), '\\(', color(' (un)?cursed'));
  assertQuiet(
    ['\\(being worn\\)', '\\(lit\\)?', '^\\| ', 'a \\| b', '(a\\|b|c)', '[\\|]x'].map((p) =>
      color(p),
    ),
  );
});

test('bare brackets after a blank miss the bracket of an inventory line', () => {
  dead(color(' cursed .* (being worn)'), '(being worn)', color(' cursed .* \\(being worn'));
  assertQuiet([color('(being worn)'), color('cloak.*(being worn)'), color(' (cursed)')]);
});

test('a glob’s wildcard is dead where the rule needs the text that it stands for', () => {
  dead(message('The * misses'), '*', message('The .* misses'));
  dead(message('You kill the *!'), '*', message('You kill the .*!'));
  dead(message('in your*skills'), '*', message('in your.*skills'));
  dead(color('Gr?yswandir'), '?', color('Gr.yswandir'));
  dead(color('Orb*Fate'), '*', color('Orb.*Fate'));
  assertQuiet([
    ...['You displaced *', 'You drop *.', 'to your *telepathy', 'The .* * misses', 'drum*.'].map(
      (p) => message(p),
    ),
    ...['potions* of', 'luck*stone', 'armou*r', 'Mjoll?nir', 'Frost ?Brand', '[0-9] *%'].map((p) =>
      color(p),
    ),
  ]);
});

test('what glibc reads otherwise than other engines is pointed out', () => {
  dead(color('\\d+ gold'), '\\d', color('[0-9]+ gold'));
  dead(message('costs $5'), '$', message('costs \\$5'));
  assertQuiet([color('(^| )cursed($| )'), color('^ *a'), color('\\\\d')]);
});

test('a name in the wrong case never matches', () => {
  dead(color('grayswandir'), 'grayswandir', color('Grayswandir'));
  dead(color('(Sting|cleaver)'), 'cleaver', color('(Sting|Cleaver)'));
  dead(pickup('<Eye Of The Aethiopica'), 'Eye Of The Aethiopica', pickup('<Eye of the Aethiopica'));
  dead(pickup('<*excalibur*'), 'excalibur', pickup('<*Excalibur*'), '3.4.3');
  assertQuiet([
    ...[
      '[Gg]rayswandir',
      'Orb [Oo]f Fate',
      'excalibur|Excalibur',
      'candelabrum',
      'called magicbane',
    ].map((p) => color(p)),
    message('sting'),
  ]);
});

test('a leading "The" misses the identified artifact, and in 5.0.0 both forms', () => {
  const [text, fixed] = [color('The Mitre of Holiness'), color('Mitre of Holiness')];
  assert.match(dead(text, 'The ', fixed, '3.6.7').message, /only until it is identified/);
  assert.match(dead(text, 'The ', fixed, '5.0.0').message, /never matches/);
  assert.equal(dead(text, 'The ', fixed, 'auto').severity, 'warning');
  dead(color('The \\\n  Mitre of Holiness'), 'The \\\n  ', fixed);
  const named = color('named The Orb of Fate');
  assert.equal(dead(named, 'The ', color('named [Tt]he Orb of Fate'), 'auto').severity, 'info');
  assertQuiet([named], '3.6.7');
  assertQuiet([color('acquired The Amulet of Yendor')]);
  assertQuiet([message('The Orb of Fate glows'), color('(The )?Orb of Fate'), color('The Quest')]);
});

test('a selector is not there to match in 5.0.0', () => {
  const text = color('[a-z] - .*wand');
  assert.equal(dead(text, '[a-z] - ', color('.*wand')).severity, 'warning');
  dead(color('^ *[a-z] - +dagger'), '^ *[a-z] - +', color('dagger'));
  const underAuto = dead(text, '[a-z] - ', color('.*wand'), 'auto');
  assert.equal(underAuto.severity, 'info');
  assert.match(underAuto.message, /^In NetHack 5\.0\.0, /);
  assertQuiet([text], '3.6.7');
  assertQuiet([message('[a-z] - .*wand'), color('named x - y'), color('[0-9] - [0-9]')]);
});

test('a run of blanks shrinks, which matters only if the text has the run', () => {
  dead(color('heal  [0-9]'), '  ', color('heal +[0-9]'));
  dead(color('1   attack'), '   ', color('1 +attack'));
  dead(message('Pheew!  That was close'), '  ', message('Pheew! +That was close'));
  dead(message('It is.  Really'), '  ', message('It is. +Really'));
  assertQuiet([
    ...['1  +attack', '1.*   attack', 'silver  (saber|spear)', '  attack', '1[  ]+attack'].map(
      (p) => color(p),
    ),
    'MENUCOLOR="magic   \\\n   marker"=red\n',
    'MENUCOLOR  =  "1 attack"  =  red\n',
  ]);
});

test('a comment leaves ">" in an autopickup pattern', () => {
  dead('AUTOP=">rock" # heavy\n', '>', 'AUTOP="rock" # heavy\n');
  assertQuiet(['AUTOP="<rock" # sling\n', 'AUTOP=">rock"\n', 'AUTOP=">*rock" # heavy\n']);
});

test('an unpaired quote joins the pattern', () => {
  dead('MENUCOLOR="wand=red', '"', 'MENUCOLOR="wand"=red');
  dead('MENUCOLOR=wand" = red', '"', 'MENUCOLOR="wand" = red');
  dead(`MENUCOLOR="wand'=red`, '"', 'MENUCOLOR="wand"=red');
  assertQuiet(['MENUCOLOR=wand=red', "MENUCOLOR='s corpse=red", `MENUCOLOR='"a"'=red`]);
});

test('a glob that cannot start an object’s text is dead', () => {
  dead(pickup('<magic lamp'), 'magic lamp', pickup('<*magic lamp*'), '3.4.3');
  assertQuiet(
    ['<a dagger', '<the *', '>an*', '<3 dagger', ">Medusa's corpse"].map(pickup),
    '3.4.3',
  );
});

test('a misspelled artifact is corrected to the text that the game shows', () => {
  for (const [pattern, marked, fixed] of [
    ['Greyswandir', 'Greyswandir', 'Grayswandir'],
    ['Firebrand', 'Firebrand', 'Fire Brand'],
    ['greyswandir', 'greyswandir', 'Grayswandir'],
    [' (Sting|Eye of Aethiopica)$', 'Eye of Aethiopica', ' (Sting|Eye of the Aethiopica)$'],
    ['named Excaliber.*hand', 'Excaliber', 'named Excalibur.*hand'],
    ['[Ss]tormbringr', '[Ss]tormbringr', 'Stormbringer'],
    ['Greyswandir*', 'Greyswandir', 'Grayswandir*'],
  ]) {
    assertFix('misspelled-name', color(pattern), marked, color(fixed), 'auto');
  }
  assertFix('misspelled-name', pickup('<*Mjolnir*'), 'Mjolnir', pickup('<*Mjollnir*'), '3.4.3');
  assert.equal(check(message('Excaliber'))[0].word, 'Excaliber');
});

test('fragments that match the real name are not misspellings', () => {
  const patterns = [
    ...['[Cc]andelabrum', 'Gr[ae]yswandir', 'Greyswandir|Grayswandir', 'Snickersne+', 'Aethiopic'],
    ...[
      'Excalibu',
      'rayswandir',
      'Eye of (the )?Aethiopica',
      'Mjol+nir',
      'Magicbanes?',
      'Eye of.*Aethiopica',
    ],
  ];
  assertQuiet(
    patterns.map((pattern) => color(pattern)),
    'auto',
  );
});
