import { z } from 'zod'
import { folded } from './words'

export const TECHNIQUES = ['Creo', 'Intellego', 'Muto', 'Perdo', 'Rego'] as const
export const FORMS = [
  'Animal',
  'Aquam',
  'Auram',
  'Corpus',
  'Herbam',
  'Ignem',
  'Imaginem',
  'Mentem',
  'Terram',
  'Vim',
] as const
export const ARTS = [...TECHNIQUES, ...FORMS] as const

export const Technique = z.enum(TECHNIQUES)
export const Form = z.enum(FORMS)
export const Art = z.enum(ARTS)
export type Technique = z.infer<typeof Technique>
export type Form = z.infer<typeof Form>
export type Art = z.infer<typeof Art>

const among =
  <T extends string>(names: readonly T[]) =>
  (name: string): name is T =>
    names.some((one) => one === name)
export const isArt = among(ARTS)
export const isTechnique = among(TECHNIQUES)
export const isForm = among(FORMS)

export const shortArt = (art: Art): string => art.slice(0, 2)

const SPELLINGS = new Map<string, Art>([
  ...ARTS.flatMap((art): [string, Art][] => [
    [folded(art), art],
    [folded(shortArt(art)), art],
  ]),
  ['corporem', 'Corpus'],
  ['imagonem', 'Imaginem'],
  ['imaginum', 'Imaginem'],
  ['intelligo', 'Intellego'],
  ['intelego', 'Intellego'],
  ['mentum', 'Mentem'],
])

/** An Art by its name, its two letters, the older editions' spelling or a common misspelling. */
export const parseArt = (text: string): Art | undefined => SPELLINGS.get(folded(text))

export interface SpellArts {
  technique: Technique
  form: Form
  requisites?: readonly Art[]
}

/** "CrIg", or with requisites "Cr(Re)Au". */
export const formatArts = ({ technique, form, requisites = [] }: SpellArts): string => {
  const brackets = (arts: readonly Art[]): string => (arts.length ? `(${arts.map(shortArt).join(', ')})` : '')
  return (
    shortArt(technique) +
    brackets(requisites.filter(isTechnique)) +
    shortArt(form) +
    brackets(requisites.filter(isForm))
  )
}

/** Reads "CrIg", "Cr(Re)Au", "MuAu (Te)" or "Creo Ignem". */
export const parseArts = (text: string): (SpellArts & { requisites: Art[] }) | undefined => {
  const words = folded(text).split(' ')
  const parts = words.flatMap((word) => (parseArt(word) ? [word] : (word.match(/..?/g) ?? []))).map(parseArt)
  const arts = parts.filter((art) => art !== undefined)
  const technique = arts.find(isTechnique)
  const form = arts.find(isForm)
  if (!technique || !form || arts.length < parts.length) return undefined
  return { technique, form, requisites: arts.filter((art) => art !== technique && art !== form) }
}

export const REALMS = ['Magic', 'Faerie', 'Divine', 'Infernal'] as const
export const Realm = z.enum(REALMS)
export type Realm = z.infer<typeof Realm>
