import { commentOutItem } from '../config/fixes';
import { type Item, withoutNegation } from '../config/options';
import { quote } from '../config/problem';
import type { Reader } from '../config/reader';
import type { Option } from '../config/tables';
import { turnsOn } from '../config/values/switches';

/** Notes that the item sets the option, and reports it if the game has counted one before. */
export function reportDuplicate(item: Item, option: Option, reader: Reader): void {
  const key = keyOf(item, option, reader);
  if (!key) return;
  const earlier = reader.options.possible(key, reader.scope);
  reader.options.set(key, reader.scope, item);
  if (!earlier || reader.options.possible(`${key} twice`, reader.scope)) return;
  // 3.4.3 complains only once.
  if (reader.dialect === '3.4') reader.options.set(`${key} twice`, reader.scope, item);
  const isRepeat = earlier.whole.text === item.whole.text;
  const alwaysApplies = !earlier.scope || earlier.scope === item.scope;
  // Either fix leaves the option as it was, but only a plain repeat shows what the user wants.
  const fixes = [commentOutItem(item, reader, isRepeat && alwaysApplies)];
  if (!isRepeat) fixes.unshift(commentOutItem(earlier, reader));
  const outcome =
    isRepeat || key === 'playmode' ? '' : `, and lets this one beat ${quote(earlier.whole.text)}`;
  const { start, end } = earlier.whole;
  const related = { start, end, message: 'It is also set here.' };
  const says = `complains that ${quote(key)} is set twice${outcome}.`;
  reader.report('error', 'duplicate-option', item.whole, says, fixes, related);
}

/** The name under which the game counts the item; undefined if it does not count it. */
function keyOf(item: Item, option: Option, reader: Reader): string | undefined {
  const { name, aliasOf, boolean, inert, repeatable } = option;
  const { dialect } = reader;
  if (dialect === '5.0') return repeatable ? undefined : (aliasOf ?? name);
  if (boolean) {
    if (inert || name === 'male' || (name === 'female' && dialect === '3.4')) return undefined;
    if (name === 'prayconfirm' && dialect === '3.6') return undefined;
    const isRejected = turnsOn(item, dialect) === undefined || (item.negated && item.value?.text);
    return isRejected ? undefined : (aliasOf ?? name);
  }
  // Before 5.0 a compound option counts only when it is spelled in full, and a filter never does.
  if (repeatable || item.name.text.length !== name.length) return undefined;
  if (dialect === '3.6' && /^(?:role|race|gender|align)$/.test(name)) {
    const { negated, value } = item;
    if (negated || !value?.text || withoutNegation(value, reader).negated) return undefined;
  }
  return name;
}
