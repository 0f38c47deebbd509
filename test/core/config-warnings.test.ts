import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { analyze, fixed, marks } from './config-fixture';

describe('impossible-character', () => {
  it('marks the part that the game replaces, and says with what', () => {
    const text = 'OPTIONS=race:orc\nROLE=Knight';
    assert.deepEqual(marks(text), ['warning impossible-character: orc']);
    assert.match(analyze(text).findings()[0].message, /makes the race human instead/);
    assert.equal(fixed(text), 'OPTIONS=race:human\nROLE=Knight');
  });

  it('counts the gender switches', () => {
    assert.equal(fixed('OPTIONS=role:val,!female'), 'OPTIONS=role:val,female');
  });

  it("lets a name's suffixes beat the options, except in 3.4.3", () => {
    const text = 'OPTIONS=name:Bob-Val-Dwa\nOPTIONS=race:elf';
    assert.deepEqual(marks(text), []);
    assert.deepEqual(marks(text, '3.4.3'), ['warning impossible-character: elf']);
    assert.equal(fixed('NAME=Bob-Kni-Orc'), 'NAME=Bob-Kni-Hum');
  });

  it('judges each section on its own, with the lines outside', () => {
    const text = 'OPTIONS=race:elf\nCHOOSE=a,b\n[a]\nOPTIONS=role:wiz\n[b]\nOPTIONS=role:';
    assert.deepEqual(marks(`${text}ranger`), []);
    assert.deepEqual(marks(`${text}monk`), ['warning impossible-character: elf']);
  });

  it('is quiet on random parts and filters', () => {
    assert.deepEqual(marks('OPTIONS=role:knight,race:!orc,align:random'), []);
  });
});

describe('misread-line', () => {
  it('finds a comment that joins a name, but none that the game passes over', () => {
    assert.deepEqual(marks('OPTIONS=catname:Tib # tabby'), ['warning misread-line: # tabby']);
    assert.deepEqual(marks('OPTIONS=pettype:cat # tabby\nOPTIONS=dogname:K #9'), []);
  });

  it('finds a name that is cut at its hyphen', () => {
    assert.deepEqual(marks('OPTIONS=name:Anne-Sophie'), ['warning misread-line: Sophie']);
    assert.deepEqual(marks('OPTIONS=name:Anne-Wiz-@'), []);
  });

  it('finds menu colours that 3.6.7 never shows', () => {
    const rule = 'MENUCOLOR="wand"=red';
    assert.equal(fixed(rule, '3.6.7'), `OPTIONS=menucolors\n${rule}`);
    assert.deepEqual(marks(rule), ['info misread-line: MENUCOLOR']);
    assert.deepEqual(marks(rule, '5.0.0'), []);
    assert.deepEqual(marks(`${rule}\nOPTIONS=!menucolors`, '3.6.7'), []);
  });

  it('finds a section that CHOOSE just misses, but allows choosing none', () => {
    assert.equal(fixed('CHOOSE=a, b\n[a]\n[b]'), 'CHOOSE=a,b\n[a]\n[b]');
    assert.deepEqual(marks('CHOOSE=melee,nothing\n[melee]\n[parked]'), []);
  });

  it('finds what the game drops without a word', () => {
    for (const [text, part] of [
      ['ROLE=Plumber', 'Plumber'],
      ['BIND=kick', 'kick'],
      ['OPTIONS=time,\\\n', '\\'],
      ['OPTIONS=pickup_burden:strained', 'strained'],
      ['OPTIONS=msghistory:many', 'many'],
      ['HILITE_STATUS=hp//red', 'red'],
      ['# note\rOPTIONS=time\r', '# note'],
    ]) {
      assert.deepEqual(marks(text), [`warning misread-line: ${part}`]);
    }
  });
});
