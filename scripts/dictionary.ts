import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES, type GameInfo, gameOf } from '../server/src/core/catalog/game';

/**
 * Writes the words of the games' names as a cspell dictionary, with the config file that loads it.
 * An opt-in game is left out: its thousands of invented words would hide real typos.
 */
export function writeDictionary(): void {
  const names = ['NetHack', 'nethackrc', ...GAMES.filter((game) => !game.optIn).flatMap(namesOf)];
  // cspell knows a word's possessive by itself.
  const words = names.flatMap((name) => name.replace(/'s\b/g, '').match(/[\p{L}']{3,}/gu) ?? []);
  const config = {
    id: 'nethack',
    name: 'NetHack',
    description: 'The artifacts, races and roles of NetHack and its variants, for cspell.',
    version: '0.2',
    dictionaryDefinitions: [{ name: 'nethack', path: './nethack-words.txt' }],
    dictionaries: ['nethack'],
  };
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/nethack-words.txt', `${[...new Set(words)].sort().join('\n')}\n`);
  writeFileSync('dist/cspell-ext.json', `${JSON.stringify(config, null, 2)}\n`);
}

function namesOf({ id, aliases }: GameInfo): string[] {
  const { artifacts, uniqueItems, races, roles, items } = gameOf(id);
  return [
    ...aliases,
    ...[...artifacts, ...uniqueItems].map((item) => item.name),
    ...Object.keys(items),
    ...races.flatMap((race) => [race.name, race.adjective]),
    ...roles.flatMap((role) => [role.name, role.femaleName ?? '']),
  ];
}
