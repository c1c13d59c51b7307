import type { Outcome } from '#rules/engine/outcome'
import type { Procedures, Ruleset, Variant } from '#rules/engine/ruleset'
import { type Character, characterIn, count } from '#rules/engine/state'
import { STAND_IN, term } from '#rules/engine/total'
import type { GuidedRoll } from '#rules/game/casting/guided'
import { twilightRoll } from '#rules/game/casting/twilight'
import { artsOpened, POINTS_COST, pointsFor, score } from '#rules/game/characters/scores'
import { TWILIGHT_CHECK, warp } from '#rules/game/warping/points'
import { sumOf } from '#shared/collections'
import { type Season, yearOf } from '#shared/season'
import type { Term } from '#shared/total'
import { counted } from '#shared/words'

/** Twilight points: a plain count, kept where the 5th edition keeps Warping Points. */

/** Core book, Fourth Edition Conversion. */
export const TWILIGHT_A_SCORE = 3
export const warpingScoreOf = (twilightPoints: number): number =>
  Math.floor(twilightPoints / TWILIGHT_A_SCORE)

/** A potion that the journal did not see begin is taken to date from the age at which aging does. */
const yearsOnPotion = ({ tables }: Ruleset, who: Character, season: Season): number => {
  const { born = yearOf(season) } = who.facts
  return Math.max(0, yearOf(season) - (who.potion.get('since') ?? born + tables.agingOnset))
}

/** The points that a magus has gathered without any episode. */
const routinePoints = (rules: Ruleset, who: Character, season: Season): Term[] => {
  const { firstPotion, potionYears, vimLevels } = rules.tables.twilightPoints
  const [years, vim] = [yearsOnPotion(rules, who, season), score(rules, who, 'Vim')]
  const potion = term(`${years} years on a potion`, firstPotion + Math.floor(years / potionYears))
  return artsOpened(who)
    ? [term(`Vim ${vim}`, Math.floor(vim / vimLevels)), ...(who.facts.longevity ? [potion] : [])]
    : []
}

const doubtIn = ({ unconfirmed }: Ruleset): string =>
  unconfirmed.includes('yearlyWarping') ? ' (unconfirmed)' : ''

const gainedIn = (out: Outcome, { id }: Character): number =>
  sumOf(out.effects, (effect) =>
    effect.op === 'count' && effect.who === id && effect.counter === 'warping' ? effect.by : 0,
  )

/** The id of the warning that the points have reached their end. */
export const FINAL_TWILIGHT = 'final-twilight'

const addPoints: Procedures['warp'] = ({ rules, season }, out, who, points, realm) => {
  const held = count(who, 'warping') + gainedIn(out, who) + points
  const { final } = rules.tables.twilightPoints
  out.count(who, 'warping', points)
  out.line(who).details.push(`${counted(points, 'Twilight Point')}, making ${held}`)
  if (held >= final)
    out.warn(
      who,
      `${who.name} has ${held} Twilight Points. Final Twilight comes at ${final}${doubtIn(rules)}: record it if you agree.`,
      FINAL_TWILIGHT,
    )
  if (!realm || points < 2 || !artsOpened(who)) return
  out.warn(who, `${who.name} must roll to avoid Wizard’s Twilight (${STAND_IN}).`, TWILIGHT_CHECK)
  out.hold(who, { list: 'twilightDue', key: `${season}.${held}`, value: { points, since: season } })
}

const yearlySources: Procedures['yearlySources'] = ({ rules, season }, who) => {
  const years = yearsOnPotion(rules, who, season)
  const due =
    artsOpened(who) && who.facts.longevity && years && years % rules.tables.twilightPoints.potionYears === 0
  return due ? [{ ...term(`${years} years on a potion`, 1), realm: 'Magic' }] : []
}

/** Points come with each fifth level of Vim, and with the first potion. */
const after: Variant['after'] = (input, context, out) => {
  const { state, rules, season } = context
  const { vimLevels, firstPotion } = rules.tables.twilightPoints
  const gain = (who: Character, points: number, cause: string): void => {
    if (points <= 0) return
    warp(context, out, who, points, null)
    const { details } = out.line(who)
    details.push(`${details.pop()}, for ${cause}${doubtIn(rules)}`)
  }
  if (input.kind === 'sheet') return
  for (const { who, subject, from, to } of out.gains)
    if (subject === 'Vim')
      gain(characterIn(state, who), Math.floor(to / vimLevels) - Math.floor(from / vimLevels), `Vim ${to}`)
  for (const effect of [...out.effects]) {
    const who = effect.op === 'facts' && effect.set.longevity && state.characters.get(effect.who)
    if (!who || !artsOpened(who) || who.facts.longevity || who.ritual.size) continue
    out.hold(who, { list: 'potion', key: 'since', value: yearOf(season) })
    gain(who, firstPotion, 'a first potion')
  }
}

/** The 5th edition's rolls, made with a third of the points as the Warping Score. */
const standInRoll: GuidedRoll = {
  ...twilightRoll,
  summary: `${STAND_IN}: this edition’s rolls and tables are not known. A third of the Twilight Points serves as the Warping Score.`,
  resolve(input, context, out) {
    const { state, rules } = context
    const who = characterIn(state, String(input.who))
    const held = count(who, 'warping') + Number(input.points ?? 0)
    const counts = new Map(who.counts).set('warping', pointsFor(warpingScoreOf(held), POINTS_COST))
    const onTheSheet: Procedures['warp'] = (_world, _out, _scored, ...gain) =>
      rules.procedures.warp(context, out, who, ...gain)
    twilightRoll.resolve(
      input,
      {
        ...context,
        state: { ...state, characters: new Map(state.characters).set(who.id, { ...who, counts }) },
        rules: { ...rules, procedures: { ...rules.procedures, warp: onTheSheet } },
      },
      out,
    )
    out.line(who).details.push(STAND_IN)
  },
}

export const twilight: Variant = {
  id: 'twilight',
  label: 'Twilight Points',
  procedures: { warp: addPoints, yearlySources },
  adjust: {
    startingWarping: ({ who, rules }) =>
      who ? routinePoints(rules, who, who.since).map(({ label, value }) => ({ label, add: value })) : [],
  },
  after,
  rolls: [standInRoll],
}
