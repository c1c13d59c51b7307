import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, nameOf } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { animalOf, familiarId, familiarOf, magusOf } from '#rules/game/characters/familiar'
import { artsOpened, POINTS_COST, pointsFor } from '#rules/game/characters/scores'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { FAMILIAR_SPECIALITIES, type LabTask } from '#rules/game/laboratory/lab-total'
import { unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import { editOf, withEdit } from '#shared/edits'
import {
  type Beast,
  CORD_NAMES,
  CORDS,
  type Cords,
  FAERIE_CORD_NAMES,
  FAERIE_CORDS,
  FaerieCords,
  type Familiar,
} from '#shared/enchantments'
import { markedName } from '#shared/references'
import { Refusal } from '#shared/refusal'
import type { Payment } from '#shared/topics/enchanting'
import type { Term, Total } from '#shared/total'
import { capitalised, listed } from '#shared/words'
import { offer, toMagi, typedPower } from './offering'
import { payVis } from './payment'
import { instilled, namePower } from './powers'
import { BOND_ART_BONUS, BOND_BASE_LEVEL } from './tables'
import { designed, effectTask, invest, textsOf, writeTexts } from './work'

const boundTo = (world: World, who: Character): Familiar => {
  const familiar = familiarOf(world, who)
  if (!familiar) throw new Refusal(`${who.name} has no familiar in that season. Bind one first.`)
  return familiar
}

/** The animal of a new bond: a creature of the saga as its sheet has it, or else one that this entry brings in. */
export const beastIn = (context: Context, given: Beast): Omit<Familiar, 'pawns' | 'powers'> => {
  if (!given.creature) {
    if (!given.name) throw new Refusal('Give the familiar a name, or choose a creature of the saga.')
    const creature = familiarId(context.id)
    return { ...given, creature, name: markedName(creature, given.name) }
  }
  const creature = characterIn(context.state, given.creature)
  const magus = magusOf(context.state, creature)
  if (artsOpened(creature)) throw new Refusal(`${creature.name} has Hermetic Arts, and cannot be a familiar.`)
  if (!isAlive(creature)) throw new Refusal(`${creature.name} is dead.`)
  if (magus) throw new Refusal(`${creature.name} is the familiar of ${magus.name}. End that bond first.`)
  return { ...given, ...animalOf(context, creature), ...(given.animal && { animal: given.animal }) }
}

/** `withFamiliars` takes the animal's figures on to its sheet. */
const keep = (out: Outcome, who: Character, familiar: Familiar | null): void =>
  out.hold(who, { list: 'familiar', key: 'bond', value: familiar })

const bonding = ({ technique, form, focus }: Beast): LabTask => ({
  technique,
  form,
  focus,
  tags: ['familiar'],
  specialities: FAMILIAR_SPECIALITIES,
})

const bondLevel = ({ rules }: World, who: Character, { might, size }: Beast): Total =>
  reckon(
    rules,
    'bondLevel',
    total('Level of the bond', [
      term('Base', BOND_BASE_LEVEL),
      term('Magic Might', might),
      term('Size × 5', 5 * size),
    ]),
    { who },
  )

export const cordPrices = (cords: Cords): Term[] =>
  CORDS.map((cord) => term(`${CORD_NAMES[cord]} +${cords[cord]}`, pointsFor(cords[cord], POINTS_COST)))

const cordCost = ({ rules }: World, who: Character, cords: Cords & FaerieCords): Total =>
  reckon(
    rules,
    'cordCost',
    total('Cost of the cords', [
      ...cordPrices(cords),
      ...FAERIE_CORDS.filter((cord) => cords[cord]).map((cord) =>
        term(`${FAERIE_CORD_NAMES[cord]} +${cords[cord]}`, pointsFor(cords[cord] ?? 0, POINTS_COST)),
      ),
    ]),
    { who },
  )

/** The vis follows the Lab Total, so cords of a given strength cost the same in one season or in several. */
const forge = (
  context: Context,
  out: Outcome,
  who: Character,
  payment: Payment,
  lab: Total,
  familiar: Familiar,
): void => {
  const cords = cordCost(context, who, familiar)
  if (cords.value > lab.value)
    out.warn(who, `Those cords cost ${cords.value} points, and the Lab Total is ${lab.value}.`)
  const line = out.line(who)
  line.totals.push(cords)
  const forged = [...CORDS, ...FAERIE_CORDS.filter((cord) => familiar[cord])]
  line.details.push(`Cords ${forged.map((cord) => `${cord} +${familiar[cord]}`).join(', ')}`)
  const base = total('Pawns of vis', [term(`Lab Total ${lab.value} ÷ 5`, Math.ceil(lab.value / 5))])
  const cost = reckon(context.rules, 'bondVis', base, { who }, [
    { label: 'Already in the bond', add: -familiar.pawns, notBelow: 0 },
  ])
  payVis(context, out, who, payment, cost, [familiar.form, familiar.technique])
  keep(out, who, { ...familiar, pawns: familiar.pawns + cost.value })
}

export const bindFamiliar: ActivityRule<ActivityOf<'bindFamiliar'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    familiar: toMagi((query) => {
      const bond = familiarOf(query, query.who)
      const familiar = { name: capitalised(query.text) || 'Familiar', technique: 'Rego', form: 'Animal' }
      return bond
        ? [
            ...unfinished(query, 'empowerBond'),
            offer(
              query,
              'strengthenCords',
              { gold: bond.gold, silver: bond.silver, bronze: bond.bronze, ...FaerieCords.parse(bond) },
              { title: `Strengthen the cords to ${bond.name}…`, detail: '', incomplete: true },
            ),
            offer(
              query,
              'empowerBond',
              { power: typedPower(query) },
              { title: `Empower the bond with ${bond.name}…`, detail: '', incomplete: true },
            ),
          ]
        : [
            offer(
              query,
              'bindFamiliar',
              { familiar },
              { title: 'Bind a familiar…', detail: 'The bond and its three cords', incomplete: true },
            ),
          ]
    }),
  },
  resolve(input, context, out) {
    const familiar = beastIn(context, input.familiar)
    out.summary = `${nameOf(context.state, input.who)} binds ${familiar.name} as a familiar`
    labSeason(context, out, input, `Bind ${familiar.name}`, bonding(familiar), (who, lab) => {
      const level = bondLevel(context, who, familiar)
      out.line(who).totals.push(level)
      if (lab.value < level.value)
        return out.warn(who, `Lab Total ${lab.value} must reach the level of the bond, ${level.value}.`)
      const old = familiarOf(context, who)
      if (old) out.warn(who, `${who.name} already has a familiar, ${old.name}, whose bond this ends.`)
      forge(context, out, who, input, lab, { ...familiar, pawns: 0, powers: [] })
      out.news.push(`${who.name} bound ${familiar.name} as a familiar.`)
    })
  },
}

export const strengthenCords: ActivityRule<ActivityOf<'strengthenCords'>> = {
  tone: 'lab',
  free: true,
  verbs: {},
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const familiar = boundTo(context, who)
    const { gold, silver, bronze } = input
    const binding = FaerieCords.parse({ ...familiar, ...input })
    out.summary = `${who.name} strengthens the cords to ${familiar.name}`
    labSeason(
      context,
      out,
      input,
      `Strengthen the cords to ${familiar.name}`,
      bonding(familiar),
      (_, lab) => {
        for (const cord of CORDS)
          if (input[cord] < familiar[cord])
            out.warn(who, `The ${CORD_NAMES[cord].toLowerCase()} is already +${familiar[cord]}.`)
        forge(context, out, who, input, lab, { ...familiar, ...binding, gold, silver, bronze })
      },
    )
  },
}

export const empowerBond: ActivityRule<ActivityOf<'empowerBond'>> = {
  tone: 'lab',
  free: true,
  verbs: {},
  books: textsOf,
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const familiar = boundTo(context, who)
    const { spell } = input.power
    const shared = [familiar.technique, familiar.form].filter(
      (art) => art === spell.technique || art === spell.form,
    )
    const task = effectTask(
      context,
      who,
      input,
      'familiar',
      shared.map((art) => term(`Bound with ${art}`, BOND_ART_BONUS)),
    )
    const vessel = { id: 'bond', name: `the bond with ${familiar.name}`, powers: familiar.powers }
    out.summary = `${who.name} instils ${spell.name} in ${vessel.name}`
    labSeason(
      context,
      out,
      input,
      `Empower the bond: ${spell.name}`,
      { ...task, focus: task.focus || familiar.focus },
      (_, lab, quirks) => {
        const { powers, level } = designed(context, out, who, input, 'bond')
        const made = invest(context, out, who, input, { lab, vessel, powers, level, quirks })
        if (!made) return
        keep(out, who, { ...familiar, powers: [...familiar.powers, ...made] })
        writeTexts(context, out, who, input, { kind: 'bond', parts: [], bonuses: [] })
        out.news.push(`${who.name} instilled ${listed(powers.map(namePower))} in ${vessel.name}.`)
      },
    )
  },
}

export const familiar: EventRule<'familiar'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const why = input.reason ? `: ${input.reason}` : ''
  if (!input.familiar) {
    const { name } = boundTo(context, who)
    out.summary = `${who.name} loses the familiar ${name}${why}`
    out.line(who, `Loses the familiar ${name}`)
    out.news.push(`${who.name} lost the familiar ${name}${why}.`)
    return keep(out, who, null)
  }
  const held = input.was ? boundTo(context, who) : familiarOf(context, who)
  const old = (input.familiar.creature ?? held?.creature) === held?.creature ? held : undefined
  const given = { ...input.familiar, powers: input.powers }
  const bound = ({ powers, ...beast }: typeof given): Omit<Familiar, 'pawns'> => ({
    ...(old ? { ...beast, creature: old.creature, name: old.name } : beastIn(context, beast)),
    powers: powers?.map((power) => instilled(context.rules, power)) ?? old?.powers ?? [],
  })
  const beast = old && input.was ? withEdit(old, editOf(given, input.was, bound)) : bound(given)
  out.summary = `${who.name}’s familiar ${beast.name} is ${old ? 'changed' : 'entered'}${why}`
  out.line(who, `Familiar: ${beast.name}`)
  // Of a bond made before the saga, the least that it can have cost is taken as paid.
  const least = Math.max(bondLevel(context, who, beast).value, cordCost(context, who, beast).value)
  keep(out, who, { ...beast, pawns: old?.pawns ?? Math.ceil(least / 5) })
}
