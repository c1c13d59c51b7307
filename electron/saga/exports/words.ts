import { isArt } from '#shared/arts'

/** Finds the names of secret things in text, whatever the capitals, accents and marks between their words. */

const APART = '[^\\p{L}\\p{N}]'

const patternOf = (name: string): string =>
  (
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
    .map((word) => [...word].map((letter) => `${letter}\\p{M}*`).join(''))
    .join(`${APART}{0,6}`)

/** These fields hold our own words, and never the GM's. */
const FIXED = ['kind', 'op', 'list', 'counter', 'size', 'realm', 'alignedWith', 'severity', 'season']
/** A thing cannot do without these, so only the secret is cut out of them. */
const NAMING = ['name', 'title', 'subject', 'key']
/** A thing outlives the secret person or book that it came from. */
const ORIGINS = ['maker', 'master', 'authorId', 'copyOf']

export class Words {
  private readonly pattern: RegExp | null

  constructor(
    private readonly words: readonly string[],
    private readonly ids: ReadonlySet<string>,
  ) {
    const patterns = words
      .map(patternOf)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
    this.pattern = patterns.length
      ? new RegExp(`(?<![\\p{L}\\p{N}\\p{M}])(?:${patterns.join('|')})(?:['’]?s)?(?![\\p{L}\\p{N}])`, 'giu')
      : null
  }

  and(words: readonly string[]): Words {
    return words.length ? new Words([...this.words, ...words], this.ids) : this
  }

  isIn(text: string): boolean {
    return this.pattern !== null && text.normalize('NFD').search(this.pattern) >= 0
  }

  /** Whether a value names a secret anywhere within it, in words or by id. */
  areWithin(value: unknown): boolean {
    if (typeof value === 'string') return this.ids.has(value) || this.isIn(value)
    if (!value || typeof value !== 'object') return false
    return Object.entries(value).some(([key, one]) => !FIXED.includes(key) && this.areWithin(one))
  }

  /** A paragraph that names a secret goes whole, since its other sentences speak of it too. */
  prose(text: string): string {
    if (!this.isIn(text)) return text
    const kept = text
      .split(/\n\s*\n|\n(?=\s*(?:[-*+]|\d+[.)]) )/)
      .filter((paragraph) => !this.isIn(paragraph))
      .join('\n\n')
    return this.isIn(kept) ? '' : kept
  }

  /** "Enemies (Malachi)" becomes "Enemies", and "Letters of Malachi" becomes "Letters of …". */
  name(text: string): string {
    if (!this.pattern || !this.isIn(text)) return text
    return text
      .replace(/ ?\([^()]*\)/g, (gloss, at: number) => (at && this.isIn(gloss) ? '' : gloss))
      .normalize('NFD')
      .replace(this.pattern, '…')
      .normalize()
  }

  /** Any plain data without the secrets. Null if it cannot stand without one, as a loan to a secret person. */
  from<Value>(value: Value): Value | null {
    let orphaned = false
    const clean = (one: unknown, key: string): unknown => {
      if (FIXED.includes(key)) return one
      if (typeof one === 'string') {
        if (isArt(one)) return one
        if (!this.ids.has(one)) return NAMING.includes(key) ? this.name(one) : this.prose(one)
        orphaned ||= !ORIGINS.includes(key)
        return undefined
      }
      if (Array.isArray(one))
        return one
          .filter((item) => typeof item !== 'string' || !this.areWithin(item))
          .map((item) => clean(item, ''))
      if (!one || typeof one !== 'object') return one
      return Object.fromEntries(Object.entries(one).map(([field, item]) => [field, clean(item, field)]))
    }
    const cleaned = clean(value, '') as Value
    return orphaned ? null : cleaned
  }
}
