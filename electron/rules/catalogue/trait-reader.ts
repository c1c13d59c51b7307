import { isArt, isForm, isTechnique } from '#shared/arts'
import { CHARACTERISTIC_NAMES, type Trait } from '#shared/character'
import { folded } from '#shared/words'
import { knownSubject, subjectNamed } from './abilities'
import { Names, stemsOf } from './names'
import type { TraitEntry } from './trait-entry'

export interface FoundTrait {
  entry: TraitEntry
  choice?: string
  /** How often it is taken, if more than once. */
  times?: number
}

/** Short forms, and what other books and editions call the same thing. */
const OTHER_NAMES = new Map(
  Object.entries({
    'Academic Concentration (Subject)': ['Academic Concentration'],
    'Devoted Parent/Child': ['Devoted Parent', 'Devoted Child'],
    'Major Magical Focus': ['Major Focus', 'Major Magic Focus'],
    'Minor Magical Focus': ['Minor Focus', 'Minor Magic Focus', 'Magical Focus', 'Magic Focus'],
    'Brother Chaplain': ['Brother-Priest'],
    'Educated, Hebrew': ['Education (Hebrew)'],
    'Educated, Vernacular': ['Vernacular Education'],
    'Magical (Being) Companion': ['Being', 'Animal', 'Human', 'Spirit', 'Thing'].map(
      (being) => `Magic ${being} Companion`,
    ),
    'Natural Leader': ['Pack Leader'],
    'Stuck in Your Ways': ['Stuck in His Ways'],
    'Susceptibility to Warping': ['Susceptible to Warping'],
    'Templar Commander': ['Commander'],
    'Templar Office Holder': ['Office Holder'],
    'Venus’ Blessing': ['Venus’s Blessing'],
    Driven: ['Driving Goal'],
    'Failed Monk': ['Failed Nun', 'Failed Monk/Nun'],
    'Fish Out of Water (Terrain)': ['Fish Out of Water'],
    'Gentleman/woman': ['Gentleman', 'Gentlewoman'],
    'Latent Magical Ability': ['Latent Magic Ability'],
    'Hermetic Magus': ['Hermetic Maga'],
    'Rector/Proctor': ['Rector', 'Proctor'],
    'Susceptibility to Divine Power': ['Susceptible to Divine Power'],
    'Susceptibility to Faerie Power': ['Susceptible to Faerie Power'],
    'Susceptibility to Infernal Power': ['Susceptible to Infernal Power'],
    'Templar Confrere or Consoeur': ['Templar Confrere', 'Templar Consoeur', 'Templar Confrere/Consoeur'],
    'Troubadour/Trobairitz': ['Troubadour', 'Trobairitz'],
    'True Love, NPC': ['True Love', 'True Friend, NPC'],
    'True Love, PC': ['True Friend', 'True Friend, PC'],
  }),
)

const CHARACTERISTICS = new Names<string>(
  Object.entries(CHARACTERISTIC_NAMES).flatMap(([short, name]) => [
    [name, name] as const,
    [short, name] as const,
  ]),
)

const subjectIf =
  (fits: (subject: string) => boolean) =>
  (text: string): string | undefined => {
    const subject = knownSubject(text)
    return subject && fits(subject) ? subject : undefined
  }

/** The readers of the choices that come from a fixed list. */
const CLOSED: Record<string, (text: string) => string | undefined> = {
  Art: subjectIf(isArt),
  Form: subjectIf(isForm),
  Technique: subjectIf(isTechnique),
  Characteristic: (text) => CHARACTERISTICS.read(text),
}
const knownAbility = subjectIf((subject) => !isArt(subject))

/** A name with a choice in it: "Ways of the (Land)" fits "Ways of the Forest", and "Cyclic Magic, positive" any note after it. */
interface Pattern {
  entry: TraitEntry
  /** What its bracket asks for. */
  asks: string
  /** Its other words. */
  stems: string[]
  inOrder: RegExp
}

const patternOf = (entry: TraitEntry): Pattern => {
  const [before = '', asks = '', after = ''] = entry.name.split(/\((\w+)\)/)
  const [start, end] = [before, after].map((words) => folded(words).replaceAll(' ', '\\W+'))
  const rest = entry.name.endsWith(')') && after ? '.*' : ''
  const inOrder = new RegExp(`^${start}\\b\\W*(?:${asks}\\b\\W+)?(.+?)\\s*\\b${end}${rest}\\W*$`, 'i')
  return { entry, asks, stems: stemsOf(`${before} ${after}`), inOrder }
}

const TAG =
  '(?:major|minor|maj|min|free|house|virtue|flaw|general|hermetic|supernatural|social|status|story|personality|special|tainted|see below)\\b\\.?'
const TAGS = `${TAG}(?:[\\s,;/]+${TAG})*`
const TIMES =
  /[\s,]*[([]?(?:(?<!\p{L})[x×] ?([2-9])|\b([2-9]) ?(?:[x×]|times)|(?:taken )?\b(twice|thrice))(?![\p{L}\d])[)\]]?/iu

/** What sheets put beside a name: a footnote's star, its cost, and its size and type. */
const NOTES = [
  /[\\*†‡¹²³⁴-⁹]/g,
  /\s(?:free )?house virtue$/gi,
  /\s[([]?[-+–−]\d+\W*$/g,
  new RegExp(`[([]${TAGS}[)\\]]`, 'gi'),
  new RegExp(`(?:[,;:]|\\s[-–—])\\s*(?=major|minor|free)${TAGS}(?=\\)|\\s*$)`, 'gi'),
  /(?<=\()(?:major|minor)[,;:] /gi,
]

/** Those whose choice is often run on: "Vow of Celibacy" is "Vow (Celibacy)". */
const RUN_ON: [RegExp, string][] = [
  [/^((?:lesser|greater) immunity|vow) (?:to|of) (.+)$/i, '$1 ($2)'],
  [/^plagued by (?!supernatural)(.+)$/i, 'Plagued by Supernatural Entity ($1)'],
  [/^deft art\b/i, 'Deft Form'],
]

/** A name, and what follows it in brackets or after a colon or a dash. */
const HEAD = /^(.*?)\s*(?:[([:]|\s[-–—]\s)\s*(.*?)[)\]]?\W*$/

/** A pattern leaves the last bracket of "Puissant Area Lore (Rhine)" behind. */
const choiceOf = (text: string): string =>
  subjectNamed((/\([^)]*$/.test(text) ? `${text})` : text).replace(/^(?:with|in) /i, ''))

/** What is left of a name without a pattern's own words, if it has them all. */
const restOf = (
  { stems, asks }: Pattern,
  words: readonly { word: string; stem?: string }[],
): string | undefined => {
  const rest = [...words]
  for (const wanted of stems) {
    const place = rest.findIndex(({ stem }) => stem === wanted)
    if (place < 0) return undefined
    rest.splice(place, 1)
  }
  const [asked] = stemsOf(asks)
  return rest.flatMap(({ word, stem }) => (stem && stem !== asked ? word : [])).join(' ')
}

/** Reads Virtues and Flaws as sheets name them, with the choice in the name. */
export class TraitReader {
  private readonly names: Names<TraitEntry>
  private readonly patterns: Pattern[]
  private readonly found = new Map<string, FoundTrait | undefined>()

  constructor(entries: readonly TraitEntry[]) {
    this.names = new Names([
      ...entries.map((entry) => [entry.name, entry] as const),
      ...entries.flatMap((entry) =>
        (entry.otherNames ?? OTHER_NAMES.get(entry.name) ?? []).map((name) => [name, entry] as const),
      ),
    ])
    this.patterns = entries
      .filter(({ name }) => /[(,]/.test(name))
      .map(patternOf)
      .sort((a, b) => b.stems.join('').length - a.stems.join('').length)
  }

  read(written: string): FoundTrait | undefined {
    if (!this.found.has(written)) this.found.set(written, this.search(written))
    return this.found.get(written)
  }

  /** The names that may have been meant, with the choice filled in where one can be seen. */
  likely(written: string): string[] {
    const [, head = written, tail = ''] = HEAD.exec(written) ?? []
    const subject = [tail, ...folded(written).split(' ')].flatMap(
      (text) => (text.length > 2 && knownSubject(text)) || [],
    )[0]
    return this.names
      .likely(folded(head).replace(folded(subject ?? ''), ''), 6)
      .flatMap(({ name }) => {
        const meant = name.replace(/\((\w+)\)/, (bracket) => subject ?? (tail || bracket))
        const found = this.read(meant)
        return found?.entry.name === name && (found.choice || !name.includes('(')) ? meant : []
      })
      .slice(0, 3)
  }

  private search(written: string): FoundTrait | undefined {
    const whole = this.names.exactly(written)
    if (whole) return { entry: whole }
    const [, after, before, word] = TIMES.exec(written) ?? []
    const times = word ? (word.toLowerCase() === 'twice' ? 2 : 3) : Number(after ?? before)
    const name = NOTES.reduce((text, note) => text.replace(note, ''), written.replace(TIMES, '')).trim()
    const size = sizeIn(written)
    const found = [
      ...(size ? [`${size} ${name}`] : []),
      name,
      name.replace(/^(?:major|minor|free)(?: virtue| flaw)?:? /i, ''),
      ...RUN_ON.flatMap(([pattern, meant]) => (pattern.test(name) ? name.replace(pattern, meant) : [])),
    ].reduce<FoundTrait | undefined>((so, text, place) => {
      const one = so ?? this.match(text) ?? this.match(this.names.corrected(text))
      // The size that was put first is no part of a choice that comes first, as in "Ash Gild Trained".
      return size && !place && one?.entry.name.startsWith('(') ? undefined : one
    }, undefined)
    return found && times ? { ...found, times } : found
  }

  private match(name: string): FoundTrait | undefined {
    const entry = this.names.exactly(name)
    if (entry) return { entry }
    const [, head = '', tail = ''] = HEAD.exec(name) ?? []
    const headed = this.names.exactly(head)
    const unglossed = name.replace(/\s*(?:[([][^([]*[)\]]\W*|\s[-–—]\s.*)$/, '')
    const closed = (text: string): FoundTrait | undefined =>
      this.inAnyOrder(text, ({ asks }, rest) => CLOSED[asks]?.(rest))
    const ability = (text: string): FoundTrait | undefined =>
      this.inAnyOrder(text, ({ asks }, rest) => (asks === 'Ability' ? knownAbility(rest) : undefined))
    return (
      closed(name) ??
      (headed && !headed.name.includes('(') ? { entry: headed, choice: choiceOf(tail) } : undefined) ??
      closed(unglossed) ??
      ability(name) ??
      ability(unglossed) ??
      this.inOrder(name) ??
      this.inAnyOrder(head, ({ asks }, rest) =>
        !rest && tail && !CLOSED[asks] ? choiceOf(tail) : undefined,
      ) ??
      (headed && { entry: headed, choice: choiceOf(tail) })
    )
  }

  private inAnyOrder(
    name: string,
    choose: (pattern: Pattern, rest: string) => string | undefined,
  ): FoundTrait | undefined {
    const words = folded(name)
      .split(' ')
      .map((word) => ({ word, stem: stemsOf(word)[0] }))
    for (const pattern of this.patterns) {
      const rest = restOf(pattern, words)
      const choice = rest !== undefined && choose(pattern, rest)
      if (choice) return { entry: pattern.entry, choice }
    }
    return undefined
  }

  private inOrder(name: string): FoundTrait | undefined {
    for (const { entry, asks, inOrder } of this.patterns) {
      const middle = !CLOSED[asks] && inOrder.exec(name)?.[1]
      if (middle) return { entry, choice: choiceOf(middle) }
    }
    return undefined
  }
}

/** The size that is written in a name, as in "Potent Magic (fire, Major)". */
export const sizeIn = (name: string): Trait['size'] =>
  /\bmaj(?:or)?\b/i.test(name) ? 'major' : /\bmin(?:or)?\b/i.test(name) ? 'minor' : undefined
