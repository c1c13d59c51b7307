import { isArt, isForm, isTechnique, parseArt } from '#shared/arts'
import type { Trait } from '#shared/character'
import { folded } from '#shared/words'
import type { Modifier } from '../modifier'
import { subjectNamed } from './abilities'
import { FLAWS } from './flaws'
import { MECHANICS } from './mechanics'
import { VIRTUES } from './virtues'

/** Ways of behaving that no term can express. The rule that each one bears on looks for it. */
export type Mark =
  | 'gift'
  | 'focus'
  | 'flawless'
  | 'elemental'
  | 'insight'
  | 'bookLearner'
  | 'onceAYear'
  | 'restricted'
  | 'needsSurroundings'
  | 'regular'
  | 'extractor'
  | 'unaging'
  | 'nephilim'
  | 'leper'
  | 'unwarped'
  | 'warpsEasily'
  | 'twilightProne'

export interface Mechanics {
  modifiers?: readonly Modifier[]
  marks?: readonly Mark[]
}

/** A name, its sizes and its type. Brackets in a name stand for a choice: "Puissant (Art)". */
export type TraitRow = readonly [name: string, sizes: string, type: string]

export interface TraitEntry extends Mechanics {
  name: string
  kind: Trait['kind']
  sizes: NonNullable<Trait['size']>[]
  type: string
}

const entries = (kind: Trait['kind'], rows: readonly TraitRow[]): TraitEntry[] =>
  rows.map(([name, sizes, type]) => ({
    name,
    kind,
    sizes: (['major', 'minor', 'free'] as const).filter((size) => sizes.includes(size)),
    type,
    ...MECHANICS[name],
  }))

export const TRAITS: readonly TraitEntry[] = [...entries('virtue', VIRTUES), ...entries('flaw', FLAWS)]

export interface FoundTrait {
  entry: TraitEntry
  choice?: string
}

const CHOICES: Record<string, (choice: string) => boolean> = {
  art: isArt,
  form: isForm,
  technique: isTechnique,
  ability: (choice) => !isArt(choice),
}

const BY_NAME = new Map(TRAITS.map((entry) => [folded(entry.name), entry]))
const WITH_CHOICE = TRAITS.flatMap((entry) => {
  const [, before = '', word, after = ''] = /^(.*)\((\w+)\)(.*)$/.exec(entry.name) ?? []
  return word ? [{ entry, word: word.toLowerCase(), before: folded(before), after: folded(after) }] : []
})

const search = (name: string): FoundTrait | undefined => {
  const key = folded(name)
  const exact = BY_NAME.get(key)
  if (exact) return { entry: exact }
  // "Minor Magical Focus (fire)", "Driven: revenge", "Puissant Art (Perdo)".
  const [, head = '', tail = ''] = /^([^(:]*)[(:](.*?)\)?\W*$/.exec(name) ?? []
  const headed = BY_NAME.get(folded(head))
  if (headed) return { entry: headed, choice: parseArt(tail) ?? subjectNamed(tail) }
  for (const { entry, word, before, after } of WITH_CHOICE) {
    const middle = new RegExp(`^${before} ?(?:${word} )?\\b(.+?)\\b ?${after}(?: free virtue)?$`).exec(
      key,
    )?.[1]
    const choice = middle && subjectNamed(middle)
    if (choice && (CHOICES[word]?.(choice) ?? true)) return { entry, choice }
  }
  return undefined
}

const found = new Map<string, FoundTrait | undefined>()

/** The catalogue's entry for a Virtue or Flaw as a sheet names it, with the choice in the name. */
export const findTrait = (name: string): FoundTrait | undefined => {
  if (!found.has(name)) found.set(name, search(name))
  return found.get(name)
}
