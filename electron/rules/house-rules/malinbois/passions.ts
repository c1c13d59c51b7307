import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { type TraitEntry, worksAs } from '#rules/catalogue/trait-entry'
import { sizeIn } from '#rules/catalogue/trait-reader'
import { traitPoints } from '#rules/editions/traits'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter, type Character, characterIn, isAlive, nameOf, xpIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { rollExtra, STRESS_ROLLS } from '#rules/game/casting/guided'
import { score, xpFor } from '#rules/game/characters/scores'
import type { Trait } from '#shared/character'
import type { SheetAction } from '#shared/contract/packs'
import type { EventOf } from '#shared/events'
import { listedIn } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { Passion, SPANS } from '#shared/topics/malinbois'
import { capitalised, counted, folded } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { rollerIn, withBonus } from './rolling'

export const PASSIONS = 'malinbois.passions'
const TITLE = 'Passions'

/** Its score is kept as an Ability's is, so that any experience can raise it. */
const subjectOf = (name: string): string => `Passion: ${name}`
export const passionScore = ({ rules }: World, who: Character, { name }: Passion): number =>
  score(rules, who, subjectOf(name))

const lostOf = (world: World, who: Character, one: Passion): number[] =>
  one.lostAt.filter((score) => score >= passionScore(world, who, one))

const inHand = (world: World, who: Character, one: Passion): number =>
  Math.max(
    0,
    one.cost - one.scene - one.day - one.story - Number(one.roused) - lostOf(world, who, one).length,
  )

/** The points that are out, and when each returns. */
export const absentPoints = (world: World, who: Character, one: Passion): string[] => {
  const lost = lostOf(world, who, one).length
  return [
    ...(one.roused ? ['1 on this scene'] : []),
    ...SPANS.flatMap((span) => (one[span] ? `${one[span]} for the ${span}` : [])),
    ...(lost ? [`${lost} until the score rises`] : []),
  ]
}

export const putPassion = (out: Outcome, who: Character, one: Passion): void =>
  out.hold(who, { list: 'passions', key: folded(one.name), value: one })

/** A new Passion has a score of its cost, unless it has experience already. */
const begin = ({ rules }: World, out: Outcome, who: Character, one: Passion, xp: number): void => {
  putPassion(out, who, one)
  if (!xp) out.grant(who, subjectOf(one.name), xpFor(rules, subjectOf(one.name), one.cost))
}

const VIRTUE = 'passion'

/** The Passion that a Virtue buys, at its price. Without one, a Major Virtue costs 3. */
const boughtAs = ({ rules }: World, trait?: Trait): Passion | undefined => {
  const { entry, choice = '' } = (trait && rules.catalogue.trait(trait)) ?? {}
  if (!trait || !worksAs(entry, VIRTUE)) return undefined
  const cost = traitPoints({ ...trait, size: trait.size ?? sizeIn(trait.name), entry })
  return Passion.safeParse({ name: capitalised(choice), cost }).data
}

/** A Virtue is taken, repriced or given up, and its Passion follows. */
const follow = (context: Context, out: Outcome, who: Character, before?: Trait, after?: Trait): void => {
  const [was, one] = [boughtAs(context, before), boughtAs(context, after)]
  if (was && folded(was.name) !== folded(one?.name ?? ''))
    out.hold(who, { list: 'passions', key: folded(was.name), value: null })
  if (!one) return
  const held = who.passions.get(folded(one.name))
  if (held && (!was || was.cost === one.cost)) return
  const subject = subjectOf(one.name)
  const given = out.effects.some(
    (effect) => effect.op === 'xp' && effect.who === who.id && effect.subject === subject,
  )
  out.line(who, TITLE)
  if (!held) return begin(context, out, who, one, xpIn(who, subject) || Number(given))
  putPassion(out, who, { ...held, cost: one.cost })
  const short = xpFor(context.rules, subject, one.cost) - xpIn(who, subject)
  if (short > 0 && !given) out.grant(who, subject, short)
}

export const passion = (input: EventOf<'passion'>, context: Context, out: Outcome): void => {
  requireRule(context.state, PASSIONS, TITLE)
  const who = characterIn(context.state, input.who)
  const key = folded(input.was ?? input.name)
  const before = who.passions.get(key)
  const name = capitalised(input.name)
  const xp = xpIn(who, subjectOf(before?.name ?? name))
  out.line(who, `Passion: ${name}`)
  if (before && (!input.cost || before.name !== name)) {
    out.hold(who, { list: 'passions', key, value: null })
    out.grant(who, subjectOf(before.name), -xp)
    if (input.cost) out.grant(who, subjectOf(name), xp)
  }
  out.summary = input.cost
    ? `${who.name}’s Passion ${name} has ${counted(input.cost, 'point')}`
    : `${who.name} has the Passion ${name} no more`
  if (!input.cost) return
  const reached = before ? passionScore(context, who, before) : input.cost
  const lostAt = Array.from({ length: input.lost }, () => reached)
  begin(context, out, who, Passion.parse({ ...input, name, roused: before?.roused, lostAt }), xp)
}

export const passionEdits = (world: World, who: Character): SheetAction[] => [
  ...[...who.passions.values()].map((one): SheetAction => {
    const lost = lostOf(world, who, one).length
    return {
      label: `Change ${one.name}`,
      event: { kind: 'passion', who: who.id, was: one.name, ...one, lost },
    }
  }),
  { label: 'Add a Passion', event: { kind: 'passion', who: who.id } },
]

const rousing = rollExtra({
  to: ['ability', 'casting', STRESS_ROLLS],
  schema: z.object({ passion: listedIn('passions', 'Passion activated').optional() }),
  before(input, context, out) {
    if (!input.passion) return
    const who = rollerIn(context.state, input)
    const one = who.passions.get(folded(input.passion))
    if (!one)
      throw new Refusal(
        `${who.name} has no Passion ${input.passion}. Add it on the sheet, under House rules.`,
      )
    if (!one.roused && !inHand(context, who, one))
      out.warn(who, `${who.name} has no ${one.name} point in hand.`)
    const bonus = term(subjectOf(one.name), passionScore(context, who, one), 'house rule')
    return { throwDie: (inner, wanted) => withBonus(context.shaping.throwDie(inner, wanted), bonus) }
  },
  after(input, context, out) {
    const who = input.passion ? rollerIn(context.state, input) : undefined
    const one = who?.passions.get(folded(input.passion ?? ''))
    if (!who || !one || one.roused) return
    putPassion(out, who, { ...one, roused: true })
    out.line(who).details.push(`1 ${one.name} point spent on this scene`)
  },
})

const CATALOGUE: CatalogueChanges = {
  traits: {
    items: [
      {
        id: VIRTUE,
        name: 'Passion (Feeling)',
        kind: 'virtue',
        sizes: ['major', 'minor'],
        type: 'General',
        line: 'Its price is both its score and the points with which to activate it.',
      },
      ...[1, 2, 3, 4, 5].map((points): TraitEntry => ({
        like: VIRTUE,
        name: `Passion +${points} (Feeling)`,
        kind: 'virtue',
        sizes: [points < 3 ? 'minor' : 'major'],
        type: 'General',
        points,
        line: `A Passion with a score of ${points}, and ${counted(points, 'point')} with which to activate it.`,
      })),
    ],
  },
}

export const passions = houseRule({
  id: 'passions',
  title: TITLE,
  summary:
    'A Passion has a score, which grows with experience, and as many points as its Virtue cost, which never grow. Activating it takes a point and no Confidence. The point returns when the scene ends if that was a triumph, with the day after a success, with the story if nothing was decided, and after a disaster only when the score rises.',
  ours: 'The source does not say what an active Passion does: here its score adds to the rolls that name it, and one point lasts the scene. The score is kept among the Abilities, and costs what they do.',
  settings: z.object({}),
  example: {
    of: 'A knight buys the Passion Valour for 3 Virtue points',
    shows(sandbox) {
      const who = sandbox.add('Hamo', { traits: ['Passion +3 (Valour)'] })
      const one = who.passions.get('valour')
      return one
        ? `Score ${passionScore(sandbox.world, who, one)}, and ${counted(one.cost, 'point')}`
        : 'No points of its own'
    },
  },
  workings: () => ({
    catalogue: CATALOGUE,
    rollExtras: [rousing],
    adopted(context, out) {
      const adopted = {
        ...context,
        rules: { ...context.rules, catalogue: context.rules.catalogue.with(CATALOGUE) },
      }
      for (const who of [...context.state.characters.values()].filter(isAlive))
        for (const trait of who.traits.values()) follow(adopted, out, who, undefined, trait)
    },
    after(input, context, out) {
      const { state, season } = context
      const changes = out.effects.flatMap((effect) =>
        effect.op === 'hold' && effect.put.list === 'traits' ? { id: effect.who, ...effect.put } : [],
      )
      const gained = changes.map(({ value }) => boughtAs(context, value ?? undefined)?.name)
      for (const { id, key, value } of changes) {
        const arrives = input.kind === 'sheet' && input.arrives
        const who = arrives ? blankCharacter(id, nameOf(state, id), season) : state.characters.get(id)
        // A Virtue that is only reworded may go under one key and come back under another.
        const stays = !value && gained.includes(boughtAs(context, who?.traits.get(key))?.name)
        if (who && !stays) follow(context, out, who, who.traits.get(key), value ?? undefined)
      }
    },
    blocks: (world, who) => [
      {
        title: TITLE,
        headings: ['Passion', 'Score', 'Points in hand', 'Points out'],
        rows: [...who.passions.values()].map((one) => [
          one.name,
          `${passionScore(world, who, one)}`,
          `${inHand(world, who, one)} of ${one.cost}`,
          absentPoints(world, who, one).join(', ') || 'None',
        ]),
      },
    ],
  }),
})
