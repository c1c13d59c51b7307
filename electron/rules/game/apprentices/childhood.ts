import { seeded } from '#rules/engine/dice'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { ageAt, nativeLanguageOf, nearestAbility } from '#rules/game/characters/scores'
import { gainTrait, heldTrait, marked } from '#rules/game/characters/traits'
import type { Child, LaterTrait } from '#shared/apprenticeship'
import { CHARACTERISTICS } from '#shared/character'
import { SheetDraft } from '#shared/sheet-draft'
import { loseTraits, traitNamed } from './record'

const ADULTHOOD = 21

export const describeLater = ({ outgrows, gains }: Omit<LaterTrait, 'age'>): string =>
  outgrows && gains
    ? `${outgrows} becomes ${gains}`
    : outgrows
      ? `Outgrows ${outgrows}`
      : `Gains ${gains ?? 'nothing'}`

export const laterTrait: EventRule<'laterTrait'> = ({ who: id, age, outgrows, gains }, context, out) => {
  const who = characterIn(context.state, id)
  const change = describeLater({ outgrows, gains })
  out.summary = `${who.name}, at ${age}: ${change}`
  out.line(who, `At ${age}: ${change}`)
  const old = outgrows ? heldTrait(context.rules, who, outgrows) : undefined
  const next = gains ? traitNamed(context, gains) : undefined
  if (outgrows && !old) out.warn(who, `${who.name} does not have ${outgrows}.`)
  if (old?.size && next && (old.kind !== next.kind || old.size !== next.size))
    out.warn(who, `${old.name} should give way to one of the same kind and size.`)
  const key = outgrows ?? gains
  if (key) out.hold(who, { list: 'laterTraits', key, value: { age, outgrows: old?.name ?? outgrows, gains } })
}

/** What changes by the start of next year: what the GM set for that age, and at 21 all that is a child's. */
export const changesDue = ({ rules, season }: World, who: Character): [string, Omit<LaterTrait, 'age'>][] => {
  const age = ageAt(who, season + 4) ?? 0
  const set = [...who.laterTraits].filter(([, change]) => change.age <= age)
  const childish = [
    ...(age >= ADULTHOOD && (age === ADULTHOOD || who.apprenticeship.size)
      ? marked(rules, who, 'childish')
      : []),
  ].filter(({ name }) => !set.some(([, { outgrows }]) => outgrows === name))
  return [
    ...set,
    ...childish.map(({ name }): [string, Omit<LaterTrait, 'age'>] => [name, { outgrows: name }]),
  ]
}

export const matures: EventRule<'matures'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const { details } = out.line(who, 'Grows up')
  out.summary = `${who.name} grows up`
  for (const [key, change] of changesDue(context, who)) {
    const { outgrows, gains } = change
    if (outgrows) loseTraits(out, who, [heldTrait(context.rules, who, outgrows)?.name ?? outgrows])
    if (gains) gainTrait(out, who, traitNamed(context, gains))
    else out.warn(who, `${outgrows} is outgrown. Add one of the same size to ${who.name}’s sheet.`)
    out.hold(who, { list: 'laterTraits', key, value: null })
    details.push(describeLater(change))
    out.news.push(`${who.name} grew up. ${describeLater(change)}.`)
  }
}

/** Seven points' worth, the first of which is Intelligence. */
const SPREADS = [
  [3, 1, 1, 0, 0, 0, 0, -1],
  [2, 2, 1, 1, 0, 0, 0, -1],
  [2, 2, 2, 1, 0, -1, -1, -1],
  [3, 2, 1, 0, 0, -1, -1, -1],
]
/** Each at 2 costs 15 xp: three for early childhood, and one for each later year. */
const PASTIMES = [
  'Athletics',
  'Awareness',
  'Folk Ken',
  'Stealth',
  'Swim',
  'Charm',
  'Guile',
  'Survival',
  'Brawl',
  'Animal Handling',
  'Bargain',
  'Music',
]

/** A Gifted child's opening sheet, with whatever the GM has left blank drawn from the seed. */
export const childSheet = (
  world: World,
  master: Character,
  child: Omit<Child, 'name'>,
  seed: string,
  localLanguage: string,
): SheetDraft => {
  const random = seeded(`${seed}/child`)
  const shuffled = <One>(list: readonly One[]): One[] =>
    list
      .map((one) => ({ one, place: random(0, 1e6) }))
      .sort((a, b) => a.place - b.place)
      .map(({ one }) => one)
  const [int = 0, ...rest] = SPREADS[random(0, SPREADS.length - 1)] ?? []
  const drawn = [int, ...shuffled(rest)]
  const given = Object.entries(child.characteristics ?? {}).filter(([, value]) => value !== undefined)
  const spoken = nativeLanguageOf(master)
  const traits = [...new Set(['The Gift', ...child.traits])].map((name) => traitNamed(world, name))
  const scores = new Map([
    ...shuffled(PASTIMES)
      .slice(0, child.age - 2)
      .map((name) => [name, 2] as const),
    ...traits
      .flatMap(({ name }) => world.rules.catalogue.traitNamed(name)?.entry.grants ?? [])
      .map((name) => [name, 1] as const),
    [child.language ?? spoken ?? localLanguage, 5],
  ])
  return SheetDraft.parse({
    facts: { kind: 'child' },
    age: child.age,
    characteristics: Object.fromEntries(
      given.length ? given : CHARACTERISTICS.map((name, at) => [name, drawn[at]]),
    ),
    traits,
    scores: [...new Map([...scores].map(([name, score]) => [nearestAbility(world.rules, name), score]))].map(
      ([name, score]) => ({ name, score }),
    ),
  })
}
