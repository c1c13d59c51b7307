import type { z } from 'zod'
import { findSpell, findTrait } from '#rules/catalogue/index'
import type { StudyChoice } from '#rules/planning/off-stage/studies'
import { ARTS } from '#shared/arts'
import { CHARACTERISTICS, type Facts, type Trait } from '#shared/character'
import type { OlderMagus } from '#shared/contract/off-stage'
import { SheetDraft } from '#shared/sheet-draft'
import { Spell } from '#shared/spell'

/** Someone in the sample: an opening sheet in short, and how they spend their time. */
export interface Person {
  name: string
  age: number
  looks?: number
  facts: Facts
  player?: string
  notes?: string
  sigil?: string
  /** Int, Per, Str, Sta, Pre, Com, Dex, Qik. */
  characteristics?: number[]
  /** Creo to Vim. */
  arts?: number[]
  /** "Latin 5 (Hermetic usage), Brawl 2". A worker's trade comes first, and their pastime second. */
  abilities?: string
  /** Virtues and Flaws. "Major " before a name settles the size of one that has two. */
  traits?: string[]
  /** Spells of the core book. A General spell ends in its level. */
  spells?: string[]
  personality?: Record<string, number>
  warping?: number
  decrepitude?: number
  /** The subjects that a magus or apprentice cares for, the dearest first. */
  favours?: string[]
  /** Drawn from each season, so that a repeat makes a bent likelier. */
  usual?: StudyChoice[]
  /** What they do for the covenant, besides their routine. */
  duty?: 'school' | 'drill' | 'copy'
  /** The stories need them, so no aging crisis kills them while the chronicle lasts. */
  storied?: boolean
  /** An off-stage magus, whose sheet is filled in from this. */
  older?: z.input<typeof OlderMagus>
  /** Of a newborn, by name. */
  parents?: string[]
}

export const abilitiesOf = ({
  abilities = '',
}: Person): { name: string; score: number; speciality?: string }[] =>
  [...abilities.matchAll(/(\w[^,]*?) (\d+)(?: \((.+?)\))?(?:,|$)/g)].map(
    ([, name = '', score, speciality]) => ({
      name,
      score: Number(score),
      speciality,
    }),
  )

const traitNamed = (written: string): Trait => {
  const name = written.replace(/^Major /, '')
  const entry = findTrait(name)?.entry
  if (!entry) throw new Error(`The core book has no Virtue or Flaw called ${name}`)
  const usual = entry.sizes.includes('minor') ? 'minor' : entry.sizes[0]
  return { name, kind: entry.kind, size: name === written ? usual : 'major' }
}

export const spellNamed = (written: string): Spell => {
  const [, name = written, level] = /^(.+) (\d+)$/.exec(written) ?? []
  const item = findSpell(name)
  if (!item) throw new Error(`The core book has no spell called ${name}`)
  return Spell.parse({ ...item, level: item.level ?? Number(level) })
}

export const sheetFor = (person: Person): SheetDraft =>
  SheetDraft.parse({
    facts: person.facts,
    age: person.age,
    apparentAge: person.looks,
    characteristics: Object.fromEntries(
      CHARACTERISTICS.map((name, index) => [name, person.characteristics?.[index] ?? 0]),
    ),
    warping: { score: person.warping ?? 0 },
    decrepitude: { score: person.decrepitude ?? 0 },
    confidencePoints: person.facts.confidence ? 3 : 0,
    scores: [
      ...(person.arts ?? []).map((score, index) => ({ name: ARTS[index], score })),
      ...abilitiesOf(person),
    ],
    traits: person.traits?.map(traitNamed),
    spells: person.spells?.map(spellNamed),
    personality: Object.entries(person.personality ?? {}).map(([name, score]) => ({ name, score })),
  })
