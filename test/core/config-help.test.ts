import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadDescriptions } from '../../data/options';
import { tablesOf } from '../../server/src/core/config/tables';
import { toPlainText } from '../../server/src/core/hover/render';
import { applyEdits } from '../../server/src/core/text';
import { analyze, atCursor, marks, patternRulesOf } from './config-fixture';

function hover(marked: string, game?: string): string | undefined {
  const { analysis, offset } = atCursor(marked, game);
  const card = analysis.hover(offset)?.card;
  return card && toPlainText(card);
}

function labels(marked: string, game?: string): string[] {
  const { analysis, offset } = atCursor(marked, game);
  return analysis.completions(offset).map(({ label }) => label);
}

function completed(marked: string, game?: string): string {
  const { analysis, offset, text } = atCursor(marked, game);
  return applyEdits(text, analysis.completions(offset).slice(0, 1));
}

describe('hover', () => {
  it("gives an option's meaning, values, default and versions", () => {
    const card = hover('OPTIONS=run$0mode:walk');
    assert.match(card, /runmode · option · NetHack 3\.4\.3, 3\.6\.7 and 5\.0\.0/);
    assert.match(card, /redrawn.*Values: teleport, run, walk, crawl.*Default: run/s);
  });

  it('tells where a default differs', () => {
    assert.match(hover('OPTIONS=!auto$0pickup'), /Default: off \(on in 3\.4\.3 and 3\.6\.7\)/);
  });

  it("explains abbreviations, aliases and 3.6.7's options under auto", () => {
    assert.match(hover('BI$0ND=x:kick'), /^BINDINGS · statement/);
    assert.match(hover('OPTIONS=col$0our'), /^color · on or off/);
    assert.match(hover('OPTIONS=click$0look'), /NetHack 3\.6\.7/);
  });

  it('shows the cards of races, heroes and patterns', () => {
    assert.match(hover('OPTIONS=race:gn$0o'), /^Gnome/i);
    assert.match(hover('OPTIONS=role:v$0al,race:dwarf'), /Dwarven Valkyrie/);
    assert.match(hover('MENUCOLOR="Exc$0alibur"=red'), /long sword/);
  });

  it('is silent on comments and unknown words', () => {
    assert.equal(hover('# OPTIONS=ti$0me'), undefined);
    assert.equal(hover('OPTIONS=__pro$0to__'), undefined);
  });

  it('has a description for every statement and option of the vanilla versions', () => {
    const descriptions = loadDescriptions();
    for (const game of ['3.4.3', '3.6.7', '5.0.0']) {
      const { statements, options } = tablesOf(game);
      const real = options.filter(({ aliasOf, inert, boolean }) => !aliasOf && (boolean || !inert));
      for (const { name } of statements) assert.ok(descriptions.statements[name], name);
      for (const { name } of real) assert.ok(descriptions.options[name], name);
    }
  });
});

describe('completion', () => {
  it('finishes the word at the cursor, and doubles nothing', () => {
    for (const [marked, expected] of [
      ['OPTIONS=race:gn$0', 'OPTIONS=race:gnome'],
      ['OPTIONS=race:gn$0om,time', 'OPTIONS=race:gnome,time'],
      ['opt$0', 'OPTIONS='],
      ['MSG$0=hide "x"', 'MSGTYPE=hide "x"'],
      ['OPTIONS=time, !autopi$0', 'OPTIONS=time, !autopickup'],
      ['OPTIONS=time,\\\n  pett$0', 'OPTIONS=time,\\\n  pettype:'],
      ['OPTIONS=paranoid_confirmation:quit sw$0', 'OPTIONS=paranoid_confirmation:quit swim'],
      ['MENUCOLOR="x"=lightb$0', 'MENUCOLOR="x"=lightblue'],
      ['MENUCOLOR="x"=red&un$0', 'MENUCOLOR="x"=red&underline'],
      ['MENUCOLOR="Graysw$0', 'MENUCOLOR="Grayswandir"'],
      ['MENUCOLOR="Graysw$0"', 'MENUCOLOR="Grayswandir"'],
      ['MENUCOLOR=Graysw$0', 'MENUCOLOR=Grayswandir'],
      ['MSGTYPE=stop "Graysw$0\r\n', 'MSGTYPE=stop "Grayswandir"\r\n'],
      ['AUTOPICKUP_EXCEPTION="<Graysw$0', 'AUTOPICKUP_EXCEPTION="<Grayswandir"'],
      ['MSGTYPE=nor$0', 'MSGTYPE=norep '],
      ['MSGTYPE=nor$0 "x"', 'MSGTYPE=norep "x"'],
      ['BIND=^k:kick,x:enh$0', 'BIND=^k:kick,x:enhance'],
      ['SYMBOLS=S_bou$0', 'SYMBOLS=S_boulder:'],
      ['SYMBOLS=S_bou$0:0', 'SYMBOLS=S_boulder:0'],
      ['HILITE_STATUS=hung$0', 'HILITE_STATUS=hunger/'],
      ['HILITE_STATUS=hung$0/up', 'HILITE_STATUS=hunger/up'],
      ['HILITE_STATUS=hunger/sat$0', 'HILITE_STATUS=hunger/satiated/'],
      ['HILITE_STATUS=condition/stone+slim$0', 'HILITE_STATUS=condition/stone+slime'],
    ]) {
      assert.equal(completed(marked), expected);
    }
  });

  it('offers the parts that fit the rest of the section', () => {
    assert.deepEqual(labels('OPTIONS=race:$0\nOPTIONS=role:Valkyrie'), [
      'human',
      'dwarf',
      'random',
    ]);
    assert.deepEqual(labels('CHOOSE=a,b\n[a]\nROLE=Rogue\n[b]\nOPTIONS=race:dwarf,align:$0'), [
      'lawful',
      'random',
    ]);
  });

  it('lists real commands before the keys of prompts', () => {
    const offered = labels('BIND=M-x:$0');
    assert.ok(offered.findIndex((label) => label.includes('.')) > offered.indexOf('zap'));
  });

  it('tells the short forms that players write from words that are half typed', () => {
    const abbreviated = (value) => {
      const { analysis, offset } = atCursor(`OPTIONS=${value}$0`);
      return analysis.completions(offset).some(({ isAbbreviated }) => isAbbreviated);
    };
    const short = ['role:Val', 'align:law', 'align:l', 'menustyle:f', 'msg_window:reverse'];
    const unfinished = ['race:gn', 'msg_window:re', 'auto', 'hilite_status:g', 'role:'];
    assert.deepEqual([...short, ...unfinished].filter(abbreviated), short);
  });

  it('still finishes a part that does not fit', () => {
    assert.equal(completed('OPTIONS=role:val,race:gn$0'), 'OPTIONS=role:val,race:gnome');
  });

  it("offers a variant's own words", () => {
    assert.equal(completed('OPTIONS=race:dop$0', 'slashem'), 'OPTIONS=race:doppelganger');
    assert.equal(
      completed('OPTIONS=inherited:Dragonl$0', 'dnethack'),
      'OPTIONS=inherited:Dragonlance',
    );
  });

  it('offers nothing in a comment, in a free name, or once the word is whole', () => {
    for (const marked of ['# opt$0', 'OPTIONS=catname:t$0', 'OPTIONS=time$0', 'MENUCOLOR=".+$0']) {
      assert.deepEqual(labels(marked), []);
    }
  });
});

describe('the rest of the analysis', () => {
  it('gives colour names swatches, and names a picked colour', () => {
    const text = 'MENUCOLOR="red"=light  blue&bold\nHILITE_STATUS=hp/up/white+dim';
    const analysis = analyze(text);
    const swatches = analysis.swatches();
    assert.deepEqual(
      swatches.map(({ start, end }) => text.slice(start, end)),
      ['light  blue', 'white'],
    );
    assert.equal(analysis.colorName(swatches[0].color), 'lightblue');
    assert.equal(analysis.colorName({ red: 0.7, green: 0.1, blue: 0 }), 'red');
  });

  it('names both versions in its status under auto', () => {
    assert.match(analyze('').status.reason, /3\.6\.7 and 5\.0\.0/);
    assert.equal(analyze('', '3.6.7').status.reason, 'is a config file');
  });

  it('marks a bad value once, though one version also minds that it is set twice', () => {
    assert.deepEqual(marks('OPTIONS=race:elf\nOPTIONS=race:elff'), ['error bad-value: elff']);
    assert.deepEqual(marks('OPTIONS=role:Val\nOPTIONS=role:Foo'), ['error bad-value: Foo']);
  });

  it('lists the sections, each with its own hero', () => {
    const text = 'OPTIONS=race:elf\nCHOOSE=a,b\n[a]\nROLE=Wizard\n\n[b]\nROLE=Ranger\n';
    const analysis = analyze(text);
    assert.deepEqual(
      analysis.sections().map(({ start, end }) => text.slice(start, end)),
      ['[a]\nROLE=Wizard', '[b]\nROLE=Ranger'],
    );
    assert.deepEqual(analysis.characterAt(text.length), { role: 'Ranger', race: 'elf' });
    assert.deepEqual(analysis.characterAt(0), { race: 'elf' });
    assert.deepEqual(analysis.highlights(), [{ start: 13, end: 16, kind: 'race' }]);
  });

  it('hands over patterns as the game compiles them', () => {
    const text = 'MENUCOLOR="a   b\\\n  c"=Grey&reverse\nAUTOPICKUP_EXCEPTION=">rock" # heavy';
    const [color, pickup] = patternRulesOf(text, '5.0.0');
    assert.deepEqual([color.pattern, color.effect], ['a b c', 'gray&inverse']);
    assert.equal(color.offsets[4], text.indexOf('c"'));
    assert.deepEqual([pickup.pattern, pickup.effect], ['>rock', 'leave']);
  });
});
