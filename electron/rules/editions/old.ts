import type { Procedures, Ruleset, Variant, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { STAND_IN } from '#rules/engine/total'
import { FLUENCY } from '#rules/game/books/writing'
import { score } from '#rules/game/characters/scores'
import { ABILITY_GROUP_NAMES } from '#shared/catalogue'
import type { Block, Sheet, TraitView } from '#shared/views/sheet'
import { signed } from '#shared/words'
import { groupsIn } from './abilities'
import { startingConfidence } from './confidence'
import { OLD_CREATION, OLD_TRAINING } from './creation'
import { bonusesTo, knownPoints, traitPoints } from './traits'

/** What the 3rd and 4th editions have in common. */

/** The score in a Speak Ability that someone lacks for a task. The 5th edition's levels stand in until the GM types others. */
export const speechLacking = (
  rules: Ruleset,
  who: Character,
  speak: string,
  task: keyof typeof FLUENCY,
): string | undefined => {
  const { oldFluency } = rules.tables
  const least = (oldFluency ?? FLUENCY)[task]
  return score(rules, who, speak) < least
    ? `${speak} ${least}${oldFluency ? '' : ` (${STAND_IN})`}`
    : undefined
}

/** Speak, and letters: Scribe, or what serves for it in the 5th edition. */
const illiteracy: Procedures['illiteracy'] = (rules, who, language, task) => {
  const [speak, scribe] = [rules.procedures.abilityFor(language, who), `Scribe ${language}`]
  const letters = [scribe, 'Scribe Latin', 'Artes Liberales', 'Humanities'].some(
    (one) => score(rules, who, one) > 0,
  )
  return speechLacking(rules, who, speak, task) ?? (letters ? undefined : `${scribe} 1`)
}

const notes = (sheet: Sheet, edition: string): Block => {
  const priced = (traits: TraitView[]): string => traits.map(({ name, cost }) => `${name} ${cost}`).join(', ')
  const guessed = [...sheet.virtues, ...sheet.flaws].some(({ cost }) => cost.endsWith('*'))
  const rows = [
    ['Virtues', priced(sheet.virtues)],
    ['Flaws', priced(sheet.flaws)],
    ...Object.entries(ABILITY_GROUP_NAMES).map(([group, name]) => [
      `${name}s`,
      sheet.abilities
        .filter((one) => one.group === group)
        .map((one) => `${one.name} ${one.score}`)
        .join(', '),
    ]),
    ['Twilight Points', sheet.warping.points ? `${sheet.warping.points}` : ''],
    [
      'Stand-ins',
      `${guessed ? 'Points marked *, combat' : 'Combat'}, wounds, casting totals and the gain of Decrepitude follow the 5th edition.`,
    ],
  ]
  return { title: `In the ${edition}`, rows: rows.filter(([, text]) => text), ownTab: true }
}

const writes = (world: World, sheet: Sheet, edition: string): Partial<Sheet> => {
  const [groupOf, { catalogue }] = [groupsIn(world), world.rules]
  const priced = ({ size, ...trait }: TraitView): TraitView => {
    const entry = catalogue.trait(trait)?.entry
    const points = traitPoints({ ...trait, size: size ?? entry?.sizes.at(-1), entry })
    const doubt = points && knownPoints(trait, entry) === undefined ? '*' : ''
    return { ...trait, cost: signed(trait.kind === 'flaw' ? -points : points) + doubt }
  }
  const { points } = sheet.warping
  const written = {
    abilities: sheet.abilities.map((one) => ({ ...one, group: groupOf(one.name) })),
    virtues: sheet.virtues.map(priced),
    flaws: sheet.flaws.map(priced),
    confidence: sheet.confidence && { ...sheet.confidence, points: sheet.confidence.score },
    warping: { score: points, extra: points, step: world.rules.tables.twilightPoints.final, points },
  }
  return { ...written, blocks: [...sheet.blocks, notes({ ...sheet, ...written }, edition)] }
}

export const old = (label: string): Variant => ({
  label,
  tables: { abilityCost: 1 },
  // A potion ends with the first roll that does harm.
  procedures: { illiteracy, ritualFails: ({ points }) => points > 0 },
  creation: OLD_CREATION,
  training: OLD_TRAINING,
  adjust: {
    ...startingConfidence,
    scoreInUse: ({ who, rules, subjects: [subject = ''] = [] }) =>
      who ? (['affinity', 'knack'] as const).flatMap((role) => bonusesTo(rules, who, subject, role)) : [],
  },
  writes: (world, sheet) => writes(world, sheet, label),
})
