import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fixed, fixedSafely } from './config-fixture';

describe('fixing all', () => {
  it('upgrades a 3.6 file to 5.0.0', () => {
    const before = [
      'OPTIONS=tim,!number_pad,char:wiz,!prayconfirm',
      'OPTIONS=clicklook,petattr:U,large_font',
      'OPTIONS=menucolor:"wand"=red',
      'BIND=^:seetrap',
      'SEDUCE=0',
    ];
    const after = [
      'OPTIONS=time,number_pad:0,role:wiz,paranoid_confirmation:-pray',
      '# OPTIONS=clicklook',
      '# OPTIONS=large_font',
      'OPTIONS=petattr:underline',
      'MENUCOLOR="wand"=red',
      'BIND=^:showtrap',
      '# SEDUCE=0',
    ];
    assert.equal(fixedSafely(before.join('\r\n'), '5.0.0'), after.join('\r\n'));
  });

  it('repairs what has one reading', () => {
    for (const [before, after] of [
      ['\ufeffOPTIONS=time', 'OPTIONS=time'],
      ['OPTIONS=race:elven', 'OPTIONS=race:elf'],
      ['OPTIONS=race:dwarves', 'OPTIONS=race:dwarf'],
      ['OPTIONS=race:"elf"', 'OPTIONS=race:elf'],
      ['OPTIONS=!autopikup,sound', 'OPTIONS=!autopickup,acoustics'],
      ['OPTIONS=time # turns, please', '# turns, please\nOPTIONS=time'],
      ['OPTIONS=time,\nOPTIONS=showexp', 'OPTIONS=time\nOPTIONS=showexp'],
      ['OPTIONS=time\nOPTIONS=time', 'OPTIONS=time\n# OPTIONS=time'],
      ['OPTIONS=time,\\ \n  showexp', 'OPTIONS=time,\\\n  showexp'],
      ['OPTIONS=time,\\\r\n  showexp\r\n', 'OPTIONS=time, showexp\r\n'],
      ['OPTIONS=time\rOPTIONS=showexp\r', 'OPTIONS=time\nOPTIONS=showexp\n'],
      ['OPTIONS=scores:5 top scores/own scores', 'OPTIONS=scores:5 top/own'],
      ['RACE=elf', 'OPTIONS=race:elf'],
      ['MENUCOLOUR="#1"=blink&orange # mine', '# mine\nMENUCOLOR="#1"=orange&blink'],
      ['MENUCOLOR="wand"=bold', 'MENUCOLOR="wand"=nocolor&bold'],
      ['AUTOPICKUP_EXCEPTION=<"dart"', 'AUTOPICKUP_EXCEPTION="<dart"'],
      ['CHOOSE=a\n[a] # note', 'CHOOSE=a\n# note\n[a]'],
    ]) {
      assert.equal(fixedSafely(before), after);
    }
  });

  it('leaves what is unsure, what works now, and what one version needs', () => {
    for (const text of [
      'OPTIONS=zork',
      'OPTIONS=showborn',
      'OPTIONS=prayconfirm,clicklook',
      'OPTIONS=time\nOPTIONS=!time',
      'OPTIONS=catname:Tib # tabby',
      'OPTIONS=time,#showexp,color',
      'OPTIONS=disclose:+i #v,zork',
      'OPTIONS=time,\n  showexp',
      'OPTIONS=role:knight,race:orc',
    ]) {
      assert.equal(fixedSafely(text), text);
    }
  });
});

describe('a single fix', () => {
  it('comments out the item that a duplicate overrules', () => {
    assert.equal(
      fixed('OPTIONS=time,color\nOPTIONS=!time'),
      '# OPTIONS=time\nOPTIONS=color\nOPTIONS=!time',
    );
  });

  it('keeps a continued statement whole', () => {
    assert.equal(fixed('OPTIONS=time,\\\n  zork'), '# OPTIONS=zork\nOPTIONS=time');
  });

  it('adds what is missing', () => {
    assert.equal(fixed('OPTIONS time'), 'OPTIONS=time');
    assert.equal(fixed('MSGTYPE=hide You swap'), 'MSGTYPE=hide "You swap"');
  });
});
