import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { analyze, marks } from './config-fixture';

const VERSIONS = ['3.4.3', '3.6.7', '5.0.0'];

/** A text, and for each version `x` if it rejects the text and `.` if it does not. */
const VERDICTS: Record<string, [string, string][]> = {
  lines: [
    ['  OPTIONS=time', 'x..'],
    ['  # note', 'x..'],
    ['OPTIONS time', 'xxx'],
    ['opti : time\r\n', '...'],
    ['OPT=time', 'xxx'],
    ['\ufeff# note', 'xxx'],
    ['OPTIONS=time,\\\n  showexp', 'x..'],
    ['OPTIONS=time,\\\n# skipped \\\n  showexp', 'x..'],
    ['OPTIONS=time,\\\r\n  showexp\r\n', 'xxx'],
    ['OPTIONS=time\rOPTIONS=showexp\r', 'xxx'],
    ['TRAPS=94 94 \\\n# pits\n 94', '.xx'],
    [`#${'x'.repeat(1021)}\n`, '...'],
    [`#${'é'.repeat(511)}\n`, 'xxx'],
    [`OPTIONS=fruit:${'x'.repeat(122)}`, '...'],
    [`OPTIONS=fruit:${'x'.repeat(123)}`, 'xxx'],
  ],
  'option names': [
    ['OPTIONS=TIME,!autopickup,noverbose,colour', '...'],
    ['OPTIONS=time,', '.xx'],
    ['OPTIONS=no-time', 'xx.'],
    ['OPTIONS=tim', '..x'],
    ['OPTIONS=gen:male', 'xx.'],
    ['OPTIONS=time:yes', 'x..'],
    ['OPTIONS=time:on', 'xx.'],
    ['OPTIONS=!time:true', 'xxx'],
    ['OPTIONS=fontmap:Courier', '..x'],
    ['OPTIONS=!cond_ice', 'xx.'],
    ['OPTIONS=S_boulder:0', 'x..'],
    ['OPTIONS=__proto__,constructor:x', 'xxx'],
  ],
  duplicates: [
    ['OPTIONS=time\nOPTIONS=!time', 'xxx'],
    ['OPTIONS=cat:Tom,cat:Tim', '..x'],
    ['OPTIONS=race:elf,race:orc', 'xx.'],
    ['OPTIONS=race:orc,race:!elf', 'x.x'],
    ['OPTIONS=font_size_map:9,font_size_map:9', 'xxx'],
    ['OPTIONS=DECgraphics,IBMgraphics', '.xx'],
  ],
  values: [
    ['OPTIONS=race:elven', 'xx.'],
    ['OPTIONS=role:Priestess,race:g,align:*', '...'],
    ['OPTIONS=race:!orc !elf', 'xx.'],
    ['OPTIONS=!race', 'xxx'],
    ['OPTIONS=dogname', 'xx.'],
    ['OPTIONS=pettype:horse', 'x..'],
    ['OPTIONS=!number_pad', '..x'],
    ['OPTIONS=number_pad:5', 'xxx'],
    ['OPTIONS=pickup_types:$"=/!?+', '...'],
    ['OPTIONS=pickup_types:$$', 'xxx'],
    ['OPTIONS=packorder:.', 'xxx'],
    ['OPTIONS=disclose:+i ?v yo', 'x..'],
    ['OPTIONS=scores:5 top scores/own', '.xx'],
    ['OPTIONS=scores:!top/none', 'xx.'],
    ['OPTIONS=paranoid_confirmation:Confirm q wand', 'x..'],
    ['OPTIONS=paranoid_confirmation:+swim nopray', 'xx.'],
    ['OPTIONS=menu_search:a', 'xxx'],
    ['OPTIONS=menu_select_all:.', '.xx'],
    ['OPTIONS=boulder:\\x64', 'xxx'],
    ['OPTIONS=windowcolors:menu white/black other red/blue', '..x'],
    ['OPTIONS=autounlock:kick+none', 'xxx'],
  ],
  'status highlights': [
    ['HILITE_STATUS=hp/<=50%/yellow/<25%/red&bold gold/up/11', 'x..'],
    ['HILITE_STATUS=title/Digger one/cyan', 'x..'],
    ['HILITE_STATUS=condition/stone+major/red+inverse', 'x..'],
    ['HILITE_STATUS=hp/criticalhp/red', 'xx.'],
    ['HILITE_STATUS=hp/<0/red', 'xxx'],
    ['HILITE_STATUS=gold/50%/red', 'xxx'],
    ['HILITE_STATUS=hp/always/red&blue', 'x.x'],
    ['HILITE_STATUS=condition/stone', 'xxx'],
    ['HILITE_STATUS=hp/ zork/red', 'xx.'],
  ],
  'keys and symbols': [
    ['BIND=^k:kick,M-x:pray,<space>:search,107:nothing', 'x..'],
    ['BIND=\\,:pickup', 'xx.'],
    ['BIND=x:toggle(time),mouse1:therecmdmenu', 'xx.'],
    ['BIND=x:toggle', 'xxx'],
    ['BIND=x:seetrap', 'x.x'],
    ['BIND=a:menu_search', 'xxx'],
    ['AUTOCOMPLETE=zap,!zork', 'xxx'],
    ["SYMBOLS=S_room:','", 'xx.'],
    ['SYMBOLS=S_ice:U+2591', 'x.x'],
    ['OPTIONS=symset:Enhanced1\nSYMBOLS=S_ice:U+2591', 'x..'],
    ['BOULDER=x', 'xxx'],
    ['BOULDER=48 # zero', '...'],
  ],
  rules: [
    ["MENUCOLOR='wand' = Light Blue&uline", 'x..'],
    ['MENUCOLOR="wand"=red&italic', 'xx.'],
    ['MENUCOLOR="a=b"=red', 'xxx'],
    ['MENUCOLOR="*wand"=red', 'xxx'],
    ['MSGTYPE=nor "x" and more', 'x..'],
    ['MSGTYPE=hide x', 'xxx'],
    ['AUTOPICKUP_EXCEPTION="<dart" # ammo', '...'],
    ['AUTOPICKUP_EXCEPTION="<dart" ammo', '.xx'],
    ['AUTOPICKUP_EXCEPTION="<*dart"', '.xx'],
  ],
  sections: [
    ['[a]\nOPTIONS=zork', 'x.x'],
    ['CHOOSE=a,b\n[a]\nOPTIONS=time\n[b]\nOPTIONS=time', 'x..'],
    ['OPTIONS=time\nCHOOSE=a,b\n[a]\n[b]\nOPTIONS=time', 'xxx'],
    ['CHOOSE=a\n[a]\nOPTIONS=time\n[]\nOPTIONS=time', 'x.x'],
    ['CHOOSE=a\n[a] # note', 'xx.'],
    ['CHOOSE=', 'xxx'],
  ],
};

for (const [topic, cases] of Object.entries(VERDICTS)) {
  it(`rejects what each version rejects: ${topic}`, () => {
    for (const [text, expected] of cases) {
      const rejects = (game: string) => marks(text, game).some((mark) => mark.startsWith('error'));
      assert.equal(VERSIONS.map((game) => (rejects(game) ? 'x' : '.')).join(''), expected, text);
    }
  });
}

describe('the marked part', () => {
  it('is the offending word, on whichever line it stands', () => {
    assert.deepEqual(marks('OPTIONS=time,\\\n  zork,race:  hobit', '5.0.0'), [
      'error unknown-option: zork',
      'error bad-value: hobit',
    ]);
    assert.deepEqual(marks('MSGTYPE=  mute   "x"', '5.0.0'), ['error bad-value: mute']);
  });

  it('points from a duplicate to the other item', () => {
    const [finding] = analyze('OPTIONS=time\nOPTIONS=!time').findings();
    assert.deepEqual([finding.related?.start, finding.related?.end], [8, 12]);
  });
});

describe('auto', () => {
  it('gives an error where both versions reject, and names the one that does otherwise', () => {
    const text = 'OPTIONS=zork,race:elven';
    assert.deepEqual(marks(text), ['error unknown-option: zork', 'info bad-value: elven']);
    assert.equal(
      analyze(text).findings()[1].message,
      'NetHack 3.6.7 rejects the race "elven". Use "elf".',
    );
  });

  it('gives errors where each version rejects another part of one statement', () => {
    assert.deepEqual(marks('OPTIONS=!tips,!number_pad'), [
      'error unknown-option: tips',
      'error bad-value: !number_pad',
    ]);
  });
});

describe('what depends on the build', () => {
  it('is a hint', () => {
    assert.deepEqual(marks('OPTIONS=windowtype:X11,symset:mine,video:vga\nSOUNDDIR=x', '5.0.0'), [
      'info build-dependent: X11',
      'info build-dependent: mine',
      'info build-dependent: video',
      'info build-dependent: SOUNDDIR',
    ]);
  });

  it('leaves out what every build has', () => {
    assert.deepEqual(marks('OPTIONS=windowtype:tty,symset:DECgraphics'), []);
  });
});

describe('a variant', () => {
  it('is chosen by the file name, and has its own options and races', () => {
    const text = 'OPTIONS=race:doppelganger,wolfname:Fang,number_pad:9\nGHOULNAME=Bob';
    assert.deepEqual(marks(text, 'auto', '/home/me/.slashemrc'), []);
    assert.equal(analyze(text, 'auto', '.slashemrc').status.game.id, 'slashem');
  });

  it('gets only a hint for an unknown option or statement', () => {
    assert.deepEqual(marks('OPTIONS=zork\nZORK=1', 'evilhack'), [
      'info unknown-option: zork',
      'info unknown-statement: ZORK',
    ]);
  });

  it('rejects a race that it lacks, unless its table is incomplete', () => {
    assert.deepEqual(marks('OPTIONS=race:tortle', 'slashem'), ['error bad-value: tortle']);
    assert.deepEqual(marks('OPTIONS=race:zzz', 'slex'), ['info bad-value: zzz']);
  });

  it('checks an heirloom against its artifacts', () => {
    assert.deepEqual(marks('OPTIONS=inherited:the dragonlance', 'dnethack'), []);
    assert.deepEqual(marks('OPTIONS=inherited:Dragonlanse', 'dnethack'), [
      'warning misread-line: Dragonlanse',
    ]);
  });
});

describe('a huge file', () => {
  it('has one error for a line of megabytes', () => {
    assert.equal(analyze(`OPTIONS=${'a,'.repeat(2_500_000)}`).findings().length, 1);
  });

  it('says where checking stops', () => {
    assert.deepEqual(marks('CATNAME=a\n'.repeat(50_001), '5.0.0'), [
      'warning too-large: CATNAME=a',
    ]);
  });
});
