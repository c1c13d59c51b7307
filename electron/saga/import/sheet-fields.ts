import { formatArts } from '#shared/arts'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, FactName, Facts, type Profile } from '#shared/character'
import type { Put } from '#shared/effects'
import type { Holdings } from '#shared/lists'
import type { Figure, SheetDraft } from '#shared/sheet-draft'
import { capitalised, signed } from '#shared/words'
import { type Fields, withoutBlanks } from './pairing'

/** A sheet figure by figure, so that a source which has changed one of them corrects that one alone. */

/** Any value as a few plain words. */
export const inWords = (value: unknown): string => {
  if (typeof value !== 'object' || !value) return value === true ? 'yes' : `${value ?? ''}`
  const parts = Object.entries(value).flatMap(([key, one]) =>
    key === 'since' || !one ? [] : one === true ? key : inWords(one),
  )
  return parts.filter(Boolean).join(', ')
}

const figure = ({ score, extra }: Figure): string => (extra ? `${score} (${extra})` : `${score}`)

interface Part {
  fields(sheet: SheetDraft): [label: string, text: string][]
  /** Takes the changed figures from one sheet into another. */
  copy(from: SheetDraft, to: SheetDraft, changed: ReadonlySet<string>): void
}

const single = (
  label: string,
  text: (sheet: SheetDraft) => string,
  copy: (from: SheetDraft, to: SheetDraft) => unknown,
): Part => ({
  fields: (sheet) => [[label, text(sheet)]],
  copy: (from, to, changed) => void (changed.has(label) && copy(from, to)),
})

type List = 'scores' | 'traits' | 'spells' | 'powers' | 'personality'
type Item<Key extends List> = NonNullable<SheetDraft[Key]>[number]

const list = <Key extends List>(
  key: Key,
  label: (item: Item<Key>) => string,
  text: (item: Item<Key>) => string,
): Part => {
  const items = (sheet: SheetDraft): Item<Key>[] => sheet[key] ?? []
  return {
    fields(sheet) {
      const all = new Map<string, string>()
      for (const item of items(sheet))
        all.set(label(item), [all.get(label(item)), text(item)].filter(Boolean).join(' and '))
      return [...all]
    },
    copy: (from, to, changed) =>
      void Object.assign(to, {
        [key]: [
          ...items(to).filter((item) => !changed.has(label(item))),
          ...items(from).filter((item) => changed.has(label(item))),
        ],
      }),
  }
}

export const factLabel = (name: FactName): string =>
  Facts.shape[name].unwrap().meta()?.title ?? capitalised(name)

const PARTS: Part[] = [
  ...FactName.options.map((name) =>
    single(
      factLabel(name),
      ({ facts }) => inWords(facts[name]),
      (from, to) => (to.facts = { ...to.facts, [name]: from.facts[name] }),
    ),
  ),
  ...CHARACTERISTICS.map((name) =>
    single(
      CHARACTERISTIC_NAMES[name],
      ({ characteristics: { [name]: score }, agingPoints: { [name]: points } }) =>
        score === undefined ? '' : signed(score) + (points ? ` (${points})` : ''),
      (from, to) =>
        ([to.characteristics[name], to.agingPoints[name]] = [
          from.characteristics[name] ?? 0,
          from.agingPoints[name] ?? 0,
        ]),
    ),
  ),
  single(
    'Age',
    ({ age }) => inWords(age),
    (from, to) => ([to.age, to.apparentAge] = [from.age, from.apparentAge ?? from.age]),
  ),
  single(
    'Apparent age',
    ({ apparentAge }) => inWords(apparentAge),
    (from, to) => (to.apparentAge = from.apparentAge ?? from.age),
  ),
  single(
    'Decrepitude',
    ({ decrepitude }) => figure(decrepitude),
    (from, to) => (to.decrepitude = from.decrepitude),
  ),
  single(
    'Warping',
    ({ warping }) => figure(warping),
    (from, to) => (to.warping = from.warping),
  ),
  single(
    'Confidence Points',
    (sheet) => `${sheet.confidencePoints}`,
    (from, to) => (to.confidencePoints = from.confidencePoints),
  ),
  list(
    'scores',
    ({ name }) => `Score in ${name}`,
    (score) => [figure(score), score.speciality].filter(Boolean).join(', '),
  ),
  list(
    'traits',
    ({ name, kind }) => `${capitalised(kind)} “${name}”`,
    ({ size }) => size ?? 'yes',
  ),
  list(
    'spells',
    ({ name }) => `Spell “${name}”`,
    (spell) => [`${formatArts(spell)} ${spell.level}`, spell.notes].filter(Boolean).join(', '),
  ),
  list('powers', ({ name }) => `Power “${name}”`, inWords),
  list(
    'personality',
    ({ name }) => `Personality “${name}”`,
    ({ score }) => signed(score),
  ),
]

export const putLabel = ({ list, key }: { list: string; key: string }): string =>
  `${capitalised(list)} “${key}”`

export const sheetFields = (profile: Profile, sheet: SheetDraft, puts: Put<Holdings>[] = []): Fields =>
  withoutBlanks({
    Name: profile.name,
    Player: profile.player,
    Notes: profile.notes,
    ...Object.fromEntries(PARTS.flatMap((part) => part.fields(sheet))),
    ...Object.fromEntries(puts.map((put) => [putLabel(put), inWords(put.value)])),
  })

export const withFigures = (
  sheet: SheetDraft,
  from: SheetDraft,
  changed: ReadonlySet<string>,
): SheetDraft => {
  const corrected = structuredClone(sheet)
  for (const part of PARTS) part.copy(from, corrected, changed)
  return corrected
}

/** Two sheets of one person agree in most Characteristics, whatever else the years have changed. */
export const areAlike = (a: Fields, b: Fields): boolean =>
  Object.values(CHARACTERISTIC_NAMES).filter(
    (name) => parseInt(a[name]?.replace('−', '-') ?? '0') === parseInt(b[name]?.replace('−', '-') ?? '0'),
  ).length >= 6
