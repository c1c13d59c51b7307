import { idFor } from '#rules/catalogue/names'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, nameOf, type State } from '#rules/engine/state'
import { bondOf, familiarOf } from '#rules/game/characters/familiar'
import { taken } from '#rules/game/characters/traits'
import { beastIn, bindFamiliar } from '#rules/game/enchanting/familiars'
import { offer, toMagi } from '#rules/game/enchanting/offering'
import { rowFor } from '#rules/game/tables'
import type { ActivityOf } from '#shared/activities'
import type { Bond } from '#shared/enchantments'
import type { EventOf } from '#shared/events'
import { unmarked } from '#shared/references'
import { Refusal } from '#shared/refusal'
import type { FaerieBond } from '#shared/topics/amurgsval'
import type { Block } from '#shared/views/sheet'
import { capitalised, listed, signed } from '#shared/words'
import { traitOf } from './entries'
import { BLOOD, bloodOf, STRONG_BLOOD } from './faerie-blood'

export const CROSS_REALM = 15
export const BEST_AURA = 20
/** The strength at which a cord gives its boon. */
export const BOON = 3

const REALITY = [
  { from: -Infinity, gives: 'The faerie takes on less mortality than a familiar usually does' },
  { from: 0, gives: '' },
  { from: 5, gives: 'Mortal in one skill at 2, or given one of the magus’s creative abilities' },
  { from: 10, gives: 'Mortal in two skills at 3, or in as many as the magus teaches' },
  { from: 15, gives: 'Acts as a mortal does in Arcadia' },
]

const BOONS = {
  gold: ['Golden cord', 'Casts as one category of Feyness better'],
  silver: ['Silver cord', 'Its usual boon, toward faeries'],
  bronze: ['Bronze cord', 'Its usual boon, toward faeries'],
} as const

/** The faerie side of the bond with the present familiar. */
export const faerieBondOf = (
  state: State,
  who: Character | undefined,
): (FaerieBond & Bond & { name: string }) | undefined => {
  const [cords, bond] = [bondOf(state, who), who?.faerieBond.get('bond')]
  return cords && bond?.name === unmarked(nameOf(state, cords.creature ?? ''))
    ? { ...cords, ...bond }
    : undefined
}

const enterBond = ({ rules }: World, out: Outcome, who: Character, name: string, bond: FaerieBond): void => {
  const { reality, magic, crossRealm, faerieCord, skills } = bond
  const before = who.faerieBond.get('bond')
  out.hold(who, {
    list: 'faerieBond',
    key: 'bond',
    value: { name, reality, magic, crossRealm, faerieCord, skills },
  })
  if (skills.length > 1 ? reality < 10 : skills.length > 0 && reality < 5)
    out.warn(who, 'A faerie is mortal in one skill from a Link of Reality of +5, and in more from +10.')
  const blood = bloodOf(rules, who)
  if (
    faerieCord < BOON ||
    blood === STRONG_BLOOD ||
    (before?.name === unmarked(name) && before.faerieCord >= BOON)
  )
    return
  const gained = blood ? STRONG_BLOOD : BLOOD
  for (const { key } of taken(rules, who, idFor(BLOOD.name)))
    out.hold(who, { list: 'traits', key, value: null })
  out.hold(who, { list: 'traits', key: gained.name, value: traitOf(gained) })
  out.line(who).details.push(`The faerie cord gives ${gained.name}`)
  out.news.push(`${who.name} gained ${gained.name} from the bond with ${name}.`)
}

export const bindFaerie: ActivityRule<ActivityOf<'bindFaerie'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    familiar: toMagi((query) =>
      familiarOf(query, query.who)
        ? []
        : [
            offer(
              query,
              'bindFaerie',
              { familiar: { name: capitalised(query.text) || 'Faerie', technique: 'Rego', form: 'Vim' } },
              {
                title: 'Bind a faerie familiar…',
                detail: 'With its links, and a faerie cord',
                incomplete: true,
              },
            ),
          ],
    ),
  },
  resolve(input, context, out) {
    bindFamiliar.resolve({ ...input, kind: 'bindFamiliar', vis: [] }, context, out)
    if (!out.effects.some((effect) => effect.op === 'hold' && effect.put.list === 'familiar')) return
    const { state } = context
    const { creature, name } = beastIn(context, input.familiar)
    enterBond(
      context,
      out,
      characterIn(state, input.who),
      state.names.get(creature)?.name ?? name,
      input.bond,
    )
  },
}

export const faerieBond = (input: EventOf<'faerieBond'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, input.who)
  const familiar = familiarOf(context, who)
  if (!familiar)
    throw new Refusal(`${who.name} has no familiar in that season. Enter it under Enchantments first.`)
  out.summary = `${who.name}’s bond with the faerie ${familiar.name} is entered`
  out.line(who, `Faerie familiar: ${familiar.name}`)
  enterBond(context, out, who, familiar.name, input)
}

export const bondBlock = ({ state, rules }: World, who: Character): Block => {
  const bond = faerieBondOf(state, who)
  if (!bond) return { title: 'Faerie familiar', rows: [] }
  const { reality, magic, crossRealm, faerieCord, skills } = bond
  const shares =
    reality >= 15 && taken(rules, who, 'free-expression').length ? ', and shares Free Expression' : ''
  const rows = [
    [`Link of Reality ${signed(reality)}`, rowFor(REALITY, reality).gives + shares],
    skills.length > 0 && ['Mortal in', listed(skills)],
    [
      `Link of Magic ${signed(magic)}`,
      magic >= BEST_AURA ? 'The better aura modifier, of Magic or of Faerie' : '',
    ],
    crossRealm && [`Cross-Realm Bond +${CROSS_REALM}`, 'Reaches from one level of reality to another'],
    ...(['gold', 'silver', 'bronze'] as const).map(
      (cord) => bond[cord] >= BOON && [`${BOONS[cord][0]} +${bond[cord]}`, BOONS[cord][1]],
    ),
    faerieCord > 0 && [
      `Faerie cord +${faerieCord}`,
      faerieCord >= BOON ? 'Gave Faerie Blood, or strengthened it' : '',
    ],
  ]
  return { title: `Faerie familiar: ${bond.name}`, rows: rows.filter((row) => Array.isArray(row)) }
}
