import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import { type Character, characterIn, nameOf } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { astronomyOf, castHoroscope } from '#rules/game/laboratory/horoscopes'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { type LabTask, lowestTask } from '#rules/game/laboratory/lab-total'
import type { ActivityOf } from '#shared/activities'
import { sumOf } from '#shared/collections'
import type { Device } from '#shared/enchantments'
import type { Design } from '#shared/topics/enchanting'
import { counted, listed } from '#shared/words'
import { bonusesNamed, craftTerms, shapeBonus, workmanship } from './bonuses'
import { addDevice, capacityOf, chargesAccount } from './devices'
import { offer, recipesFor, toMagi, typedPower } from './offering'
import { namePower, withQuirks } from './powers'
import { vulgarAlchemy } from './vulgar-alchemy'
import { designed, effectTask, payForEffects, textsOf, writeTexts } from './work'

/** Charged items and lesser enchantments: one effect each, in one season, with no opening. */

type Item = Design & { name: string; bonuses: string[] }

const taskFor = (
  context: Context,
  input: ActivityOf<'charge' | 'lesser'>,
  items: readonly Item[],
): LabTask => {
  const who = characterIn(context.state, input.who)
  const hand = workmanship(context, who, { maker: who.id, craft: input.craft })
  const tasks = items.map((item) => {
    const shapes = shapeBonus(context, who, bonusesNamed(context, item.bonuses), hand)
    return effectTask(context, who, item, 'items', [...shapes.terms, ...craftTerms(context, who, hand)])
  })

  return lowestTask(context, who, tasks)
}

const designs = <One extends Item>(
  context: Context,
  out: Outcome,
  who: Character,
  items: readonly One[],
  kind: 'charged' | 'lesser',
): (ReturnType<typeof designed> & { item: One })[] => {
  if (new Set(items.map(({ power: { spell } }) => spell.technique + spell.form)).size > 1)
    out.warn(who, 'The items of one season must share their Technique and Form.')
  return items.map((item) => ({ item, ...designed(context, out, who, item, kind) }))
}

const madeBy = (
  context: Context,
  who: Character,
  { name, bonuses }: Item,
): Pick<Device, 'name' | 'holder' | 'maker' | 'shapes'> => ({
  name,
  holder: who.id,
  maker: who.id,
  shapes: [...new Set(bonusesNamed(context, bonuses).map(({ shape }) => shape))],
})

const levelsOf = (made: readonly { level: number }[]): number => sumOf(made, ({ level }) => level)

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
  resolve(input, context, out) {
    // Charges take the place of uses a day.
    const items = [input, ...(input.further ?? [])].map((item): Item => ({
      ...item,
      power: { ...item.power, uses: 'once' },
    }))
    const names = listed(items.map(({ name }) => name))
    out.summary = `${nameOf(context.state, input.who)} makes ${names}`
    labSeason(
      context,
      out,
      input,
      `Make ${names}`,
      { ...taskFor(context, input, items), trial: vulgarAlchemy(context, out, input) },
      (who, lab, quirks) => {
        const made = designs(context, out, who, items, 'charged')
        const level = levelsOf(made)
        if (lab.value < level) return out.warn(who, `Lab Total ${lab.value} must reach the level, ${level}.`)
        const periapt = input.periapt && !input.text && castPeriapt(context, out, who, level)
        if (periapt === 'botched') return void out.line(who).details.push('The season is wasted')
        const over = lab.value - (periapt === 'sound' ? 0 : levelsOf(made.filter(({ item }) => !item.text)))
        const base = term(
          over === lab.value
            ? `Lab Total ${lab.value} ÷ 5, from a ${input.text ? 'Lab Text' : 'horoscope'}`
            : `${over} over the level ÷ 5`,
          Math.max(made.length, Math.ceil(over / 5)),
        )
        const charges = reckon(context.rules, 'charges', total('Charges', [base]), { who }, [
          { label: 'No more are wanted', max: input.charges && Math.max(made.length, input.charges) },
        ])
        out.line(who).totals.push(charges)
        out.line(who).details.push(counted(charges.value, 'charge'))
        made.forEach(({ item, powers }, place) => {
          const share = Math.ceil((charges.value - place) / made.length)
          const device = {
            ...madeBy(context, who, item),
            kind: 'charged' as const,
            powers: withQuirks(powers, quirks),
          }
          out.tally(chargesAccount(addDevice(context, out, device, place)), share)
          writeTexts(context, out, who, item, { kind: 'charged', parts: [], bonuses: item.bonuses }, place)
          out.news.push(`${who.name} made ${item.name}, with ${counted(share, 'charge')}.`)
        })
      },
    )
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
    const items: (Item & Pick<Device, 'parts'>)[] = [input, ...(input.further ?? [])]
    const names = listed(items.map(({ name }) => name))
    out.summary = `${nameOf(context.state, input.who)} enchants ${names}`
    labSeason(
      context,
      out,
      input,
      `Enchant ${names}`,
      { ...taskFor(context, input, items), trial: vulgarAlchemy(context, out, input) },
      (who, lab, quirks) => {
        const made = designs(context, out, who, items, 'lesser')
        const needed = levelsOf(made) + levelsOf(made.filter(({ item }) => !item.text))
        if (lab.value < needed)
          return out.warn(
            who,
            `Lab Total ${lab.value} must reach ${input.text ? 'the' : 'twice the'} level, ${needed}.`,
          )
        out.line(who).details.push('1 season')
        payForEffects(
          context,
          out,
          who,
          input,
          made.flatMap(({ powers }) => powers),
        )
        made.forEach(({ item, powers, pawns }, place) => {
          const { name, parts, bonuses } = item
          const capacity = capacityOf(context.rules, who, parts, 'highest').value
          if (pawns > capacity)
            out.warn(who, `${name} holds ${counted(capacity, 'pawn')}, and the effect takes ${pawns}.`)
          addDevice(
            context,
            out,
            {
              ...madeBy(context, who, item),
              kind: 'lesser',
              parts,
              capacity,
              powers: withQuirks(powers, quirks),
            },
            place,
          )
          writeTexts(context, out, who, item, { kind: 'lesser', parts, bonuses }, place)
          out.news.push(`${who.name} enchanted ${name} with ${powers.map(namePower).join()}.`)
        })
      },
    )
  },
}
