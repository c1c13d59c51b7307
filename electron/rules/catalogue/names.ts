import { distance } from 'fastest-levenshtein'
import { folded } from '#shared/words'

/** The one reader of names. It forgives case, punctuation, word order, abbreviations, a stray space and a slip of one letter. */

const FILLERS = new Set(['the', 'a', 'an', 'of', 'with', 'in', 'to', 'for', 'and', 'w', 'armor', 'armour'])

const SHORT_FORMS = new Map(
  Object.entries({
    aff: 'affinity',
    char: 'characteristic',
    chars: 'characteristics',
    conc: 'concentration',
    def: 'deficient',
    deficiency: 'deficient',
    fairy: 'faerie',
    faery: 'faerie',
    imp: 'improved',
    maj: 'major',
    min: 'minor',
    prof: 'profession',
    pu: 'puissant',
    puis: 'puissant',
    wpn: 'weapon',
  }),
)

/** A word without what writers differ in: plurals, doubled letters, and British or American endings. */
const stem = (word: string): string =>
  (SHORT_FORMS.get(word) ?? word)
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=..)our/, 'or')
    .replace(/(?<=...)is(?=ed$|ation$)/, 'iz')
    .replace(/(\p{L})\1/gu, '$1')

/** The words by which a name is known. */
export const stemsOf = (name: string): string[] =>
  folded(name)
    .split(' ')
    .filter((word) => word && !FILLERS.has(word))
    .map(stem)

/** A name without its case, punctuation, spaces and articles, but with every other word as it is written. */
export const spellingOf = (name: string): string => folded(name).replace(/\b(?:the|an?)\b| /g, '')

const keysOf = (name: string): string[] => {
  const stems = stemsOf(name)
  return [folded(name), `=${stems.join('')}`, `~${stems.toSorted().join(' ')}`]
}

/** A shorter word is too near to other real words for a slip to be told from them. */
const SHORTEST_CORRECTED = 6

/** A word and a space, before what has no capital of its own. */
const BEFORE_A_PIECE = /(?<!\p{L})(\p{L}+) (?=(\p{Ll}+|\p{Lu}+)(?!\p{L}))/gu

const sorted = (word: string): string => [...word].sort().join('')
const isSlipFor = (typed: string, word: string): boolean =>
  typed[0] === word[0] &&
  Math.abs(typed.length - word.length) < 2 &&
  distance(typed, word) <= (sorted(typed) === sorted(word) ? 2 : 1)

/** Reads names as one of a list's items. */
export class Names<Item> {
  private readonly byKey = new Map<string, Item>()
  /** Each word of the list, by its stem. */
  private readonly words = new Map<string, string>()

  /** Where two names read alike, the earlier one stands. */
  constructor(private readonly names: readonly (readonly [name: string, item: Item])[]) {
    for (const [name, item] of names) {
      for (const key of keysOf(name)) if (!this.byKey.has(key)) this.byKey.set(key, item)
      for (const word of folded(name).split(' ')) this.words.set(stem(word), word)
    }
  }

  /** Takes the spelling as meant. */
  exactly(text: string): Item | undefined {
    const known = this.byKey.get(folded(text))
    return (
      known ??
      (folded(text)
        ? keysOf(text)
            .map((key) => this.byKey.get(key))
            .find(Boolean)
        : undefined)
    )
  }

  read(text: string): Item | undefined {
    return this.exactly(text) ?? this.exactly(this.corrected(text))
  }

  /** The text without the stray spaces, as a scan leaves them, that break a word of the list in two. */
  rejoined(text: string): string {
    const isWord = (word: string): boolean => this.words.has(stem(folded(word)))
    return text.replace(BEFORE_A_PIECE, (all, start: string, end: string) =>
      isWord(start + end) && !(isWord(start) && isWord(end)) ? start : all,
    )
  }

  /** The text with each word put right that is broken, or one slip away from just one word of the list. */
  corrected(text: string): string {
    return this.rejoined(text).replace(/\p{L}+/gu, (written) => {
      const typed = folded(written)
      if (typed.length < SHORTEST_CORRECTED) return written
      const root = stem(typed)
      const known = this.words.get(root)
      if (known) return known === typed ? written : known
      const near = [...this.words.values()].filter((word) => isSlipFor(typed, word))
      const [meant, other] = near.length
        ? near
        : [...this.words].filter(([one]) => isSlipFor(root, one)).map(([, word]) => word)
      return meant && !other ? meant : written
    })
  }

  /** What may have been meant by a name that cannot be read, the likeliest first. */
  likely(text: string, most = 3): Item[] {
    const typed = stemsOf(text).slice(0, 12)
    const nearness = (word: string, among: readonly string[]): number =>
      Math.max(0, ...among.map((one) => 1 - (2 * distance(word, one)) / Math.max(word.length, one.length)))
    const ranked = this.names
      .map(([name, item]) => {
        const stems = stemsOf(name)
        const shared = stems.reduce((sum, word) => sum + nearness(word, typed), 0)
        return { item, score: (2 * shared) / (stems.length + typed.length) }
      })
      .filter(({ score }) => score >= 0.45)
      .sort((a, b) => b.score - a.score)
    return [...new Set(ranked.map(({ item }) => item))].slice(0, most)
  }
}

/** The id that an item is given when it is made. It keeps it, whatever it is called later. */
export const idFor = (name: string): string => folded(name).replaceAll(' ', '-')
