import { type Row, stringsOf } from './c/unit';
import type { Checkout } from './checkout';
import { constantOf } from './constants';

export interface Monster {
  readonly constant: string;
  /** One name, or one for each gender. */
  readonly names: string[];
  readonly row: Row;
}

export function readMonsters(checkout: Checkout): Monster[] {
  const unit = checkout.unit('monst');
  const constants = unit.enumeration('monnums');
  return unit.table('mons(?:_init)?', 'permonst').map((row, index) => {
    const names = stringsOf(row.mname ?? row.pmnames);
    return { constant: constants?.[index] ?? `PM_${constantOf(names[0] ?? '')}`, names, row };
  });
}
