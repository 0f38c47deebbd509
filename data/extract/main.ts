import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Checkout } from './checkout';
import { readFacts } from './facts';
import { formatTables } from './format';
import { readConfigTables } from './options';
import { SOURCES } from './sources';
import { readTerms } from './terms';

function extract(id = '', root = ''): void {
  const source = SOURCES.get(id);
  if (!source || !root) {
    throw new Error(`Usage: npm run extract -- <${[...SOURCES.keys()].join('|')}> <checkout>`);
  }
  const checkout = new Checkout(root);
  if (!source.pin.version.startsWith(checkout.version)) {
    throw new Error(
      `${root} holds version ${checkout.version}; the pin of ${id} is ${source.pin.version}.`,
    );
  }
  const folder = join(__dirname, '..', 'games', id);
  const facts = readFacts(checkout, source);
  const terms = readTerms(checkout, source);
  const options = readConfigTables(checkout, id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'facts.json'), formatTables(facts));
  writeFileSync(join(folder, 'terms.json'), formatTables(terms));
  writeFileSync(join(folder, 'options.json'), formatTables(options));
}

try {
  extract(...process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
