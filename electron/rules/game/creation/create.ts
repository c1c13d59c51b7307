import { isLivingLanguage } from '#rules/catalogue/abilities'
import { abilityNames } from '#rules/catalogue/offered'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { draftOf } from '#rules/game/characters/sheet-draft'
import { freeVigil, spellKey } from '#rules/game/characters/spells'
import { inbornMight } from '#rules/game/combat/resistance'
import { isArt } from '#shared/arts'
import {
  type Budget,
  type Build,
  type BuildPreview,
  type Step,
  STEP_NAMES,
  type TemplateView,
} from '#shared/build'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Trait } from '#shared/character'
import { sumOf } from '#shared/collections'
import { yearOf } from '#shared/season'
import type { SheetDraft } from '#shared/sheet-draft'
import type { Total } from '#shared/total'
import { alphabetical, capitalised, listed, signed } from '#shared/words'
import { reputationsOf } from './brought'
import { abilityCap, spendPools } from './experience'
import { makingOf } from './making'
import { reckonFor } from './pools'
import type { Making, Template } from './procedure'

export const templateView = (id: string, { label, line, hermetic = false }: Template): TemplateView => ({
  id,
  label,
  line,
  hermetic,
})

const budget = (id: string, step: Step, allowed: Total, spent: number): Budget => ({
  id,
  step,
  label: allowed.label,
  allowed,
  spent,
  left: allowed.value - spent,
})

const traitBudgets = (making: Making): Budget[] => {
  const { world, template, traits } = making
  const points = (sort: Trait['kind']): number =>
    traits
      .filter(({ kind, free }) => kind === sort && !free)
      .reduce((sum, trait) => sum + world.rules.creation.traitPoints(trait), 0)
  const flaws = reckonFor(making, 'flawPoints', 'Flaws', term(template.label, template.flawPoints))
  const earned = Math.min(points('flaw'), flaws.value) * template.virtuesPerFlaw
  const virtues = reckonFor(making, 'virtuePoints', 'Virtues', term('From the Flaws taken', earned))
  return [
    budget('flaws', 'traits', flaws, points('flaw')),
    budget('virtues', 'traits', virtues, points('virtue')),
  ]
}

/** Leaves the Characteristics on the character in the making. */
const buyCharacteristics = ({ world: { rules }, build, who }: Making): BuildPreview['characteristics'] =>
  Object.fromEntries(
    CHARACTERISTICS.map((key) => {
      const [name, bought] = [CHARACTERISTIC_NAMES[key], build.characteristics[key] ?? 0]
      const score = reckon(rules, 'startingCharacteristic', total(name, [term('Bought', bought)]), {
        who,
        subjects: [name],
        tags: [key],
      })
      who.counts.set(key, score.value)
      return [key, { cost: rules.creation.characteristicCost(bought), score }]
    }),
  ) as BuildPreview['characteristics']

const houseOf = ({ world, build, template }: Making): BuildPreview['house'] => {
  const house = template.hermetic && world.rules.catalogue.named('houses', build.house)
  if (!house) return null
  const picks = house.picks.map(
    ({ size, kind, sort }) => `a ${capitalised(size)} ${capitalised(kind)} (${sort})`,
  )
  return { line: house.line, virtues: house.virtues, picks: listed(picks) }
}

const reminders = ({ world, who, build }: Making): string[] => [
  ...(build.labYears || build.labSeasons ? ['Add what was made in the laboratory to the sheet.'] : []),
  ...(world.rules.unconfirmed.includes('startingConfidence')
    ? ['The starting Confidence is unconfirmed for this edition.']
    : []),
  ...[...who.reputations.values()].map(
    ({ content, type }) =>
      `The Reputation “${content}” (${type}) comes with a Virtue or Flaw. Reword it on the sheet if you wish.`,
  ),
  'Other Reputations, equipment and notes go on the sheet.',
]

export interface Created {
  who: Character
  sheet: SheetDraft
  preview: BuildPreview
}

/** Works out a character from the choices made, before any aging: the sheet, with every budget, cap and broken rule. */
export const create = (world: World, build: Build): Created => {
  const { creation, variants } = world.rules
  const making = makingOf(world, build)
  const { template, who, age } = making
  const characteristics = buyCharacteristics(making)
  const size = reckonFor(making, 'startingSize', 'Size', term('A human', 0))
  const confidence = {
    score: reckonFor(making, 'startingConfidence', '', term(template.label, template.confidence.score)).value,
    points: reckonFor(
      making,
      'startingConfidencePoints',
      '',
      term(template.label, template.confidence.points),
    ).value,
  }
  Object.assign(who.facts, {
    born: yearOf(world.season) - age,
    house: (template.hermetic && build.house) || undefined,
    role: build.role || undefined,
    size: size.value || undefined,
    confidence: confidence.score || undefined,
    longevity: build.longevity || undefined,
  })
  if (world.rules.notation.plainPoints) confidence.points = confidence.score
  who.counts.set('confidence', confidence.points)
  const might = inbornMight(world, who)
  if (might)
    Object.assign(who.facts, {
      might,
      alignedWith: making.traits.findLast(({ entry }) => entry?.brings?.realm)?.entry?.brings?.realm,
    })
  for (const trait of making.traits) {
    for (const [key, reputation] of reputationsOf(trait)) who.reputations.set(key, reputation)
    for (const [name, score] of Object.entries(trait.entry?.brings?.personality ?? {}))
      who.personality.set(name, score)
  }
  for (const { name, score } of build.personality) who.personality.set(name, score)
  const lived = spendPools(making)
  const vigil = freeVigil(world.rules, who, [...who.spells.values()])
  if (vigil) who.spells.set(spellKey(vigil), vigil)
  const typed = term('As typed', build.warpingPoints)
  who.counts.set('warping', reckonFor(making, 'startingWarping', '', typed).value)
  // A speciality outlasts its Ability in the choices, but not on the sheet.
  for (const subject of who.specialities.keys()) if (!who.xp.get(subject)) who.specialities.delete(subject)

  const budgets = [
    ...traitBudgets(making),
    budget(
      'characteristics',
      'characteristics',
      reckonFor(
        making,
        'characteristicPoints',
        'Characteristics',
        term('Everyone', creation.characteristicPoints),
      ),
      sumOf(Object.values(characteristics), ({ cost }) => cost),
    ),
    ...lived.pools.map(({ id, step, allowed, spent }) => budget(id, step, allowed, spent)),
  ]
  const limit = creation.characteristicLimit
  const warnings = [
    ...budgets
      .filter(({ left }) => left < 0)
      .map(({ step, label, allowed, spent }) => ({
        step,
        text: `${label}: ${spent} spent of ${allowed.value}.`,
      })),
    ...CHARACTERISTICS.filter((key) => Math.abs(build.characteristics[key] ?? 0) > limit).map((key) => ({
      step: 'characteristics' as const,
      text: `${CHARACTERISTIC_NAMES[key]} can be bought from ${signed(-limit)} to ${signed(limit)}.`,
    })),
    ...lived.warnings,
    ...[...creation.checks, ...variants.flatMap(({ creationChecks = [] }) => creationChecks)].flatMap(
      (check) => check(making),
    ),
  ]
  const sheet = draftOf(world, who)
  const steps = new Set<string>(['concept', 'personality', 'review', ...budgets.map(({ step }) => step)])
  return {
    who,
    sheet,
    preview: {
      template: templateView(build.template, template),
      steps: (Object.keys(STEP_NAMES) as Step[]).filter((step) => steps.has(step)),
      age,
      usualAge: template.age,
      house: houseOf(making),
      given: making.traits.filter(({ given }) => given).map(({ name }) => name),
      lines: making.traits.flatMap(({ name, entry }) => (entry ? { name, line: entry.line } : [])),
      languages: abilityNames(world).filter(isLivingLanguage),
      budgets,
      pools: lived.pools,
      characteristics,
      abilityCap: abilityCap(making),
      scores: sheet.scores
        .filter(({ score, extra }) => score || extra)
        .map(({ name, score, extra }) => ({ name, art: isArt(name), score, extra }))
        .sort((a, b) => alphabetical(a.name, b.name)),
      size,
      confidence,
      warnings,
      reminders: reminders(making),
    },
  }
}
