import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { eventually } from '../protocol/eventually';
import { Editor } from './editor';

const HEADING = '# NetHack\n\n';

/** Many words here begin like a name, and many lines end on one. */
const ENGLISH = `The weather was gray, and the staff
of the magic shop kept an eye
on the storm. A giant dragon kite hung over the master
bedroom, where a demon of a cat lay in the sun
with a heart
full of fire. It would excel
at any human trick, and the snickers
of the ogre next door could not cleave
it from the orchard.

We were told to book
the orbit tour, to take the long
way past the frost, and to mind the sting
of the bell. The platform was express
only, so we read a candle
catalog and a mitten advert, and the troll
under the bridge ate an elfin cake by the gnomic
sign.
`;

let editor: Editor;
before(async () => {
  editor = await Editor.start({
    'slip.md': HEADING,
    'complete.md': HEADING,
    'whole.txt': HEADING,
    'english.md': HEADING,
    'status.md': 'My Excalibir.\n',
    'rule.md': `${HEADING}Grayswandr.\n`,
    'work.md': 'The brand colour is #ff8800.\n',
    '.nethackrc': '',
    'short.nethackrc': '',
  });
});
after(() => editor.close());

test('in notes, a slip is underlined and fixed, and the name then hovers', async () => {
  await editor.open('slip.md');
  await editor.type('I wore the Eye of Aethiopica today.');
  await editor.expectUnderlines(1);
  await editor.fix('Aethiopica', 'Change to "Eye of the Aethiopica"');
  await editor.expectText(`${HEADING}I wore the Eye of the Aethiopica today.`);
  await editor.expectUnderlines(0);
  await editor.hover('Aethiopica', 'amulet of ESP');
});

test('in notes, a list opens on a distinctive prefix and completes the whole name', async () => {
  await editor.open('complete.md');
  for (const [typed, name] of [
    ['the Aeth', 'Eye of the Aethiopica'],
    [' and the Staff of Ae', 'Staff of Aesculapius'],
  ]) {
    await editor.type(typed);
    await editor.suggestions.filter({ hasText: name }).waitFor();
    await editor.press('Enter');
    await editor.suggestions.first().waitFor({ state: 'hidden' });
  }
  await editor.expectText(`${HEADING}the Eye of the Aethiopica and the Staff of Aesculapius`);
});

test('the list closes once the name is whole, so Enter ends the line', async () => {
  await editor.open('whole.txt');
  await editor.type('Graysw');
  await editor.suggestions.first().waitFor();
  await editor.type('andir');
  await editor.suggestions.first().waitFor({ state: 'hidden' });
  await editor.type('\nnext');
  await editor.expectText(`${HEADING}Grayswandir\nnext`);
});

test('plain English never opens the list', async () => {
  await editor.open('english.md');
  const sightings = await editor.page.evaluateHandle(() => {
    const seen: string[] = [];
    new MutationObserver(() => {
      const list = document.querySelector('.suggest-widget.visible');
      if (list) seen.push(list.textContent ?? '');
    }).observe(document.body, { subtree: true, attributeFilter: ['class'] });
    return seen;
  });
  await editor.type(ENGLISH);
  await editor.expectText(HEADING + ENGLISH);
  assert.deepEqual(await sightings.jsonValue(), []);

  await editor.type('Graysw');
  await eventually(async () => assert.notDeepEqual(await sightings.jsonValue(), []));
  await editor.press('Escape');
});

test('in a config file, values complete and hover, and a slip is underlined and fixed', async () => {
  await editor.open('.nethackrc');
  await editor.type('OPTIONS=race:gn');
  await editor.page.locator('.suggest-widget.visible .focused', { hasText: 'gnome' }).waitFor();
  await editor.press('Enter');
  await editor.type('\nOPTIONS=menucolors\nMENUCOLOR="Greyswandir"=cyan\n');
  await editor.expectUnderlines(1);
  await editor.fix('Greyswandir', 'Change to "Grayswandir"');
  await editor.expectText('OPTIONS=race:gnome\nOPTIONS=menucolors\nMENUCOLOR="Grayswandir"=cyan\n');
  await editor.page.locator('.colorpicker-color-decoration').waitFor();
  await editor.hover('gnome', /neutral/i);
});

test('in a config file, one list leads to the next, and Enter ends a line at a short form', async () => {
  await editor.open('short.nethackrc');
  const pressOn = async (typed: string, label: string | RegExp, key: string) => {
    await editor.type(typed);
    await editor.page.locator('.suggest-widget.visible .focused', { hasText: label }).waitFor();
    await editor.press(key);
  };
  await pressOn('OPT', 'OPTIONS', 'Tab');
  await editor.suggestions.filter({ hasText: 'acoustics' }).waitFor();
  await pressOn('rol', 'role', 'Enter');
  await editor.suggestions.filter({ hasText: 'Barbarian' }).waitFor();
  await pressOn('Val', /^Val\s*short/, 'Enter');
  await pressOn('OPTIONS=msg_window:f', 'short for full', 'Enter');
  await pressOn('OPTIONS=align:law', /^law\s*short/, 'ArrowDown');
  await pressOn('', /^lawful/, 'Tab');
  await editor.type('\nOPTIONS=hilite_status:hitpoints/');
  await editor.suggestions.filter({ hasText: 'always' }).waitFor();
  await editor.press('Escape');
  await editor.type('up/red\nMENUCOLOR="');
  await editor.expectText(
    'OPTIONS=role:Val\nOPTIONS=msg_window:f\nOPTIONS=align:lawful\nOPTIONS=hilite_status:hitpoints/up/red\nMENUCOLOR=""',
  );
});

test("notes keep the editor's own colour swatches", async () => {
  await editor.open('work.md');
  await editor.page.locator('.colorpicker-color-decoration').waitFor();
});

test('the status item turns a file on and changes its game', async () => {
  const { page } = editor;
  const click = (item: string, link: string) =>
    eventually(async () => {
      await page.locator('[id="status.languageStatus"]').click();
      const row = page.locator('.hover-language-status', { hasText: item });
      await row.getByText(link).click({ timeout: 5000 });
    });
  await editor.open('status.md');
  await click('NetHack: off', 'Turn on');
  await editor.expectUnderlines(1);
  await click('NetHack 5.0.0', 'Change');
  await editor.choose('NetHack 3.6.7');
  await page.locator('.view-line', { hasText: 'game=3.6.7' }).waitFor();
});

test("a finding's link opens its entry in the rules", async () => {
  await editor.open('rule.md');
  const hover = await editor.hover('Grayswandr', 'misspelled-name');
  await hover.getByText('misspelled-name').click();
  await editor.page.getByRole('tab', { name: /Preview.* rules\.md/ }).waitFor();
});
