import type { Context } from '#rules/engine/dice'
import type { ActivityRule } from '#rules/engine/rule'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn, nameOf } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { astronomyOf, castHoroscope } from '#rules/game/laboratory/horoscopes'
import { labSeason } from '#rules/game/laboratory/lab-season'
import type { LabTask } from '#rules/game/laboratory/lab-total'
import type { ActivityOf } from '#shared/activities'
import type { Device } from '#shared/enchantments'
import { counted } from '#shared/words'
import { bonusesNamed, craftTerms, shapeBonus, workmanship } from './bonuses'
import { addDevice, capacityOf, chargesAccount } from './devices'
import { offer, recipesFor, toMagi, typedPower } from './offering'
import { namePower, withQuirks } from './powers'
import { designed, effectTask, payForEffects, textsOf, writeTexts } from './work'

/** Charged items and lesser enchantments: one effect, in one season, with no opening. */

const making = (
  context: Context,
  input: ActivityOf<'charge' | 'lesser'>,
): { task: LabTask; made: Pick<Device, 'name' | 'holder' | 'maker' | 'shapes'> } => {
  const who = characterIn(context.state, input.who)
  const bonuses = bonusesNamed(context, input.bonuses)
  const hand = workmanship(context, who, { maker: who.id, craft: input.craft })
  const terms = [...shapeBonus(context, who, bonuses, hand).terms, ...craftTerms(context, who, hand)]
  return {
    task: effectTask(context, who, input, 'items', terms),
    made: {
      name: input.name,
      holder: who.id,
      maker: who.id,
      shapes: [...new Set(bonuses.map(({ shape }) => shape))],
    },
  }
}

/** A Periapt Horoscope stands in for a Lab Text. One that is known to be faulty leaves the ordinary way. */
const castPeriapt = (
  context: Context,
  out: Outcome,
  who: Character,
  level: number,
): ReturnType<typeof castHoroscope> => {
  const most = 5 * astronomyOf(context.rules, who).value
  if (level <= most) return castHoroscope(context, out, who, { purpose: 'periapt', against: 9, botchDice: 1 })
  out.warn(who, `${who.name}’s astronomy allows a periapt of level ${most} at most.`)
  return 'faulty'
}

const fromText = { detail: 'From its Lab Text' }

export const charge: ActivityRule<ActivityOf<'charge'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    charge: toMagi((query) => {
      const power = typedPower(query)
      return [
        ...recipesFor(query, 'charged').map((recipe) => offer(query, 'charge', recipe, fromText)),
        offer(
          query,
          'charge',
          { name: power.spell.name, power },
          { title: 'Make charged items…', detail: 'Potions, arrows and the like; no vis', incomplete: true },
        ),
      ]
    }),
  },
  books: textsOf,
  resolve(given, context, out) {
    // Charges take the place of uses a day.
    const input = { ...given, power: { ...given.power, uses: 'once' as const } }
    const { task, made } = making(context, input)
    out.summary = `${nameOf(context.state, input.who)} makes ${input.name}`
    labSeason(context, out, input, `Make ${input.name}`, task, (who, lab, quirks) => {
      const { powers, level } = designed(context, out, who, input, 'charged')
      if (lab.value < level) return out.warn(who, `Lab Total ${lab.value} must reach the level, ${level}.`)
      const periapt = input.periapt && !input.text && castPeriapt(context, out, who, level)
      if (periapt === 'botched') return void out.line(who).details.push('The season is wasted')
      const base =
        input.text || periapt === 'sound'
          ? term(
              `Lab Total ${lab.value} ÷ 5, from a ${input.text ? 'Lab Text' : 'horoscope'}`,
              Math.ceil(lab.value / 5),
            )
          : term(`${lab.value - level} over the level ÷ 5`, Math.max(1, Math.ceil((lab.value - level) / 5)))
      const charges = reckon(context.rules, 'charges', total('Charges', [base]), { who }, [
        { label: 'No more are wanted', max: input.charges },
      ])
      out.line(who).totals.push(charges)
      out.line(who).details.push(counted(charges.value, 'charge'))
      out.tally(
        chargesAccount(
          addDevice(context, out, { ...made, kind: 'charged', powers: withQuirks(powers, quirks) }),
        ),
        charges.value,
      )
      writeTexts(context, out, who, input, { kind: 'charged', parts: [], bonuses: input.bonuses })
      out.news.push(`${who.name} made ${input.name}, with ${counted(charges.value, 'charge')}.`)
    })
  },
}

export const lesser: ActivityRule<ActivityOf<'lesser'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    enchant: toMagi((query) => {
      const power = typedPower(query)
      return [
        ...recipesFor(query, 'lesser').map((recipe) => offer(query, 'lesser', recipe, fromText)),
        offer(
          query,
          'lesser',
          { name: power.spell.name, power, parts: [{ material: 'wood', size: 'small' }] },
          {
            title: 'Make a lesser enchantment…',
            detail: 'For an invested device, type “open” and then “instil”',
            incomplete: true,
          },
        ),
      ]
    }),
  },
  books: textsOf,
  resolve(input, context, out) {
    const { task, made } = making(context, input)
    const { parts } = input
    out.summary = `${nameOf(context.state, input.who)} enchants ${input.name}`
    labSeason(context, out, input, `Enchant ${input.name}`, task, (who, lab, quirks) => {
      const { powers, level, pawns } = designed(context, out, who, input, 'lesser')
      const needed = input.text ? level : 2 * level
      if (lab.value < needed)
        return out.warn(
          who,
          `Lab Total ${lab.value} must reach ${input.text ? 'the' : 'twice the'} level, ${needed}.`,
        )
      const capacity = capacityOf(context.rules, who, parts, 'highest').value
      if (pawns > capacity)
        out.warn(who, `${input.name} holds ${counted(capacity, 'pawn')}, and the effect takes ${pawns}.`)
      out.line(who).details.push('1 season')
      payForEffects(context, out, who, input, powers)
      addDevice(context, out, {
        ...made,
        kind: 'lesser',
        parts,
        capacity,
        powers: withQuirks(powers, quirks),
      })
      writeTexts(context, out, who, input, { kind: 'lesser', parts, bonuses: input.bonuses })
      out.news.push(`${who.name} enchanted ${input.name} with ${powers.map(namePower).join()}.`)
    })
  },
}
