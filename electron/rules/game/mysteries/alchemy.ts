import type { ActivityRule, EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, nameOf, storeName } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { term, total } from '#rules/engine/total'
import { effectiveAge, progress, scoreInUse } from '#rules/game/characters/scores'
import { sizeTaken, taken } from '#rules/game/characters/traits'
import { bonusesNamed, craftTerms, shapeBonus, workmanship } from '#rules/game/enchanting/bonuses'
import { takeEffect } from '#rules/game/enchanting/longevity'
import { drawVis } from '#rules/game/enchanting/payment'
import { ritualOf, ritualVis } from '#rules/game/enchanting/ritual'
import { discovered } from '#rules/game/enchanting/vulgar-alchemy'
import { plainSeason } from '#rules/game/enchanting/work'
import { extraction, pawnsExtracted } from '#rules/game/laboratory/extract'
import { isLabSeasonLost, labTotal, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import type { ActivityOf } from '#shared/activities'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import type { Term } from '#shared/total'
import { checkInitiated, toInitiates, typedBonus } from './work'

/** Hermetic Alchemy, and what is built on it. */

/** What the vessel adds to an extraction, with a Verditius's runes and Craft. */
export const vesselTerms = (
  world: Pick<World, 'rules'>,
  who: Character,
  names: readonly string[],
): Term[] => {
  const hand = workmanship(world, who, { maker: who.id })
  return [...shapeBonus(world, who, bonusesNamed(world, names), hand).terms, ...craftTerms(world, who, hand)]
}

const ELIXIR_POINTS = 'Elixir Points'

export const elixir: ActivityRule<ActivityOf<'elixir'>> = {
  tone: 'lab',
  free: true,
  verbs: { elixir: toInitiates('elixir', (query) => ({ ingredient: typedBonus(query) ?? 'Amber: Corpus' })) },
  resolve(input, context, out) {
    const { rules, season } = context
    out.summary = `${nameOf(context.state, input.who)} improves the Lesser Elixir`
    const own = discovered(characterIn(context.state, input.who), { name: input.ingredient })
    const [{ name = '', bonus = 0 } = {}] = own
      ? [{ name: own.label, bonus: own.value }]
      : bonusesNamed(context, [input.ingredient])
    plainSeason(context, out, input, 'Improve the Lesser Elixir', (who) => {
      checkInitiated(context, out, who, input.kind)
      const [ritual, age] = [ritualOf(who), effectiveAge(who, season)]
      if (!ritual) throw new Refusal(`${who.name} has no Longevity Ritual to improve. Devise one first.`)
      if (age === null) throw new Refusal(`${who.name} has no year of birth. Enter it on the sheet first.`)
      const theory = scoreInUse(rules, who, MAGIC_THEORY).value
      const key = `${ELIXIR_POINTS}: ${name}`
      const others = [...who.mysteries].filter(([one]) => one.startsWith(ELIXIR_POINTS) && one !== key)
      const worth = Math.min(theory, own || input.discovered ? 2 * bonus : bonus)
      if (who.mysteries.has(key))
        out.warn(who, 'That ingredient is in the Elixir already, and counts only once.')
      const points = total(
        ELIXIR_POINTS,
        [...others, [key, worth] as const].map(([one, value]) =>
          term(one.slice(ELIXIR_POINTS.length + 2), value),
        ),
      )
      const level = Math.min(theory, progress(points.value, 1).score)
      const base = ritual.bonus - (ritual.elixir ?? 0)
      const aging = total('Longevity bonus', [term('Longevity Ritual', base), term('Elixir Level', level)])
      out.line(who).totals.push(points, aging)
      out.line(who).details.push(`−${aging.value} to aging rolls`)
      drawVis(context, out, who, input, ritualVis(rules, who, age, ritual.extra), ['Corpus', 'Creo', 'Vim'])
      out.hold(who, { list: 'mysteries', key, value: worth })
      takeEffect(rules, out, who, { ...ritual, bonus: aging.value, elixir: level })
    })
  },
}

/** Philosophic Alchemy: the extraction is begun as a season opens, and looked at as each one closes. */
export const ferment: EventRule<'ferment'> = ({ who: id, form, bonuses, store }, context, out) => {
  const { state, rules, season, opens } = context
  const who = characterIn(state, id)
  const held = taken(rules, who, 'philosophic-alchemy')
  const until = season + (held.some((one) => sizeTaken(one) === 'major') ? 0 : 3)
  bonusesNamed(context, bonuses)
  out.summary = `${who.name} sets ${form} vis to extract itself`
  out.line(who, 'Philosophic Alchemy').details.push(`Ready at the end of ${formatSeason(until, opens)}`)
  if (!held.length) out.warn(who, 'That takes the Mystery Philosophic Alchemy.')
  if (who.ferment.size) out.warn(who, 'The extraction that was under way is abandoned.')
  if (state.covenant.realm !== 'Magic' || state.covenant.aura < 1)
    out.warn(who, 'Vis is extracted from a Magic aura.')
  out.hold(who, { list: 'ferment', key: 'vis', value: { form, bonuses, store, until } })
}

export const fermenting: EventRule<'fermenting'> = (input, context, out) => {
  const { state, rules, season } = context
  const who = characterIn(state, input.who)
  const going = who.ferment.get('vis')
  if (!going) throw new Refusal(`${who.name} has no extraction under way.`)
  const { form, store } = going
  const line = out.line(who, 'Philosophic Alchemy')
  const lab = labTotal(context, who, { ...extraction(form), terms: vesselTerms(context, who, going.bonuses) })
  const lowest = Math.min(lab.value, going.lowest ?? Infinity)
  const isSpoilt = isLabSeasonLost(context, who)
  const isOver = isSpoilt || season >= going.until
  line.totals.push(lab)
  out.hold(who, { list: 'ferment', key: 'vis', value: isOver ? null : { ...going, lowest } })
  out.summary = `${who.name}’s extraction ${isSpoilt ? 'is spoilt by more than twenty days away' : isOver ? 'is finished' : 'goes on'}`
  if (!isOver || isSpoilt) return
  const pawns = pawnsExtracted(rules, who, form, lowest)
  out.vis(store, form, pawns)
  line.details.push(`${pawns} ${form} to ${storeName(state, store)}, from a Lab Total of ${lowest}`)
}

export const fermentStep: ClosingStep = function* ({ state }) {
  for (const who of state.characters.values())
    if (who.ferment.size && isAlive(who))
      yield { key: `fermenting:${who.id}`, name: who.name, input: { kind: 'fermenting', who: who.id } }
}
