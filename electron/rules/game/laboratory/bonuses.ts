import type { Adjustment, RuledSituation, Situation } from '#rules/engine/modifier'
import type { Variant, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { isArt } from '#shared/arts'
import type { LAB_ACTIVITIES } from '#shared/catalogue'
import type { Lab } from '#shared/lab'
import { listed } from '#shared/words'
import { hoursKept, withdrawalOf } from './hours'
import { barredIn, figuresOf, type LabFigures, labOf, userSizeIn, workplaceOf } from './labs'

type LabActivity = (typeof LAB_ACTIVITIES)[number]

/** The tags of the work that each activity Specialization helps. */
const TAGS: Record<LabActivity, readonly string[]> = {
  Experimentation: ['experimenting'],
  Familiar: ['familiar'],
  Items: ['items'],
  'Longevity Rituals': ['longevity'],
  Spells: ['inventing'],
  Teaching: [],
  Texts: ['labText', 'decoding'],
  'Vis Extraction': ['extracting'],
}

const activitiesIn = (tags: readonly string[]): string[] =>
  Object.entries(TAGS).flatMap(([name, own]) => (own.some((tag) => tags.includes(tag)) ? [name] : []))

const concerned = (lab: Lab, ...names: string[]): string[] =>
  lab.traits.flatMap(({ name, concerns = [] }) => (names.includes(name) ? concerns : []))

/** Why this work cannot be done in the laboratory that someone uses. */
export const barredWork = ({ state, rules }: World, who: Character, tags: readonly string[]): string[] => {
  const { id, lab } = workplaceOf(state, who)
  if (!id && who.facts.noLab) return [`${who.name} has no laboratory.`]
  const doing = activitiesIn(tags)
  const barred = [...concerned(lab, 'Missing Equipment', 'Restriction'), ...barredIn(lab, rules)].filter(
    (name) => doing.includes(name),
  )
  const only = concerned(lab, 'Elementary')
  return [
    ...barred.map((name) => `${lab.name} allows no work of this kind: ${name}.`),
    ...(only.length && !only.some((name) => doing.includes(name))
      ? [`${lab.name} is fitted only for ${listed(only)}.`]
      : []),
  ]
}

/** What the Texts Specialization adds to a language or to Scribe. */
export const textsBonus = ({ specializations }: LabFigures): Adjustment => ({
  label: 'Laboratory: Texts',
  add: Math.floor((specializations.get('Texts')?.value ?? 0) / 3),
})

/** What a laboratory, and the hours kept in it, do to the totals of the one who uses it. */
export const labBonuses = ({ state, season }: Pick<World, 'state' | 'season'>): Variant['adjust'] => {
  const from =
    (
      place: typeof labOf,
      terms: (figures: LabFigures, situation: RuledSituation, lab: Lab) => Adjustment[],
    ) =>
    (situation: RuledSituation): Adjustment[] => {
      const { who, rules } = situation
      const placed = who && place(state, who)
      if (!who || !placed?.id) return []
      return terms(
        figuresOf(placed.lab, rules, userSizeIn({ rules, season }, placed.lab, who)),
        situation,
        placed.lab,
      )
    }
  const work = from(workplaceOf, ({ scores, specializations }, { subjects = [], tags = [] }, lab) => {
    const involved = [...subjects.filter(isArt), ...activitiesIn(tags)]
    return [
      { label: 'Laboratory: General Quality', add: scores.quality.value },
      ...[...specializations]
        .filter(([on]) => involved.includes(on))
        .map(([on, { value }]) => ({ label: `Laboratory: ${on}`, add: value })),
      ...(concerned(lab, 'Missing Ingredients').some((art) => involved.includes(art))
        ? [{ label: 'Laboratory: Missing Ingredients', times: 0.5 }]
        : []),
    ]
  })
  const health = (share: number): ((situation: RuledSituation) => Adjustment[]) =>
    from(labOf, ({ scores }) => [
      { label: 'Laboratory: Health', add: Math.floor(scores.health.value * share) },
    ])
  const texts = from(labOf, (figures) => [textsBonus(figures)])
  const withdrawal = ({ who }: Situation, per: number): Adjustment[] =>
    who ? [{ label: 'Recovering from Addled seasons', add: -Math.ceil(withdrawalOf(who, season) / per) }] : []

  return {
    labTotal: (situation) => [...work(situation), ...withdrawal(situation, 1)],
    leastFatigue: (situation) =>
      withdrawal(situation, 5).map(({ label, add = 0 }) => ({ label, add: Math.min(4, -add) })),
    advancement: (situation) => (situation.tags?.includes('exposure') ? [] : withdrawal(situation, 5)),
    botchDice: from(workplaceOf, ({ scores }, { tags }) =>
      tags?.includes('laboratory')
        ? [{ label: 'Laboratory: Safety', add: -scores.safety.value, notBelow: 0 }]
        : [],
    ),
    teachingQuality: from(labOf, ({ specializations }) => [
      { label: 'Laboratory: Teaching', add: Math.min(3, specializations.get('Teaching')?.value ?? 0) },
    ]),
    writingPoints: texts,
    copyingPoints: texts,
    recovery: (situation) => [...health(1)(situation), ...hoursKept(situation.who, season, 'recovery')],
    livingConditions: (situation) => [
      ...health(0.5)(situation),
      ...hoursKept(situation.who, season, 'living'),
    ],
    agingRolls: ({ who }) => hoursKept(who, season, 'aging'),
  }
}
