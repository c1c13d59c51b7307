import { isArt } from '#shared/arts'
import type { Passage } from '#shared/contract/secrets'
import { marksIn, unmarked } from '#shared/references'
import type { Verdict } from '#shared/topics/secrets'
import type { Found, Named, NameFinder } from '../timeline/name-finder'
import { isCommonWord } from './grammar'

/** Takes secrets out of texts: by the ids that marked names carry, and in the GM's own words by what they seem to name. */

/** One name for a secret. Without `secret`, it is the name of something that the players know. */
export interface Alias extends Named {
  secret?: string
  /** Its name in full, about which the GM need not be asked. */
  sure?: boolean
  /** It counts even where it reads as common words. */
  always?: boolean
}

/** Where a text names a secret. A name that is also an ordinary word is passed over where it is used as one. */
export const findAliases = (text: string, finder: NameFinder<Alias>): Found<Alias>[] =>
  finder
    .find(text)
    .filter(({ meant }) => meant.every(({ secret }) => secret))
    .filter((one) => one.meant.some(({ always }) => always) || !isCommonWord(text, one))

/** The passages that were found to name secrets, while one view is made. */
export class Passages {
  readonly found = new Map<string, Passage>()
  /** Where the texts now being read are. */
  place = { where: '', to: '' }
  private readonly verdicts: Map<string, Verdict>

  constructor(
    verdicts: Iterable<Verdict>,
    private readonly nameOf: (secret: string) => string,
  ) {
    this.verdicts = new Map([...verdicts].map((one) => [one.text, one]))
  }

  /** What she said of it holds until it names a secret that she was not asked about. */
  withholds(text: string, aliases: readonly Alias[]): boolean {
    const secrets = [...new Set(aliases.flatMap(({ secret }) => secret ?? []))]
    const verdict = this.verdicts.get(text)
    const isDecided = verdict && secrets.every((secret) => verdict.secrets.includes(secret))
    const unasked = aliases.some(({ sure }) => sure) ? 'withheld' : 'doubtful'
    const status = isDecided ? (verdict.open ? 'open' : 'withheld') : unasked
    if (!this.found.has(text))
      this.found.set(text, { text, secrets, names: secrets.map(this.nameOf), status, ...this.place })
    return status !== 'open'
  }
}

/** These fields hold our own words, and never the GM's. */
const FIXED = [
  'kind',
  'op',
  'list',
  'counter',
  'size',
  'realm',
  'alignedWith',
  'severity',
  'season',
  'range',
  'duration',
  'target',
]
/** A thing cannot do without these, so only the secret is cut out of them. */
const NAMING = ['name', 'title', 'subject', 'key']
/** A thing outlives the secret person or book that it came from. */
const ORIGINS = ['maker', 'master', 'authorId', 'copyOf']

const BEFORE_BLOCK = /(?<=\n[ \t\r]*\n)(?!\s*\n)|(?<=\n)(?=[ \t]*(?:[-*+]|\d+[.)]|#{1,6}) )/
const isItem = (block = ''): boolean => /^\s*([-*+]|\d+[.)]) /.test(block)

/** 1 to 6 for a heading, and 7 for a line in bold. */
const levelOf = (block: string): number | undefined =>
  /^\s*(#{1,6}) /.exec(block)?.[1]?.length ??
  (/^.+\r?\n=+\s/.test(block)
    ? 1
    : /^.+\r?\n--+\s/.test(block)
      ? 2
      : /^(\*\*|__)[^\n*_]+\1:?\s*$/.test(block)
        ? 7
        : undefined)

/** Where the passage that begins at a block ends: a heading has all under it, and a short line or a colon leads on. */
const endOf = (blocks: readonly string[], start: number): number => {
  const block = blocks[start] ?? ''
  const level = levelOf(block)
  const leadsOn = !isItem(block) && /:\s*$|^[^\n]{0,60}[\p{L}\p{N}]\s*$/u.test(unmarked(block))
  const depth = (one: string): number => one.search(/\S/)
  const belongs = (next: string, place: number): boolean =>
    level
      ? (levelOf(next) ?? 8) > level
      : isItem(block)
        ? depth(next) > depth(block)
        : leadsOn && !levelOf(next) && (place === start + 1 || (isItem(next) && isItem(blocks[start + 1])))
  let end = start + 1
  while (end < blocks.length && belongs(blocks[end] ?? '', end)) end++
  return end
}

export class Redactor {
  /** `ids` has each secret as a reference names it, and by its bare key. */
  constructor(
    private readonly finders: readonly NameFinder<Alias>[],
    private readonly ids: ReadonlySet<string>,
    private readonly passages: Passages,
  ) {}

  and(finders: readonly NameFinder<Alias>[]): Redactor {
    return finders.length ? new Redactor([...this.finders, ...finders], this.ids, this.passages) : this
  }

  /** A quick look: false if nothing within a value can be a secret's name or id. */
  mayBeIn(value: unknown): boolean {
    if (typeof value === 'string')
      return (
        this.ids.has(value) || marksIn(value).ids.length > 0 || this.finders.some((one) => one.mayBeIn(value))
      )
    return !!value && typeof value === 'object' && Object.values(value).some((one) => this.mayBeIn(one))
  }

  /** Whether words of the GM's are kept from the players. */
  withholds(text: string, passage = text): boolean {
    const aliases = this.aliasesIn(text)
    return aliases.length > 0 && this.passages.withholds(unmarked(passage).trim(), this.aliasesIn(passage))
  }

  /** Whether a sentence that the rules wrote tells a secret: it refers to one, or quotes the GM on one. */
  revealsSecret(text: string): boolean {
    if (!this.aliasesIn(text).length) return false
    const { ids, rest } = marksIn(text)
    const quoted = [...this.passages.found.values()].filter((one) => unmarked(text).includes(one.text))
    if (ids.some((id) => this.ids.has(id)) || quoted.some(({ status }) => status !== 'open')) return true
    const own = quoted.reduce((left, one) => left.replaceAll(one.text, '0'), rest)
    return this.found(own).some(
      ({ mayBeCommon, meant }) => !mayBeCommon || meant.some(({ always }) => always),
    )
  }

  /** Whether a value names a secret anywhere within it, in words or by id. */
  findsSecretIn(value: unknown): boolean {
    if (typeof value === 'string') return this.ids.has(value) || this.withholds(value)
    if (!value || typeof value !== 'object') return false
    return Object.entries(value).some(([key, one]) => !FIXED.includes(key) && this.findsSecretIn(one))
  }

  /** A paragraph that names a secret goes whole, since its other sentences speak of it too. */
  prose(text: string): string {
    if (!this.aliasesIn(text).length) return text
    const blocks = text.split(BEFORE_BLOCK)
    let kept = ''
    for (let start = 0; start < blocks.length;) {
      const block = blocks[start] ?? ''
      const end = this.aliasesIn(block).length ? endOf(blocks, start) : start + 1
      const passage = blocks.slice(start, end).join('')
      if (!this.withholds(block, passage)) kept += passage
      // The blank line after a list's last item stays, or the next paragraph would join the list.
      else if (/\n\s*\n$/.test(passage) && /[^\n]\n$/.test(kept)) kept += '\n'
      start = end
    }
    return kept.trimEnd()
  }

  /** "Enemies (Malachi)" becomes "Enemies", and "Letters of Malachi" becomes "Letters of …". */
  name(marked: string): string {
    if (!this.withholds(marked)) return marked
    const text = marked.replace(/ ?\([^()]*\)/g, (gloss, at: number) =>
      at && this.aliasesIn(gloss).length ? '' : gloss,
    )
    const cut = this.found(unmarked(text))
      .sort((a, b) => b.from - a.from)
      .reduce((left, { from, to }) => `${left.slice(0, from)}…${left.slice(to)}`, unmarked(text))
    return cut === unmarked(marked) ? '…' : cut
  }

  /** Any plain data without the secrets. Null if it cannot stand without one, as a loan to a secret person. */
  from<Value>(value: Value): Value | null {
    if (!this.mayBeIn(value)) return value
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
          .filter((item) => typeof item !== 'string' || !this.findsSecretIn(item))
          .map((item) => clean(item, ''))
      if (!one || typeof one !== 'object') return one
      return Object.fromEntries(Object.entries(one).map(([field, item]) => [field, clean(item, field)]))
    }
    const cleaned = clean(value, '') as Value
    return orphaned ? null : cleaned
  }

  private found(text: string): Found<Alias>[] {
    return this.finders.flatMap((finder) => findAliases(text, finder))
  }

  private aliasesIn(text: string): Alias[] {
    if (!this.mayBeIn(text)) return []
    const { ids, rest } = marksIn(text)
    return [
      ...ids.filter((id) => this.ids.has(id)).map((secret) => ({ secret, name: '', sure: true })),
      ...this.found(rest).flatMap(({ meant, mayBeCommon }) =>
        meant.map((one) => ({ ...one, sure: one.sure && (one.always || !mayBeCommon) })),
      ),
    ]
  }
}
