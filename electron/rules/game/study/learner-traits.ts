import { isSupernatural, subjectNamed } from '#rules/catalogue/abilities'
import type { Context } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, count, xpIn } from '#rules/engine/state'
import { ageAt, artsOpened, isGifted, score, xpFor } from '#rules/game/characters/scores'
import { hasMark, marked, sizeTaken, taken, traitsWhere } from '#rules/game/characters/traits'
import { ELEMENTS } from '#rules/game/magic/arts'
import type { Study } from '#shared/activity-parts'
import { type Art, ARTS, FORMS, isArt, isTechnique, TECHNIQUES } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { yearOf } from '#shared/season'
import { folded } from '#shared/words'
import type { Lesson } from './lesson'

/** What a learner's own nature does to a lesson, where a plain modifier cannot say how. */

/** A Supernatural Ability can be begun only with a teacher, and against all other powers held. */
export const newPower = (
  { rules }: World,
  out: Outcome,
  who: Character,
  { source, subject }: Lesson,
): Adjustment[] => {
  if (
    !isSupernatural(subject) ||
    who.xp.has(subject) ||
    traitsWhere(rules, who, ({ grants, opens = [] }) => grants === subject || opens.includes(subject)).length
  )
    return []
  if (source !== 'teaching' && source !== 'training') {
    out.warn(who, `${subject} must first be taught or trained.`)
    return []
  }
  if (!isGifted(rules, who)) out.warn(who, `Only those with The Gift can learn ${subject} from another.`)
  const sum = (subjects: readonly string[]): number => sumOf(subjects, (one) => score(rules, who, one))
  return [
    { label: 'Other Supernatural Abilities', add: -sum([...who.xp.keys()].filter(isSupernatural)) },
    {
      label: 'Opened Arts',
      add: artsOpened(who) && !taken(rules, who, 'subtle-opening').length ? -Math.max(15, sum(ARTS)) : 0,
    },
  ]
}

const GORGIASTIC_WISDOM = 4

/** The Virtues and Flaws that bar or slow a gain. */
export const hindrances = (
  { season, rules }: World,
  out: Outcome,
  who: Character,
  { source, subject, from }: Lesson,
  study: Partial<Study>,
): Adjustment[] => {
  const barred = (label: string, why: string): Adjustment => {
    out.warn(who, why)
    return { label, max: 0 }
  }
  const taught = source === 'teaching' || source === 'training'
  const allowed = (choice = ''): boolean =>
    !choice ||
    isSupernatural(subject) ||
    choice.split(',').some((one) => folded(subjectNamed(one)) === folded(subject))
  return [
    ...marked(rules, who, 'onceAYear')
      .filter(() => who.studied.get(subject) === yearOf(season))
      .map(({ name }) => barred(name, `${name}: ${subject} has already gained this year.`)),
    ...marked(rules, who, 'restricted')
      .filter(({ choice }) => !taught && !allowed(choice))
      .map(({ name }) => barred(name, `Restricted Learning: ${subject} needs a teacher.`)),
    ...marked(rules, who, 'needsSurroundings')
      .filter(() => isArt(subject) && (source === 'book' || source === 'vis') && !study.surroundings)
      .map(({ name }) => barred(name, `${name}: tick “In the presence of the Art”.`)),
    ...(subject === 'Enigmatic Wisdom' && !(taught && /criamon/i.test(from?.facts.house ?? ''))
      ? taken(rules, who, 'gorgiastic')
      : []
    ).map(({ name }) => ({
      label: `${name}: stops at ${GORGIASTIC_WISDOM} without a Criamon’s help`,
      max: Math.max(0, xpFor(rules, subject, GORGIASTIC_WISDOM) - out.xpOf(who, subject)),
    })),
    ...marked(rules, who, 'nephilim')
      .filter(() => count(who, 'decrepitude') > 0)
      .map(({ name }) => ({ label: name, add: -Math.floor((ageAt(who, season) ?? 0) / 10), notBelow: 1 })),
  ]
}

/** The other Abilities that a Major Magian Lineage joins to this one, of those that she can learn. */
const linkedTo = ({ rules }: World, who: Character, subject: string): string[] =>
  taken(rules, who, 'magian-lineage')
    .filter((trait) => sizeTaken(trait) === 'major')
    .map(({ choice = '' }) => choice.split(',').map((one) => subjectNamed(one, who.xp.keys())))
    .flatMap((linked) => (linked.includes(subject) ? linked : []))
    .filter((other) => other !== subject && (!isSupernatural(other) || who.xp.has(other)))

/** The subjects that gain from the study of this one, of those that she has or her Virtues open, each with its xp. */
const alsoTaught = (
  { rules }: World,
  who: Character,
  subject: string,
  quality: number,
): [string, number][] => {
  const canLearn = (other: string): boolean =>
    who.xp.has(other) ||
    (isArt(other)
      ? artsOpened(who)
      : traitsWhere(rules, who, ({ opens = [] }) => opens.includes(other)).length > 0)
  return traitsWhere(rules, who, ({ alsoTeaches }) => alsoTeaches !== undefined).flatMap(
    ({ entry, choice }) =>
      (entry.alsoTeaches ?? []).flatMap(({ from = [], to, xp = Math.ceil(quality / 2), weakest }) => {
        if (!(entry.asks && choice ? [choice] : from).includes(subject)) return []
        const others = to.filter((other) => other !== subject && canLearn(other))
        const gaining = weakest ? others.sort((a, b) => xpIn(who, a) - xpIn(who, b)).slice(0, 1) : others
        return gaining.map((other): [string, number] => [other, xp])
      }),
  )
}

/** Experience that a Virtue gives on the side, outright. */
export const grantSideExperience = (
  context: Context,
  out: Outcome,
  who: Character,
  { source, subject }: Lesson,
  quality: number,
  study: Partial<Study>,
): void => {
  if (['book', 'teaching', 'training', 'practice'].includes(source)) {
    for (const other of linkedTo(context, who, subject)) out.grant(who, other, Math.ceil(quality / 2))
    for (const [other, xp] of alsoTaught(context, who, subject, quality)) out.grant(who, other, xp)
  }
  if (!isArt(subject) || !['book', 'vis', 'teaching'].includes(source)) return
  if (hasMark(context.rules, who, 'elemental') && ELEMENTS.includes(subject))
    for (const element of ELEMENTS) if (element !== subject) out.grant(who, element, Math.ceil(quality / 2))
  if (!hasMark(context.rules, who, 'insight')) return
  const [others, wanted]: [readonly Art[], number] = isTechnique(subject) ? [FORMS, 4] : [TECHNIQUES, 2]
  const weakest = others.toSorted((a, b) => score(context.rules, who, a) - score(context.rules, who, b))
  const chosen = (study.insight ?? []).filter((art) => others.includes(art))
  for (const art of [...new Set([...chosen, ...weakest])].slice(0, wanted)) out.grant(who, art, 1)
}

/** Some experience turns on dice thrown during a story, which only the table saw. */
export const remindOfPlay = ({ rules }: World, out: Outcome, who: Character): void => {
  for (const { name } of taken(rules, who, 'learn-ability-from-mistakes'))
    out.warn(
      who,
      `${name}: grant 5 xp for each game in which that roll botched or failed by one, unless it was recorded under Dice.`,
    )
  for (const { name } of taken(rules, who, 'broken-vessel'))
    out.warn(
      who,
      `${name}: take 5 xp for each 0 thrown in using a power, or a whole level for a botch, unless it was recorded under Dice.`,
    )
}
