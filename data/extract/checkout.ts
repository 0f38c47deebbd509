import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preprocess } from './c/preprocess';
import { Unit } from './c/unit';

/** A game's source tree. */
export class Checkout {
  private readonly units = new Map<string, Unit>();

  constructor(readonly root: string) {}

  /** `src/<name>.c`, preprocessed once. */
  unit(name: string): Unit {
    const unit = this.units.get(name) ?? new Unit(preprocess(this.root, `src/${name}.c`));
    this.units.set(name, unit);
    return unit;
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), 'utf8');
  }

  /** Major, minor and patch level, as in "3.6.7". */
  get version(): string {
    const header = this.read('include/patchlevel.h');
    return ['VERSION_MAJOR', 'VERSION_MINOR', 'PATCHLEVEL']
      .map((name) => new RegExp(`#define\\s+${name}\\s+(\\d+)`).exec(header)?.[1])
      .join('.');
  }
}
