import { z } from 'zod'
import { Names, stemsOf } from '#rules/catalogue/names'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { State } from '#rules/engine/state'
import { rollExtra } from '#rules/game/casting/guided'
import { tagsIn } from '#rules/game/magic/about'
import { artsOf } from '#rules/game/magic/arts'
import { Art, isForm, isTechnique, parseArt } from '#shared/arts'
import { type Input, isActivity } from '#shared/entry'
import { folded, matches } from '#shared/words'

/** The flavours of a saga's vis and auras, and which of them a spell or a season's work has. */

/** "Summoning spirits" and "summon a spirit" are one flavour. */
const rootsOf = (name: string): string =>
  folded(name).replace(/(?<=\p{L}{3})ings?\b|(?<=\p{L}{4})es?\b/gu, '')
const idOf = (name: string): string => stemsOf(rootsOf(name)).sort().join(' ') || folded(name)

const USUAL_ARTS = new Map(
  (
    [
      [['Ignem'], 'fire, flame, heat'],
      [['Aquam'], 'water'],
      [['Auram'], 'air, weather'],
      [['Terram'], 'earth'],
      [['Herbam'], 'plants'],
      [['Animal'], 'beasts'],
      [['Imaginem'], 'illusions, images'],
      [['Mentem'], 'minds'],
    ] as const
  ).flatMap(([arts, words]) => words.split(', ').map((word) => [idOf(word), arts] as const)),
)

export interface Flavour {
  id: string
  name: string
  /** Work with these Arts has it, unless the GM says otherwise. */
  arts: readonly Art[]
}

export const flavoursIn = (state: State): Flavour[] => {
  const written = [
    ...[...state.auraAspects.values()]
      .flat()
      .filter(({ about }) => !parseArt(about))
      .map(({ about, arts }) => ({ name: about, arts })),
    ...[...state.flavouredLots.values()].flatMap(({ flavours }) =>
      flavours.map(({ purpose, arts }) => ({ name: purpose, arts })),
    ),
  ]
  const found = new Map<string, Flavour>()
  for (const { name, arts = [] } of written) {
    const id = idOf(name)
    const first = found.get(id) ?? { id, name, arts: [] }
    found.set(id, { ...first, arts: [...new Set([...first.arts, ...arts])] })
  }
  return [...found.values()].map((one) => {
    const art = parseArt(one.name)
    return one.arts.length ? one : { ...one, arts: art ? [art] : (USUAL_ARTS.get(one.id) ?? []) }
  })
}

/** Whether the words hold all of a flavour's, as "summon a spirit" holds "spirits". */
export const holdsFlavour = (words: string, flavour: string): boolean =>
  matches(words, flavour) ||
  idOf(flavour)
    .split(' ')
    .every((stem) => idOf(words).split(' ').includes(stem))

/** The flavours that typed words mean. Part of a name will do, where the words mean nothing else. */
const namedIn = (all: readonly Flavour[], about?: string): Flavour[] =>
  tagsIn(about).flatMap((words) => {
    const read = new Names(all.map((one) => [rootsOf(one.name), one])).read(rootsOf(words))
    const meant = all.filter((one) => one === read || holdsFlavour(words, one.name))
    return meant.length ? meant : all.filter(({ name }) => matches(name, words))
  })

/** Of several Techniques one must be used, and so of several Forms. */
const goesWith = ({ arts }: Flavour, used: readonly string[]): boolean =>
  arts.length > 0 &&
  [arts.filter(isTechnique), arts.filter(isForm)].every(
    (some) => !some.length || some.some((art) => used.includes(art)),
  )

/** What decides the flavours of a casting or a season. */
export interface Work {
  who?: string
  spell?: string
  arts?: readonly string[]
  /** Those that the GM ticked, in place of what is remembered and what the Arts suggest. */
  flavours?: readonly string[]
  about?: string
}

const Ticks = z.object({ flavours: z.array(z.string().max(200)).max(500).optional() })

const Rolled = Ticks.extend({
  who: z.string().optional(),
  spell: z.string().optional(),
  about: z.string().optional(),
  technique: Art.optional(),
  form: Art.optional(),
  requisites: z.array(Art).default([]),
})

export const workOfRoll = (values: unknown): Work => {
  const { technique = [], form = [], requisites = [], ...work } = Rolled.safeParse(values).data ?? {}
  return { ...work, arts: [technique, form, requisites].flat() }
}

export const workOf = (doing?: Input): Work => {
  if (doing?.kind === 'roll') return workOfRoll(doing.values)
  if (!doing || !isActivity(doing)) return {}
  const made = 'power' in doing ? doing.power.spell : 'spell' in doing ? doing.spell : undefined
  const spell = typeof made === 'object' ? made : undefined
  return {
    who: doing.who,
    spell: spell?.name,
    arts: spell && artsOf(spell),
    about: 'about' in doing ? doing.about : undefined,
  }
}

export const flavoursOf = (
  state: State,
  { who = '', spell = '', arts = [], flavours, about }: Work,
): Flavour[] => {
  const all = flavoursIn(state)
  const ticked = (flavours ?? state.characters.get(who)?.spellFlavours.get(folded(spell)))?.map(idOf)
  const named = namedIn(all, about)
  return all.filter((one) => named.includes(one) || (ticked ? ticked.includes(one.id) : goesWith(one, arts)))
}

export const hasFlavour = (flavours: readonly Flavour[], name: string): boolean =>
  flavours.some(({ id }) => id === idOf(name))

/** What the GM says of a named spell holds for it from then on. */
export const rememberFlavours = (input: Input, { state }: Context, out: Outcome): void => {
  if (!state.auraAspects.size && !state.flavouredLots.size) return
  const work = workOf(input)
  const who = state.characters.get(work.who ?? '')
  if (!who || !work.spell || !(work.flavours ?? work.about)) return
  const [before = [], now = []] = [{ ...work, flavours: undefined, about: undefined }, work].map((one) =>
    flavoursOf(state, one).map(({ name }) => name),
  )
  if (before.join() !== now.join())
    out.hold(who, { list: 'spellFlavours', key: folded(work.spell), value: now })
}

/** Lets a casting carry the ticks. Both rules on flavours bring it. */
export const ticking = rollExtra({ to: ['casting'], schema: Ticks })
