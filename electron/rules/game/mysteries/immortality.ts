import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { ageAt, characteristic, decrepitude, pointsFor, scoreInUse } from '#rules/game/characters/scores'
import { hasTaken, sizeTaken, traitsWhere } from '#rules/game/characters/traits'
import { deviceIn, putDevice } from '#rules/game/enchanting/devices'
import { ritualOf } from '#rules/game/enchanting/ritual'
import { simpleDie } from '#rules/game/laboratory/hazards'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artTerms } from '#rules/game/magic/arts'
import { type Art, FORMS, TECHNIQUES } from '#shared/arts'
import { CHARACTERISTICS } from '#shared/character'
import { sumOf } from '#shared/collections'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'

/** The last steps of the three ways to immortality. Their enchantments and Rituals are ordinary work. */

/** Among someone's `mysteries`: the age at which they became an immortal who binds learning to a talisman. */
export const IMMORTAL = 'Immortal from the age of'
const ELIXIRS_FAILED = 'Great Elixirs that failed'
const TRANSFORMATION = 'Transformation points'

const seeker = ({ state, rules }: Context, out: Outcome, id: string, virtue: string): Character => {
  const who = characterIn(state, id)
  const { name = '' } = rules.catalogue.traitWithId(virtue) ?? {}
  out.line(who, name)
  if (!hasTaken(rules, who, virtue)) out.warn(who, `That takes the Mystery ${name}.`)
  return who
}

const transform = (out: Outcome, who: Character, might: number, what: string): void => {
  out.summary = `${who.name} becomes ${what}`
  out.set(who, { might, alignedWith: 'Magic', ageless: true })
  out.line(who).details.push(`Magic Might ${might}`, 'No longer ages or warps')
  out.news.push(`${who.name} became ${what}.`)
}

export const greatElixir: EventRule<'greatElixir'> = ({ who: id, level, item }, context, out) => {
  const { state, rules, season } = context
  const who = seeker(context, out, id, 'the-great-elixir')
  const age = who.mysteries.get(IMMORTAL) ?? ageAt(who, season)
  if (age === null) throw new Refusal(`${who.name} has no year of birth, which sets the Ease Factor.`)
  const failures = who.mysteries.get(ELIXIRS_FAILED) ?? 0
  const against = Math.ceil(age / 10)
  const label = `Testing the Elixir, against ${against}`
  const die = simpleDie(context, who, 'elixir', label)
  out.summary = `${who.name} drinks the Great Elixir`
  if (!die) return
  const sum = total(label, [
    ...die.terms,
    ...characteristic(context, who, 'sta').terms,
    term('Elixir Level', ritualOf(who)?.elixir ?? 0),
    term('Earlier attempts', Math.min(failures, scoreInUse(rules, who, MAGIC_THEORY).value)),
  ])
  out.line(who).totals.push(sum)
  if (item) {
    const [key, potion] = deviceIn(state, item)
    putDevice(out, key, { ...potion, lost: { season, how: 'Drunk' } })
  }
  const fails = sum.value < against
  out.hold(who, { list: 'mysteries', key: ELIXIRS_FAILED, value: fails ? failures + 1 : null })
  if (fails) return void (out.summary += ', and it fails')
  out.hold(who, { list: 'mysteries', key: IMMORTAL, value: age })
  transform(out, who, Math.floor((level - 20) / 2), 'an immortal being of Magic')
}

const bestArts = ({ rules }: World, who: Character, focus?: boolean): Total => {
  const best = <One extends Art>(arts: readonly One[]): One =>
    arts.reduce((a, b) => (scoreInUse(rules, who, b).value > scoreInUse(rules, who, a).value ? b : a))
  return total(
    'Best Technique and Form',
    artTerms(rules, who, { technique: best(TECHNIQUES), form: best(FORMS), focus }),
  )
}

export const livingGhost: EventRule<'livingGhost'> = ({ who: id, level, haunt, focus }, context, out) => {
  const who = seeker(context, out, id, 'living-ghost')
  const limit = bestArts(context, who, focus)
  if (level < limit.value)
    throw new Refusal(`The Ritual must be of level ${limit.value} or more, which is ${who.name}’s best Arts.`)
  if (haunt >= level) throw new Refusal('The Haunt takes all the Ritual’s levels, and leaves none for Might.')
  const might = adjusted(total('Might', [term('Level of the Ritual', level), term('The Haunt', -haunt)]), [
    { label: 'Transformation limit', max: limit.value },
  ])
  out.line(who).totals.push(limit, might)
  out.hold(who, { list: 'mysteries', key: IMMORTAL, value: ageAt(who, context.season) ?? 0 })
  transform(out, who, might.value, 'a Living Ghost')
}

export const ascend: EventRule<'ascend'> = ({ who: id, ascendant, level }, context, out) => {
  const who = seeker(context, out, id, 'ascendancy-to-the-hall-of-heroes')
  const least = bestArts(context, who).value
  if (level <= ascendant)
    throw new Refusal('The Transformation must be of a higher level than the Ascendant Form.')
  if (ascendant < least) out.warn(who, `${who.name}’s Ascendant Form must be of level ${least} or more.`)
  const pointsIn = (sort: string): number =>
    traitsWhere(context.rules, who, ({ kind }) => kind === sort)
      .map(sizeTaken)
      .reduce((sum, size) => sum + (size === 'major' ? 3 : Number(size === 'minor')), 0)
  const failings = CHARACTERISTICS.map((one) => Math.max(0, -characteristic(context, who, one).value))
  const needed = total('Transformation needed', [
    term('Ascendant Form', ascendant),
    term('Negative Characteristics × 3', 3 * sumOf(failings, (one) => pointsFor(one, 1))),
    term('Decrepitude × 5', 5 * decrepitude(who)),
    term('Excessive Flaws × 5', pointsIn('flaw') > pointsIn('virtue') ? 5 * pointsIn('flaw') : 0),
  ])
  const points = (who.mysteries.get(TRANSFORMATION) ?? 0) + level - ascendant
  out.summary = `${who.name} comes nearer to the Hall of Heroes`
  out.line(who).totals.push(needed)
  out.line(who).details.push(`${points} of ${needed.value} transformation points`)
  out.hold(who, { list: 'mysteries', key: TRANSFORMATION, value: points })
  if (points >= needed.value) transform(out, who, Math.floor(ascendant / 2), 'a Daimon')
}
