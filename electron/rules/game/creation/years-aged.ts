import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply, type Character, characterIn, count, emptyState, kindOf } from '#rules/engine/state'
import { mustAge, onsetOf } from '#rules/game/aging/aging-roll'
import { apparentAge, decrepitude } from '#rules/game/characters/scores'
import { draftOf } from '#rules/game/characters/sheet-draft'
import { hasMark } from '#rules/game/characters/traits'
import { type AgingPreview, type Build, type Step, STEP_NAMES } from '#shared/build'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import type { Covenant } from '#shared/covenant'
import { PHASE } from '#shared/entry'
import { Aging } from '#shared/events'
import { lastSeasonOf, yearOf } from '#shared/season'
import type { YearEndItem } from '#shared/views/year-end'
import { counted, signed } from '#shared/words'
import { create, type Created } from './create'

/** Core book, After Apprenticeship: the typical covenant. */
export const TYPICAL_COVENANT: Covenant = {
  realm: 'Magic',
  aura: 3,
  livingConditions: 0,
  magusLivingConditions: 1,
}

const ID = 'built'

const usualFor = (world: World, who: Character): AgingPreview['usual'] => ({
  livingConditions: TYPICAL_COVENANT[kindOf(who) === 'magus' ? 'magusLivingConditions' : 'livingConditions'],
  longevityFrom: onsetOf(world, who),
})

/** A roll for each year of age, on a state of its own. A ritual that a crisis spends is performed again. */
const rollYears = (
  world: World,
  young: Character,
  build: Build,
): { old: Character; rolls: YearEndItem[] } => {
  const { seed, dice, choices } = build.aging
  const usual = usualFor(world, young)
  const { livingConditions = usual.livingConditions, longevityFrom = usual.longevityFrom } = build.aging
  const name = build.name || 'The character'
  const state = emptyState(new Map([[ID, { name }]]), world.state.undated)
  const who = { ...young, id: ID, name, counts: new Map(young.counts) }
  state.characters.set(ID, who)
  const today = yearOf(world.season)
  const { born = today } = young.facts
  const rolls: YearEndItem[] = []
  for (let year = born; year < today; year++) {
    const [key, season] = [`${year - born}`, lastSeasonOf(year)]
    const then = { ...world, state, season }
    who.facts = {
      ...young.facts,
      livingConditions,
      longevity: year - born < longevityFrom ? 0 : build.longevity,
    }
    if (!mustAge(then, who)) continue
    const chosen = choices[key]
    const survives = chosen?.survives ?? (hasMark(world.rules, who, 'deathless') || null)
    const input = Aging.parse({ ...chosen, kind: 'aging', who: ID, survives })
    const outcome = resolve(input, { ...then, id: 0, dice: new DiceRoller(dice[key], `${seed}/${key}`) })
    const dies = outcome.effects.some((one) => one.op === 'facts' && one.set.died !== undefined)
    if (!dies)
      apply(
        state,
        season,
        outcome.effects.filter(({ op }) => op === 'count'),
      )
    const entry = { id: 0, season, phase: PHASE.closing, kind: input.kind, input, ...outcome }
    rolls.push({ ...entry, key, name, closes: true, skipped: false, dies })
  }
  return { old: { ...characterIn(state, ID), facts: young.facts }, rolls }
}

const marksOfAge = ({ season }: World, young: Character, old: Character): string[] => [
  `Looks ${apparentAge(old, season)}`,
  `Decrepitude ${decrepitude(old)} (${counted(count(old, 'decrepitude'), 'point')} in all)`,
  ...CHARACTERISTICS.filter((key) => count(old, key) !== count(young, key)).map(
    (key) => `${CHARACTERISTIC_NAMES[key]} ${signed(count(young, key))} → ${signed(count(old, key))}`,
  ),
]

/** Core book, Detailed Character Creation: anyone over 35 makes the aging rolls before play begins. */
export const createAged = (world: World, build: Build): Created => {
  const created = create(world, build)
  const { who: young, preview } = created
  const { old, rolls } = rollYears(world, young, build)
  if (!rolls.length) return created
  const deaths = rolls.filter(({ dies }) => dies)
  const text = `${deaths[0]?.name} dies of the roll at ${deaths[0]?.key}. Make them no older than that, type another die, or rule that they live. As it stands, ${counted(deaths.length, 'fatal roll is', 'fatal rolls are')} left out.`
  return {
    who: old,
    sheet: draftOf(world, old),
    preview: {
      ...preview,
      steps: (Object.keys(STEP_NAMES) as Step[]).filter(
        (step) => step === 'aging' || preview.steps.includes(step),
      ),
      aging: { rolls, usual: usualFor(world, young), left: marksOfAge(world, young, old) },
      warnings: [...preview.warnings, ...(deaths.length ? [{ step: 'aging' as const, text }] : [])],
    },
  }
}
