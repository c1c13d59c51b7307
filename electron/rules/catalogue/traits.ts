import { isArt, isForm, isTechnique, parseArt } from '#shared/arts'
import { CHARACTERISTIC_NAMES, type Trait } from '#shared/character'
import { folded } from '#shared/words'
import { subjectNamed } from './abilities'
import { FLAWS } from './core/flaws'
import { MECHANICS } from './core/mechanics/index'
import { VIRTUES } from './core/virtues'
import type { TraitEntry, TraitRow } from './trait-entry'

const entries = (kind: Trait['kind'], rows: readonly TraitRow[]): TraitEntry[] =>
  rows.map(([name, sizes, type, line, more]) => ({
    name,
    kind,
    sizes: sizes === 'major or minor' ? ['major', 'minor'] : [sizes],
    type,
    line,
    ...more,
    ...MECHANICS[name],
  }))

export const TRAITS: readonly TraitEntry[] = [...entries('virtue', VIRTUES), ...entries('flaw', FLAWS)]

export interface FoundTrait {
  entry: TraitEntry
  choice?: string
}

/** Short forms, and what other books and editions call the same thing. */
const OTHER_NAMES = new Map(
  Object.entries({
    'Academic Concentration (Subject)': ['Academic Concentration'],
    'Devoted Parent/Child': ['Devoted Parent', 'Devoted Child'],
    Driven: ['Driving Goal'],
    'Failed Monk': ['Failed Nun', 'Failed Monk/Nun'],
    'Fish Out of Water (Terrain)': ['Fish Out of Water'],
    'Gentleman/woman': ['Gentleman', 'Gentlewoman'],
    'Latent Magical Ability': ['Latent Magic Ability'],
    'Rector/Proctor': ['Rector', 'Proctor'],
    'Susceptibility to Divine Power': ['Susceptible to Divine Power'],
    'Susceptibility to Faerie Power': ['Susceptible to Faerie Power'],
    'Susceptibility to Infernal Power': ['Susceptible to Infernal Power'],
    'Templar Confrere or Consoeur': ['Templar Confrere', 'Templar Consoeur', 'Templar Confrere/Consoeur'],
    'Troubadour/Trobairitz': ['Troubadour', 'Trobairitz'],
    'True Love, NPC': ['True Love'],
  }),
)

const keyOf = (name: string): string => folded(name).replace(/^(the|a) /, '')

/** The choices that come from a fixed list. */
const CLOSED: Record<string, (choice: string) => boolean> = {
  Art: isArt,
  Form: isForm,
  Technique: isTechnique,
  Characteristic: (choice) => Object.values<string>(CHARACTERISTIC_NAMES).includes(choice),
}

/** "Ways of the (Land)" fits "Ways of the Forest", and "Cyclic Magic, positive" any note after it. */
const patternsOf = (entries: readonly TraitEntry[]): Pattern[] =>
  entries
    .filter(({ name }) => /[(,]/.test(name))
    .map((entry) => {
      const [before = '', word = '', after = ''] = entry.name.split(/\((\w+)\)/)
      const [start, end] = [before, after].map((words) => folded(words).replaceAll(' ', '\\W+'))
      const rest = entry.name.endsWith(')') && after ? '.*' : ''
      const pattern = new RegExp(`^${start}\\b\\W*(?:${word}\\b\\W+)?(.+?)\\s*\\b${end}${rest}\\W*$`, 'i')
      return { entry, pattern, fits: CLOSED[word], fixed: before.length + after.length }
    })
    .sort((a, b) => b.fixed - a.fixed)

interface Pattern {
  entry: TraitEntry
  pattern: RegExp
  fits?: (choice: string) => boolean
  fixed: number
}

/** What sheets put beside a name: its cost, its size, "(free Virtue)", "(x2)", a footnote's star. */
const NOTES = [
  /\s[-+–−]\d+\W*$/g,
  /\((?:major|minor|free(?: virtue)?|[x×] ?\d+|see below)\)/gi,
  /, (?:major|minor)(?=\))/gi,
  /[\\*]/g,
]

/** A pattern leaves the last bracket of "Puissant Area Lore (Rhine)" behind. */
const choiceOf = (text: string): string => subjectNamed(/\([^)]*$/.test(text) ? `${text})` : text)

const byPattern = (patterns: Pattern[], name: string, closed: boolean): FoundTrait | undefined => {
  for (const { entry, pattern, fits } of patterns) {
    const middle = Boolean(fits) === closed && pattern.exec(name)?.[1]
    const choice = middle && choiceOf(middle)
    if (choice && (fits?.(choice) ?? true)) return { entry, choice }
  }
  return undefined
}

/** "Minor Magical Focus (fire)", "Driven: revenge". */
const byHead = (byName: Map<string, TraitEntry>, name: string): FoundTrait | undefined => {
  const [, head = '', tail = ''] = /^([^(:]*)[(:](.*?)\)?\W*$/.exec(name) ?? []
  const entry = byName.get(keyOf(head))
  return entry && { entry, choice: parseArt(tail) ?? choiceOf(tail) }
}

export type TraitFinder = (name: string) => FoundTrait | undefined

/** Finds, among these entries, a Virtue or Flaw as a sheet names it, with the choice in the name. */
export const traitFinder = (entries: readonly TraitEntry[]): TraitFinder => {
  const byName = new Map(
    entries.flatMap((entry) =>
      [entry.name, ...(OTHER_NAMES.get(entry.name) ?? [])].map((name) => [keyOf(name), entry] as const),
    ),
  )
  const patterns = patternsOf(entries)
  const search: TraitFinder = (written) => {
    const name = NOTES.reduce((text, note) => text.replace(note, ''), written).trim()
    const entry = byName.get(keyOf(name))
    if (entry) return { entry }
    return byPattern(patterns, name, true) ?? byHead(byName, name) ?? byPattern(patterns, name, false)
  }
  const found = new Map<string, FoundTrait | undefined>()
  return (name) => {
    if (!found.has(name)) found.set(name, search(name))
    return found.get(name)
  }
}

/** In the core book alone. `traitsIn` finds in a saga's catalogue. */
export const findTrait = traitFinder(TRAITS)
