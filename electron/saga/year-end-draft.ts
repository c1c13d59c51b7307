import type { Dice } from '#shared/dice'
import type { Plan } from '#shared/entry'
import { sameData } from '#shared/same-data'
import { yearOf } from '#shared/season'
import { newSeed } from '#shared/seed'
import { YearEndDraft } from '#shared/views/year-end'
import { keyOf } from './run'
import type { Saga } from './saga'
import { ItemRefusal, playYearEnd } from './year-end'

/** The key of the first item that the rules refuse. */
const refusedIn = (saga: Saga, draft: YearEndDraft): string | undefined => {
  try {
    playYearEnd(saga, draft)
    return undefined
  } catch (error) {
    if (error instanceof ItemRefusal) return error.key
    throw error
  }
}

const lessOne = <Value>(values: Record<string, Value> = {}): Record<string, Value>[] =>
  Object.keys(values).map((name) => {
    const { [name]: _dropped, ...rest } = values
    return rest
  })

/** The draft with less and less on one item: a die or a choice, then all its choices, then everything. */
const retreats = (draft: YearEndDraft, key: string): YearEndDraft[] => {
  const dice = draft.dice[key] ?? {}
  const choices = draft.choices[key] ?? {}
  return [
    ...lessOne(choices).map((rest) => ({ dice, choices: rest })),
    ...lessOne(dice).map((rest) => ({ dice: rest, choices })),
    { dice, choices: {} },
    { dice: {}, choices: {} },
  ].map((left) => ({
    ...draft,
    dice: { ...draft.dice, [key]: left.dice },
    choices: { ...draft.choices, [key]: left.choices },
  }))
}

/** A kept draft without what the rules refuse, such as a doctor who has since been removed. */
const playable = (saga: Saga, draft: YearEndDraft): YearEndDraft => {
  if (!Object.keys({ ...draft.dice, ...draft.choices }).length) return draft
  const key = refusedIn(saga, draft)
  const mended = key && retreats(draft, key).find((less) => refusedIn(saga, less) !== key)
  return mended ? playable(saga, mended) : draft
}

/** A draft outlives its commit, so that after an Undo the pass still has its dice. */
export const draftId = (year: number): string => `year-end ${year}`

const keptFor = (saga: Saga, year: number): YearEndDraft | undefined =>
  YearEndDraft.safeParse(saga.store.draft(draftId(year))).data

/** The die that she typed last counts: one typed in a cell takes the place of one typed in the year's end. */
export const giveWayTo = (
  saga: Saga,
  { season, activity, dice }: Omit<Plan, 'id'>,
  before: Dice = {},
): void => {
  const kept = keptFor(saga, yearOf(season))
  const key = keyOf(activity, season)
  if (!kept?.dice[key]) return
  const stay = Object.entries(kept.dice[key]).filter(
    ([purpose]) => !dice[purpose] || sameData(dice[purpose], before[purpose]),
  )
  saga.store.keepDraft(draftId(kept.year), {
    ...kept,
    dice: { ...kept.dice, [key]: Object.fromEntries(stay) },
  })
}

/** The year's end that is under way, or a fresh one. */
export const draftOf = (saga: Saga): YearEndDraft => {
  const year = yearOf(saga.info.current)
  const kept = keptFor(saga, year)
  const draft = kept ?? YearEndDraft.parse({ year, seed: newSeed() })
  // A die that she has typed herself counts before one that came with a player's orders.
  const sent = [...saga.undated('agingDice')].flatMap(([key, die]) =>
    die.year === year ? [[key, { aging: die.faces }]] : [],
  )
  return playable(saga, { ...draft, dice: { ...Object.fromEntries(sent), ...draft.dice } })
}
