import { stringsOf, symbolsOf } from './c/unit';
import type { Checkout } from './checkout';
import { constantOf } from './constants';

export interface Monster {
  readonly constant: string;
  /** One name, or one for each gender. */
  readonly names: string[];
  /** Every constant in its row. */
  readonly flags: string[];
}

export function readMonsters(checkout: Checkout): Monster[] {
  const unit = checkout.unit('monst');
  const constants = unit.enumeration('monnums');
  return unit.table('mons(?:_init)?', 'permonst').map((row, index) => {
    const names = stringsOf(row.mname ?? row.pmnames);
    return {
      constant: constants?.[index] ?? constantOf(names[0] ?? '', 'PM_'),
      names,
      flags: Object.values(row).flatMap(symbolsOf),
    };
  });
}
