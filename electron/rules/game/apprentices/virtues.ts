import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, onStage, xpIn } from '#rules/engine/state'
import { adjusted, bonusOf, term, total } from '#rules/engine/total'
import { artsOpened, xpFor } from '#rules/game/characters/scores'
import { gainTrait, heldTrait } from '#rules/game/characters/traits'
import { expose } from '#rules/game/study/learning'
import { lessonQuality } from '#rules/game/study/lessons'
import type { ActivityOf } from '#shared/activities'
import type { HouseItem } from '#shared/catalogue'
import type { Trait } from '#shared/character'
import { matches } from '#shared/words'
import { masterOf, noteSeason, traitNamed } from './record'
import { trainingUnder } from './training'

export const hermeticTraits = (world: World, who: Character, kind: Trait['kind']): Trait[] => {
  const { catalogue } = world.rules
  return [...who.traits.values()]
    .filter((trait) => trait.kind === kind && catalogue.trait(trait)?.entry.type === 'Hermetic')
    .map((trait) => ({ ...trait, size: trait.size ?? traitNamed(world, trait.name).size }))
}

export interface HouseVirtue {
  name: string
  house: HouseItem
  /** A Mystery Cult gives it in a season's Initiation, and other Houses by long company. */
  initiated: boolean
}

/** The Virtue of the master's House that the pupil has yet to gain. Of several, it is the master's own. */
export const houseVirtueFor = (
  { state, rules }: World,
  pupil: Character,
  master = masterOf(state, pupil),
  houseName = master?.facts.house,
): HouseVirtue | undefined => {
  const house = rules.catalogue.named('houses', houseName ?? '')
  if (!house || house.virtues.some((name) => heldTrait(rules, pupil, name))) return undefined
  const name = house.virtues.find((one) => master && heldTrait(rules, master, one)) ?? house.virtues[0]
  return name ? { name, house, initiated: house.type === 'Mystery Cult' } : undefined
}

export const giveHouseVirtue = (
  world: World,
  out: Outcome,
  who: Character,
  { name, house }: HouseVirtue,
): void => {
  gainTrait(out, who, { name, kind: 'virtue', size: 'free' })
  out.line(who).details.push(name)
  out.news.push(`${who.name} gained ${name}, the Virtue of House ${house.name}.`)
  if (house.ability && !xpIn(who, house.ability))
    out.grant(who, house.ability, xpFor(world.rules, house.ability, 1))
}

type Teaching = ActivityOf<'teachVirtue'>

/** Each Virtue that this teacher has and the pupil lacks, alone and with each of the teacher's Flaws. */
export const virtueLessons = (world: World, teacher: Character, pupil: Character): Teaching[] => {
  const lacking = (kind: Trait['kind']): string[] =>
    hermeticTraits(world, teacher, kind).flatMap(({ name }) =>
      heldTrait(world.rules, pupil, name) ? [] : name,
    )
  return lacking('virtue').flatMap((virtue) =>
    [undefined, ...lacking('flaw')].map((flaw) => ({
      kind: 'teachVirtue',
      who: teacher.id,
      pupils: [pupil.id],
      virtue,
      flaw,
    })),
  )
}

export const teachVirtue: ActivityRule<Teaching> = {
  tone: 'teaching',
  free: true,
  verbs: {
    virtue: (query) =>
      onStage(query.state)
        .filter((one) => one.facts.master === query.who.id || one.id === query.who.facts.master)
        .flatMap((one) =>
          one.facts.master === query.who.id
            ? virtueLessons(query, query.who, one)
            : virtueLessons(query, one, query.who),
        )
        .filter(({ virtue }) => matches(virtue, query.text))
        .map((activity) => ({ activity })),
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const { virtueTarget, traitWeight } = trainingUnder(rules)
    const teacher = characterIn(state, input.who)
    const pupil = characterIn(state, input.pupils[0] ?? '')
    const own = (name: string, kind: Trait['kind']): Trait => {
      const trait = hermeticTraits(context, teacher, kind).find(
        (one) => one.name === heldTrait(rules, teacher, name)?.name,
      )
      if (!trait)
        out.warn(
          teacher,
          `${name} is not a Hermetic ${kind === 'flaw' ? 'Flaw' : 'Virtue'} of ${teacher.name}’s.`,
        )
      return trait ?? traitNamed(context, name, kind)
    }
    const what = input.flaw ? `${input.virtue}, with ${input.flaw}` : input.virtue
    const mystery = houseVirtueFor(context, pupil, teacher)
    const initiation =
      mystery?.initiated &&
      rules.catalogue.traitNamed(mystery.name)?.entry === rules.catalogue.traitNamed(input.virtue)?.entry
    out.summary = `${teacher.name} teaches ${what} to ${pupil.name}`
    const line = out.line(teacher, initiation ? `Initiate ${pupil.name}` : `Teach ${pupil.name}: ${what}`)
    const { details } = out.line(
      pupil,
      initiation ? `Initiated by ${teacher.name}` : `Taught ${what} by ${teacher.name}`,
    )
    if (!artsOpened(pupil)) out.warn(pupil, `${pupil.name}’s Arts have not been opened.`)
    if (initiation) giveHouseVirtue(context, out, pupil, mystery)
    else {
      const virtue = own(input.virtue, 'virtue')
      const flaw = input.flaw ? own(input.flaw, 'flaw') : undefined
      const quality = adjusted(lessonQuality(context, teacher, virtue.name), [
        ...(flaw ? [{ label: `With ${flaw.name}`, add: traitWeight[flaw.size ?? 'minor'] }] : []),
        ...bonusOf(input),
      ])
      // A House's Virtue is free of cost, and is a Minor Virtue all the same.
      const target = total('Target level', [
        term(virtue.name, virtueTarget[virtue.size ?? 'minor']),
        ...hermeticTraits(context, pupil, 'virtue').map(({ name, size }) =>
          term(`Has ${name}`, traitWeight[size === 'major' ? size : 'minor']),
        ),
      ])
      line.totals.push(quality, target)
      if (heldTrait(rules, pupil, virtue.name)) out.warn(pupil, `${pupil.name} already has ${virtue.name}.`)
      else if (quality.value < target.value)
        out.warn(
          teacher,
          `${virtue.name} takes a Source Quality of ${target.value}, and this is ${quality.value}.`,
        )
      else {
        for (const trait of flaw ? [virtue, flaw] : [virtue]) gainTrait(out, pupil, trait)
        details.push(`Gains ${what}`)
        out.news.push(`${pupil.name} learned ${what} from ${teacher.name}.`)
      }
    }
    noteSeason(context, out, teacher, pupil, true)
    expose(context, out, pupil, ['Magic Theory'])
    expose(context, out, teacher, input.exposure?.length ? input.exposure : ['Teaching'])
  },
}
