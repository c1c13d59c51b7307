import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive, kindOf, xpIn } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { agingModifiers, mustAge } from '#rules/game/aging/aging-roll'
import { labTextLevels } from '#rules/game/books/shorthand'
import { copyingPace, leastToWrite } from '#rules/game/books/writing'
import { aimingScore, concentrationScore, fastCastingSpeed } from '#rules/game/casting/ability-score'
import { beforeTheDie } from '#rules/game/casting/before-the-die'
import { avoidanceTerms, comprehensionTerms } from '#rules/game/casting/twilight'
import { rolledAs, withStressDie } from '#rules/game/characters/rollable'
import { artsOpened, effectiveAge, score } from '#rules/game/characters/scores'
import { subjectsOf } from '#rules/game/characters/sheet-draft'
import { recoveryTotal } from '#rules/game/combat/recovery'
import { visLimit } from '#rules/game/enchanting/payment'
import { lessonQuality } from '#rules/game/study/lessons'
import { isArt } from '#shared/arts'
import { CHARACTERISTICS, type Profile } from '#shared/character'
import { isMastery } from '#shared/spell'
import type { Total } from '#shared/total'
import type { Sheet, SpellView } from '#shared/views/sheet'
import type { Rollable, TotalGroup } from '#shared/views/sheet-totals'
import { pairTables } from './pairs'
import { sheetOf } from './sheet'

/** A label keeps what an edition says of it, such as that it is a stand-in. */
const relabelled = (label: string, sum: Total): Total => ({
  ...sum,
  label: label + (/ \([^()]*\)$/.exec(sum.label)?.[0] ?? ''),
})

const twilight = (world: World, who: Character): Rollable[] => {
  const { rules } = world
  if (rules.variants.some(({ rolls }) => rolls?.some(({ id }) => id === 'twilight'))) return []
  return [
    withStressDie(
      reckon(rules, 'twilightAvoidance', total('Avoiding Twilight', avoidanceTerms(world, who)), { who }),
      who,
    ),
    withStressDie(
      reckon(
        rules,
        'twilightComprehension',
        total('Comprehending Twilight', comprehensionTerms(world, who)),
        { who },
      ),
    ),
  ]
}

const aging = (world: World, who: Character): Rollable[] => {
  const age = effectiveAge(who, world.season)
  if (age === null || who.facts.ageless || !isAlive(who)) return []
  const label = mustAge(world, who) ? 'Aging roll' : 'Aging roll, not yet due'
  return [withStressDie(relabelled(label, agingModifiers(world, who, age)), undefined, 0)]
}

const rolls = (world: World, who: Character): TotalGroup => ({
  id: 'rolls',
  title: 'Rolls',
  note: 'Before the die, wounds and Fatigue.',
  totals: [
    ...(artsOpened(who)
      ? [
          fastCastingSpeed(world, who),
          aimingScore(world, who),
          concentrationScore(world, who),
          ...twilight(world, who),
        ]
      : []),
    ...aging(world, who),
    withStressDie(relabelled('Recovery, untended', recoveryTotal(world, who, { illness: false, bonus: 0 }))),
  ],
})

/** A summa on the best Art or, with none to write on, the best Ability. */
const writing = (world: World, who: Character): Total[] => {
  const { rules } = world
  const [subject] = subjectsOf(who)
    .filter((one) => !isMastery(one) && score(rules, who, one) >= leastToWrite(one))
    .sort((a, b) => Number(isArt(b)) - Number(isArt(a)) || xpIn(who, b) - xpIn(who, a))
  const lettered =
    artsOpened(who) ||
    xpIn(who, 'Artes Liberales') > 0 ||
    !rules.procedures.illiteracy(rules, who, 'Latin', 'read')
  if (!subject || !lettered) return []
  const draft = { title: '', book: 'summa', subject, language: 'Latin' } as const
  const { quality, highest, work, level = 0, tags = [] } = rules.procedures.manuscript(world, who, draft)
  const figures = { level, pace: work?.pace.value ?? 0 }
  const pace =
    work &&
    reckon(rules, 'writingPoints', work.pace, { who, subjects: [subject], tags: ['summa', ...tags], figures })
  const lacks = rules.procedures.illiteracy(rules, who, 'Latin', 'write')
  return [
    quality && relabelled(lacks ? `Writes at Quality, once at ${lacks}` : 'Writes at Quality', quality),
    highest && relabelled(`Highest summa, on ${subject}`, highest),
    pace && relabelled('Summa points a season', pace),
    relabelled('Copying points a season', reckon(rules, 'copyingPoints', copyingPace(rules, who), { who })),
    artsOpened(who) && relabelled('Levels of Lab Texts a season', labTextLevels(world, who, 'writing')),
  ].flatMap((one) => one || [])
}

const work = (world: World, who: Character): TotalGroup => ({
  id: 'work',
  title: 'In a season',
  note: artsOpened(who) ? 'One spell can use as many pawns of an Art as the score in that Art.' : '',
  totals: [
    ...(artsOpened(who) ? [relabelled('Pawns of vis in the laboratory', visLimit(world.rules, who))] : []),
    ...writing(world, who),
    ...(['creature', 'child'].includes(kindOf(who))
      ? []
      : [
          relabelled('Teaches one pupil at', lessonQuality(world, who, '', 1)),
          relabelled('Teaches a class at', lessonQuality(world, who, '', 3)),
        ]),
  ],
})

const spellsOf = (world: World, who: Character, spells: readonly SpellView[]): SpellView[] => {
  const cast = beforeTheDie(world, who)
  return spells.map((view) => {
    const { name, technique, form, level, requisites, ritual } = view
    const casting = {
      spell: name,
      technique,
      form,
      level,
      requisites,
      method: ritual ? 'ritual' : 'formulaic',
    } as const
    const rollable = (sum: Total): Rollable => rolledAs(sum, 'casting', { who: who.id, ...casting })
    const before = cast(casting)
    return {
      ...view,
      // A Ritual adds Artes Liberales and Philosophiae to its Casting Score.
      casting: rollable(ritual ? relabelled(`Casting Total for ${name}`, before.total) : view.casting),
      penetration: rollable(relabelled(`Penetration of ${name}`, before.penetration())),
    }
  })
}

/** As on a good day: a printed sheet outlasts the season's wounds, Fatigue and time away. */
const undisturbed = (who: Character): Character => ({
  ...who,
  wounds: new Map(),
  fatigue: new Map(),
  convalescence: new Map(),
  absences: new Map(),
})

/** A sheet to play from: with every total that a player asks for, and the roll that each leads to. */
export const wholeSheetOf = (world: World, held: Character, profile: Profile, withPairs = true): Sheet => {
  const sheet = sheetOf(world, held, profile)
  const who = undisturbed(held)
  const rollable = (sum: Total, values: object): Rollable =>
    rolledAs(sum, 'ability', { who: who.id, ...values })
  for (const name of CHARACTERISTICS)
    sheet.characteristicTotals[name] = rollable(sheet.characteristicTotals[name], { characteristic: name })
  return {
    ...sheet,
    abilities: sheet.abilities.map((one) => ({ ...one, inUse: rollable(one.inUse, { ability: one.name }) })),
    spells: spellsOf(world, who, sheet.spells),
    totals: {
      pairs: withPairs && artsOpened(who) ? pairTables(world, who) : [],
      groups: [rolls(world, who), work(world, who)].filter(({ totals }) => totals.length),
    },
  }
}
