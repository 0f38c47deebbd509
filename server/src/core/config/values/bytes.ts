/** The file is taken to be UTF-8, where a stray byte has been decoded as U+FFFD. */
export function isOneByte(text: string): boolean {
  return text.length === 1 && (text < '\x80' || text === '\ufffd');
}

/** The first byte of a value once the game has read its escapes: `^k`, `\107`, `\x6b`, `\Mk`. */
export function firstByteOf(text: string): number {
  if (text.length < 2) return byteOf(text);
  const escaped = /^(\\m(?=.))?(?:\^(.)|\\(\d{1,3})|\\o([0-7]{1,3})|\\x([\da-f]{1,2})|\\(.)|(.))/is;
  const [, meta, control, decimal, octal, hex, special, plain] = escaped.exec(text) ?? [];
  const digits = decimal ?? octal ?? hex;
  const code = digits
    ? Number.parseInt(digits, decimal ? 10 : octal ? 8 : 16)
    : byteOf(control ?? plain ?? '\n\t\b\r'['ntbr'.indexOf(special ?? ' ')] ?? special);
  return (code & (control ? 0x1f : 0xff)) | (meta ? 0x80 : 0);
}

function byteOf(character = ''): number {
  if (character < '\x80') return character.charCodeAt(0) || 0;
  return new TextEncoder().encode(character)[0] as number;
}
