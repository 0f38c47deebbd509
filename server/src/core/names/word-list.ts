import { firstIndex } from '../text';

/**
 * A sorted list of tagged words that is searched without being unpacked, since unpacking would take
 * longer than the rest of start-up. An entry is its tag as a digit, the number of letters that it
 * shares with the entry before as a capital (A is 0), and its other letters.
 */
export interface WordList<Tag> {
  readonly tags: readonly Tag[];
  /** The first entry of each block shares nothing. */
  readonly blocks: readonly string[];
}

const BLOCK_SIZE = 24;
const ZERO_SHARED = 'A'.charCodeAt(0);
const MOST_SHARED = 25;

/** Visits the words from `word` onwards, in order, until `visit` gives an answer. */
export function searchFrom<Tag, Answer>(
  { tags, blocks }: WordList<Tag>,
  word: string,
  visit: (word: string, tag: Tag) => Answer | undefined,
): Answer | undefined {
  // Digits sort before ":" and letters after it, so what follows a block's first word does not matter.
  const limit = `${word}:`;
  const after = firstIndex(blocks, (block) => block.slice(2) > limit);
  let current = '';
  for (let index = Math.max(0, after - 1); index < blocks.length; index++) {
    for (const entry of (blocks[index] as string).match(/\d\D+/g) as string[]) {
      current = current.slice(0, entry.charCodeAt(1) - ZERO_SHARED) + entry.slice(2);
      const answer = current < word ? undefined : visit(current, tags[Number(entry[0])] as Tag);
      if (answer !== undefined) return answer;
    }
  }
  return undefined;
}

/** The words may hold only lower-case letters. */
export function packWords<Tag>(words: ReadonlyMap<string, Tag>): WordList<Tag> {
  const tags = [...new Set(words.values())];
  const blocks: string[] = [];
  let previous = '';
  [...words.keys()].sort().forEach((word, index) => {
    let shared = 0;
    if (index % BLOCK_SIZE === 0) blocks.push('');
    else while (shared < MOST_SHARED && word[shared] === previous[shared]) shared++;
    const tag = tags.indexOf(words.get(word) as Tag);
    blocks[blocks.length - 1] +=
      tag + String.fromCharCode(ZERO_SHARED + shared) + word.slice(shared);
    previous = word;
  });
  return { tags, blocks };
}
