import { z } from 'zod'
import { subjectNamed } from '#rules/catalogue/abilities'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, xpIn } from '#rules/engine/state'
import { describeSpell, learnSpell } from '#rules/game/characters/spells'
import { gainTrait } from '#rules/game/characters/traits'
import { magnitude } from '#rules/game/magic/arts'
import { isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { listedIn, many, pick, text } from '#shared/fields'
import { Spell } from '#shared/spell'
import { counted, folded, listed } from '#shared/words'

export const TwilightEffects = z.object({
  scar: text('Twilight Scar', { hint: 'Once you know how it went' }).optional(),
  subject: pick('subject', 'Knowledge gained or lost in').optional(),
  trait: listedIn('traits', 'Or a Virtue or Flaw gained', { free: true }).optional(),
  newSpell: Spell.meta({ title: 'Or a spell gained', rare: true }).optional(),
  lostSpells: many(pick('spell', 'Spell'), 'Or spells lost', { rare: true }).default([]),
})
type TwilightEffects = z.infer<typeof TwilightEffects>

const XP_A_POINT = 2

/** The book puts a bad Twilight of 10 points in both ranges. It is Minor here, as a good one is. */
const traitSize = (points: number): 'major' | 'minor' | undefined =>
  points > 10 ? 'major' : points >= 7 ? 'minor' : undefined

export const addScar = (
  { id, season }: Context,
  out: Outcome,
  who: Character,
  scar: string,
  good: boolean,
): void => {
  out.hold(who, { list: 'scars', key: `s${id}`, value: { scar, good, since: season } })
  out.line(who).details.push(`Twilight Scar: ${scar}`)
}

const choices = (good: boolean, points: number): string => {
  const size = traitSize(points)
  return [
    `${XP_A_POINT * points} xp ${good ? 'gained' : 'lost'} in an Art, Magic Theory or Enigmatic Wisdom`,
    ...(size ? [`a ${size === 'major' ? 'Major' : 'Minor'} ${good ? 'Virtue' : 'Flaw'}`] : []),
    good ? `a new spell of magnitude ${points}` : `spells of ${points} magnitudes lost`,
  ].join('; or ')
}

const loseSpells = (out: Outcome, who: Character, names: readonly string[], points: number): void => {
  const lost = names.flatMap((name) => {
    const known = [...who.spells].find(([, spell]) => folded(spell.name) === folded(name))
    if (!known) out.warn(who, `${who.name} does not know ${name}.`)
    return known ? [known] : []
  })
  for (const [key] of lost) out.hold(who, { list: 'spells', key, value: null })
  const magnitudes = sumOf(lost, ([, { level }]) => magnitude(level))
  if (magnitudes !== points)
    out.warn(who, `The spells lost should come to ${points} magnitudes, not ${magnitudes}.`)
  if (lost.length) out.line(who).details.push(`Forgets ${listed(lost.map(([, { name }]) => name))}`)
}

/** The scar, and the one effect that the storyguide picks. `points` counts the trigger and the simple die. */
export const markOfTwilight = (
  context: Context,
  out: Outcome,
  who: Character,
  input: TwilightEffects,
  good: boolean,
  points: number,
): void => {
  const line = out.line(who)
  const { scar, trait } = input
  const newSpell = good ? input.newSpell : undefined
  const lostSpells = good ? [] : input.lostSpells
  const picked = [input.subject, trait, newSpell, lostSpells.length].filter(Boolean).length
  if (scar) addScar(context, out, who, scar, good)
  else
    out.warn(
      who,
      `Describe the Twilight Scar: something minor, magical and ${good ? 'harmless' : 'annoying'}.`,
    )
  if (picked !== 1) out.warn(who, `Pick one effect: ${choices(good, points)}.`)

  if (input.subject) {
    const subject = subjectNamed(input.subject, who.xp.keys())
    if (!isArt(subject) && !['Magic Theory', 'Enigmatic Wisdom'].includes(subject))
      out.warn(who, 'Twilight changes only an Art, Magic Theory or Enigmatic Wisdom.')
    out.grant(who, subject, good ? XP_A_POINT * points : -Math.min(XP_A_POINT * points, xpIn(who, subject)))
  }
  if (trait) {
    const size = traitSize(points)
    if (!size) out.warn(who, `A Virtue or Flaw takes 7 Warping Points, and this Twilight gave ${points}.`)
    gainTrait(out, who, { name: trait, kind: good ? 'virtue' : 'flaw', size: size ?? 'minor' })
    line.details.push(`Gains ${trait}`)
  }
  if (newSpell) {
    if (magnitude(newSpell.level) !== points)
      out.warn(who, `The spell should have ${counted(points, 'magnitude')}.`)
    learnSpell(context, out, who, newSpell)
    line.details.push(`Knows ${describeSpell(newSpell)}`)
  }
  if (lostSpells.length) loseSpells(out, who, lostSpells, points)
}
