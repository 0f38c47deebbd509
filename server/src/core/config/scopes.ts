/** The lines under one `[name]`. Lines outside every section have no scope. */
export interface Scope {
  readonly name: string;
  /** The section that holds the CHOOSE which can pick this one. */
  readonly parent?: Scope;
}

/** Chains of CHOOSE statements are followed this far, which keeps a look-up constant in time. */
const DEEPEST = 8;

/** What the file has set so far, as each section sees it. */
export class Scoped<Value> {
  private readonly entries = new Map<string, Map<Scope | undefined, [number, Value]>>();
  private readonly lasts = new Map<string, Value>();
  private count = 0;

  set(key: string, scope: Scope | undefined, value: Value): void {
    const byScope = this.entries.get(key) ?? new Map();
    this.entries.set(key, byScope.set(scope, [this.count++, value]));
    this.lasts.set(key, value);
  }

  /** The last value that the game reads whenever it reads the scope. */
  get(key: string, scope: Scope | undefined): Value | undefined {
    const byScope = this.entries.get(key);
    let latest = byScope?.get(undefined);
    for (let at = scope, depth = 0; at && depth < DEEPEST; at = at.parent, depth++) {
      const entry = byScope?.get(at);
      if (entry && (!latest || entry[0] > latest[0])) latest = entry;
    }
    return latest?.[1];
  }

  /** The last value that the game may read along with the scope. */
  possible(key: string, scope: Scope | undefined): Value | undefined {
    return scope ? this.get(key, scope) : this.lasts.get(key);
  }
}
