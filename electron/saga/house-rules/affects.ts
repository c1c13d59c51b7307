import { inOrder } from '#rules/game/characters/roster'
import { sheetOf } from '#rules/game/sheets/sheet'
import { isAlive } from '#rules/engine/state'
import type { Parsed } from '#shared/contract/index'
import type { Affected } from '#shared/contract/workshop'
import type { Season } from '#shared/season'
import type { Total } from '#shared/total'
import { plain } from '#shared/words'
import { Run } from '../run'
import type { Saga } from '../saga'
import { switchRules } from './switch'

/** For each person, figures by what they are. */
type Figures = Map<string, Map<string, string>>

const isTotal = (value: object): value is Total => 'terms' in value && 'label' in value

const totalsIn = (value: unknown): Total[] =>
  value && typeof value === 'object'
    ? isTotal(value)
      ? [value]
      : Object.values(value).flatMap(totalsIn)
    : []

/** Everyone's sheet in a season, and what the year from there would bring on plans and routines. */
const figuresFrom = (saga: Saga, season: Season): Figures => {
  const run = new Run(saga, { seed: 'affects' })
  const world = run.opening(season)
  const figures: Figures = new Map(
    inOrder(world.state.characters.values())
      .filter(isAlive)
      .map((who) => [
        who.id,
        new Map(
          totalsIn(sheetOf(world, who, saga.profile(who.id))).map(({ label, value }) => [
            label,
            plain(value),
          ]),
        ),
      ]),
  )
  for (let ahead = 0; ahead < 4; ahead++) run.play(season + ahead)
  for (const entry of run.made.filter((one) => one.season >= season))
    for (const { who, title, details, totals } of entry.account.lines) {
      const gains = entry.account.gains.filter((gain) => gain.who === who)
      const outcome = [
        ...totals.filter(({ id }) => id === 'labTotal').map(({ label, value }) => `${label} ${plain(value)}`),
        ...(gains.length ? gains.map(({ subject, xp }) => `${xp} xp in ${subject}`) : details),
      ]
      figures.get(who ?? '')?.set(`${saga.label(entry.season)}, ${title}`, outcome.join(', '))
    }
  return figures
}

/** Whom a change of rules would touch from now on. What it does to the past is the review's to show. */
export const affectedBy = (saga: Saga, change: Parsed<'rules.affects'>): Affected[] => {
  const season = Math.max(change.at ?? 0, saga.info.current)
  const before = figuresFrom(saga, season)
  const after = saga.rehearse(() => {
    switchRules(saga, change)
    return figuresFrom(saga, season)
  })
  return [...before].flatMap(([who, was]) => {
    const now = after.get(who) ?? was
    const changes = [...new Set([...was.keys(), ...now.keys()])]
      .filter((what) => was.get(what) !== now.get(what))
      .map((what) => `${what}: ${was.get(what) ?? 'nothing'} → ${now.get(what) ?? 'nothing'}`)
    return changes.length ? [{ name: saga.profile(who).name, changes }] : []
  })
}
