import { BODY_BLOCKS } from '#shared/views/combat'
import type { PairTable, SheetTotals } from '#shared/views/sheet-totals'
import { counted } from '#shared/words'
import type { PrintedSheet } from '../../printed-sheet'

/** One thing that the one-page layout can do without. A later cut of the same id takes the place of an earlier. */
interface Cut {
  id: string
  words: string
  cut(sheet: PrintedSheet): Partial<PrintedSheet>
}

const cut = (words: string, applies: unknown, how: Cut['cut'], id = words): Cut[] =>
  applies ? [{ id, words, cut: how }] : []

const ofTotals =
  (how: (totals: SheetTotals) => Partial<SheetTotals>): Cut['cut'] =>
  ({ totals }) =>
    totals ? { totals: { ...totals, ...how(totals) } } : {}

const withoutPairs = (sheet: PrintedSheet, words: string, ...ids: PairTable['id'][]): Cut[] =>
  cut(
    words,
    sheet.totals?.pairs.some(({ id }) => ids.includes(id)),
    ofTotals(({ pairs }) => ({ pairs: pairs.filter(({ id }) => !ids.includes(id)) })),
  )

const withoutBlocks = (sheet: PrintedSheet, goes: (title: string) => boolean): Cut[] =>
  sheet.blocks
    .filter(({ title }) => goes(title))
    .reverse()
    .flatMap(({ title }) =>
      cut(title, true, ({ blocks }) => ({ blocks: blocks.filter((one) => one.title !== title) })),
    )

const STEP = 3

/** Cuts that take ever more from a list, the least worth first, from the share `from` of it up to the share `to`. */
const thinned = <Key extends 'abilities' | 'spells' | 'virtues' | 'flaws'>(
  sheet: PrintedSheet,
  key: Key,
  worth: (item: PrintedSheet[Key][number]) => number,
  words: (count: number) => string,
  [from, to]: [number, number],
): Cut[] => {
  const items: readonly PrintedSheet[Key][number][] = sheet[key]
  const ranked = items.toSorted((a, b) => worth(a) - worth(b))
  const [first, last] = [Math.floor(from * items.length), Math.floor(to * items.length)]
  return Array.from({ length: Math.ceil((last - first) / STEP) }, (_, step) =>
    Math.min(last, first + (step + 1) * STEP),
  ).flatMap((count) => {
    const gone = new Set(ranked.slice(0, count))
    // Earlier cuts may have copied the items, so they are known by their names.
    const names = new Set([...gone].map(({ name }) => name))
    return cut(words(count), true, (now) => ({ [key]: now[key].filter(({ name }) => !names.has(name)) }), key)
  })
}

const OFTEN_USED: readonly string[] = [
  BODY_BLOCKS.combat,
  BODY_BLOCKS.resistance,
  BODY_BLOCKS.wounds,
  BODY_BLOCKS.equipment,
]

/** The least used first. */
const cutsFor = (sheet: PrintedSheet): Cut[] => {
  const abilities = (shares: [number, number]): Cut[] =>
    thinned(
      sheet,
      'abilities',
      ({ xp }) => xp,
      (count) => `the ${counted(count, 'lowest Ability', 'lowest Abilities')}`,
      shares,
    )
  const spells = (shares: [number, number]): Cut[] =>
    thinned(
      sheet,
      'spells',
      ({ level }) => level,
      (count) => `the ${counted(count, 'lowest spell')}`,
      shares,
    )
  return [
    ...cut('how the totals are made', sheet.totals, (now) => ({
      blocks: now.blocks.map((one) => ({ ...one, note: '' })),
      ...ofTotals(({ pairs, groups }) => ({
        pairs: pairs.map((one) => ({ ...one, note: '' })),
        groups: groups.map((one) => ({ ...one, totals: one.totals.map((sum) => ({ ...sum, terms: [] })) })),
      }))(now),
    })),
    ...withoutPairs(sheet, 'spontaneous totals', 'fatiguing', 'effortless'),
    ...withoutBlocks(sheet, (title) => !OFTEN_USED.includes(title)),
    ...cut('work in hand', sheet.projects.length, () => ({ projects: [] })),
    ...cut('the sigil', sheet.sigil, () => ({ sigil: '' })),
    ...cut(
      'the totals of a season’s work',
      sheet.totals?.groups.some(({ id }) => id === 'work'),
      ofTotals(({ groups }) => ({ groups: groups.filter(({ id }) => id !== 'work') })),
    ),
    ...withoutBlocks(sheet, (title) => title === BODY_BLOCKS.equipment || title === BODY_BLOCKS.wounds),
    ...cut(
      'mastery abilities',
      sheet.spells.some((one) => one.masteryAbilities.length),
      ({ spells }) => ({ spells: spells.map((one) => ({ ...one, masteryAbilities: [] })) }),
    ),
    ...cut(
      'specialities',
      sheet.abilities.some((one) => one.speciality),
      ({ abilities }) => ({ abilities: abilities.map((one) => ({ ...one, speciality: undefined })) }),
    ),
    ...cut('Personality Traits', sheet.personality.length, () => ({ personality: [] })),
    ...abilities([0, 0.4]),
    ...spells([0, 0.5]),
    ...withoutPairs(sheet, 'casting scores and Lab Totals', 'casting', 'lab'),
    ...spells([0.5, 1]),
    ...abilities([0.4, 1]),
    ...thinned(
      sheet,
      'flaws',
      () => 0,
      (count) => counted(count, 'Flaw'),
      [0, 1],
    ),
    ...thinned(
      sheet,
      'virtues',
      () => 0,
      (count) => counted(count, 'Virtue'),
      [0, 1],
    ),
    ...withoutBlocks(sheet, (title) => title === BODY_BLOCKS.resistance || title === BODY_BLOCKS.combat),
  ]
}

/** The sheet with as few cuts as make it fit, and the names of what they left out. */
export const abridged = async (
  sheet: PrintedSheet,
  fits: (sheet: PrintedSheet) => Promise<boolean>,
): Promise<PrintedSheet> => {
  if (await fits(sheet)) return sheet
  const cuts = cutsFor(sheet)
  const after = (count: number): PrintedSheet => ({
    ...cuts.slice(0, count).reduce((shorter, one) => ({ ...shorter, ...one.cut(shorter) }), sheet),
    leftOut: [...new Map(cuts.slice(0, count).map(({ id, words }) => [id, words])).values()],
  })
  let [tooFew, enough] = [0, cuts.length]
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2)
    if (await fits(after(middle))) enough = middle
    else tooFew = middle
  }
  return after(enough)
}
