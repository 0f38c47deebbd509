import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Terms } from '../schema';
import { listOf, type Row, stringOf, stringsOf } from './c/unit';
import { readCharacterTables } from './characters';
import type { Checkout } from './checkout';
import { readMonsters } from './monsters';
import { readObjects } from './objects';
import { isOffensive } from './offensive';
import type { Source } from './source';

export function readTerms(checkout: Checkout, source: Source): Terms {
  const sifted = (terms: string[]): string[] =>
    [...new Set(terms.map((term) => term.trim()))].filter(
      (term) => term && !(source.censored && isOffensive(term)),
    );
  const tidy = (terms: string[]): string[] => sifted(terms).sort();
  const { roles } = readCharacterTables(checkout);
  // A generic row stands for a whole class on the map, and is no item.
  const objects = readObjects(checkout, source).filter(
    ({ constant }) => !constant.startsWith('GENERIC_'),
  );
  return {
    monsters: tidy(source.skipMonsters ? [] : readMonsters(checkout).flatMap(({ names }) => names)),
    // Appearances come in many languages, which the word lists cannot vouch for.
    items: tidy([
      ...objects.flatMap(({ name, appearance }) => (source.censored ? name : [name, appearance])),
      ...translatedItems(checkout),
    ]),
    ranks: sifted(roles.flatMap((role) => stringsOf(role.rank))),
    other: tidy(
      [
        ...roles.flatMap(godsAndPlacesOf),
        ...gods(checkout),
        ...dungeons(checkout),
        ...shopkeepers(checkout),
      ].map(withoutMark),
    ),
  };
}

/** A Samurai's names for items. */
function translatedItems(checkout: Checkout): string[] {
  return checkout.unit('objnam').array('Japanese_items')?.flatMap(stringsOf) ?? [];
}

function godsAndPlacesOf(role: Row): string[] {
  return [role.lgod, role.ngod, role.cgod, role.homebase, role.intermed].flatMap(stringsOf);
}

/** The gods that no role's row names: a game has either a table of all its gods, or just Moloch. */
function gods(checkout: Checkout): string[] {
  const table = checkout.unit('pray').array('base_godlist');
  return table?.map((god) => stringOf(listOf(god)[0])) ?? ['Moloch'];
}

function dungeons(checkout: Checkout): string[] {
  const isLua = existsSync(join(checkout.root, 'dat/dungeon.lua'));
  const names = isLua
    ? checkout.read('dat/dungeon.lua').matchAll(/\bname = "([A-Z][^"]+)"/g)
    : checkout.read('dat/dungeon.def').matchAll(/^[^#\n]*\bDUNGEON:\s*"([^"]+)"/gm);
  return [...names].map(([, name = '']) => name);
}

function shopkeepers(checkout: Checkout): string[] {
  const unit = checkout.unit('shknam');
  const lists = unit.text.match(/\bshk\w+(?=\[\]\s*=)/g) ?? [];
  const namedInCode = unit.text.match(/(?<=\bshname = ")[^"]+/g) ?? [];
  return [...lists.flatMap((list) => unit.array(list) ?? []).map(stringOf), ...namedInCode];
}

/** A god's or shopkeeper's name may start with a mark for its gender. */
function withoutMark(name: string): string {
  return name.replace(/^[-_+|=]/, '');
}
