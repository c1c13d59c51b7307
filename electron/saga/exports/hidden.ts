import { HOUSES } from '#rules/catalogue/core/houses'
import { wholeItems } from '#rules/engine/edits'
import { namedBy } from '#rules/engine/named'
import type { World } from '#rules/engine/ruleset'
import { textOf } from '#rules/game/books/writing'
import { abilityOf, reputationsOf } from '#rules/game/creation/brought'
import type { Book } from '#shared/book'
import type { Trait } from '#shared/character'
import { addTo } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { UNSHARED_RECORDS } from '#shared/covenant-records'
import type { Entry } from '#shared/entry'
import { isPersonId, marksIn, unmarked } from '#shared/references'
import type { Season } from '#shared/season'
import type { Secret } from '#shared/topics/secrets'
import { folded } from '#shared/words'
import { playerId } from '../players'
import type { Saga } from '../saga'
import { NameFinder } from '../timeline/name-finder'
import { aliasesByRole, aliasesOfPerson, aliasesOfThing, aliasesOfTrait, openNames, stemOf } from './aliases'
import { latest } from './marks'
import { type Alias, findAliases, Passages, Redactor } from './redactor'

/** One person's secret Virtues and Flaws. */
interface HiddenTraits {
  keys: Set<string>
  /** Their ids in the catalogue, which the terms that they add carry. */
  ids: Set<string>
  /** Whether they brought this Ability, Personality Trait or Reputation. */
  brings(subject: string): boolean
  /** They are secret words only beside their bearer: another's Dark Secret may be known to all. */
  names: NameFinder<Alias>
  bearer: NameFinder<Alias>
}

/** All that one reader must not learn, by id: what is marked, and what follows from it. */
export interface Hidden {
  people: Set<string>
  /** The familiars of magi who are known by name only. They are left out, and their names are no secret. */
  unheardOf: Set<string>
  books: Set<string>
  entries: Set<number>
  /** Items of the saga's registers, as "list key": those marked, and what a secret entry first wrote. */
  records: Set<string>
  /** As references name them. */
  references: Set<string>
  traits: Map<string, HiddenTraits>
  notes: Set<string>
  bookNotes: Set<string>
  warping: boolean
  /** The books that were lent, or read by anyone on stage, whoever owns them. */
  borrowed: Set<string>
  /** Whether this reader may see someone's sheet while they are off stage. */
  isShared(who: string): boolean
  /** Whether someone was off stage and not shared in a season, and with `forGood` whether they stayed so. */
  isAway(who: string, season: Season, forGood?: boolean): boolean
  redactor: Redactor
  passages: Passages
}

const WARPING = 'warping'
const WARPING_FIGURES = ['Warping Points', 'Warping Total', 'Warping Score', 'Twilight Points']

const hiddenTraits = (
  saga: Saga,
  id: string,
  marks: readonly Secret[],
  held: readonly [string, Trait][],
  world: World,
): HiddenTraits => {
  const now = world.state.characters.get(id)?.traits
  const keys = new Set<string>()
  for (const { key = '', trait = '' } of marks) {
    keys.add(key)
    if (now?.has(key)) continue
    // One that was taken off the sheet and put on again in other words is the same secret.
    const sort =
      held.findLast(([own]) => own === key)?.[1].id ??
      world.rules.catalogue.identified({ name: trait, kind: 'flaw' } as Trait).id
    for (const [other, one] of held)
      if (sort ? one.id === sort : stemOf(one.name) === stemOf(trait)) keys.add(other)
  }
  const secret = held.filter(([key]) => keys.has(key))
  const open = held.filter(([key]) => !keys.has(key)).map(([, { name }]) => name)
  const broughtBy = (isSecret: boolean): string[] =>
    held
      .filter(([key]) => keys.has(key) === isSecret)
      .flatMap(([, trait]) => {
        const taken = { ...trait, ...world.rules.catalogue.trait(trait) }
        const reputations = reputationsOf(taken).map(([key]) => key)
        return [
          trait.name,
          abilityOf(taken) ?? [],
          reputations,
          Object.keys(taken.entry?.brings?.personality ?? {}),
        ].flat()
      })
      .map(stemOf)
  const stems = new Set(broughtBy(true))
  for (const stem of broughtBy(false)) stems.delete(stem)
  return {
    keys,
    ids: new Set(secret.flatMap(([, trait]) => trait.id ?? [])),
    brings: (subject) => stems.has(stemOf(subject)),
    names: new NameFinder(secret.flatMap(([key, { name }]) => aliasesOfTrait(`${id} ${key}`, [name], open))),
    bearer: new NameFinder(aliasesOfPerson(id, saga.profile(id).name, saga.undated('formerNames').get(id))),
  }
}

/** An Unknown Hook is, by its rule, one that the players have not been told of. */
const UNKNOWN_HOOK = /^unknown\b|[(,:] ?unknown\b/i

/** `journal` is the saga's entries, with any that are about to be written. */
export const hiddenFrom = (saga: Saga, player: string, journal: readonly Entry[]): Hidden => {
  const reader = player && playerId(saga, player)
  const isOwn = (who: string): boolean => player !== '' && saga.profiles.get(who)?.player === player
  const knows = ({ what, id, knownTo }: Secret): boolean =>
    knownTo === null || (knownTo !== '' && knownTo === reader) || (what === 'person' && isOwn(id))
  const marks = [...saga.undated('secrecy').values()]
  const marked = (sort: Secret['what'], known = false): Set<string> =>
    new Set(marks.filter((mark) => mark.what === sort && knows(mark) === known).map(({ id }) => id))
  const [people, sheets, sharedRecords] = [marked('person'), marked('sheet', true), marked('record', true)]
  const entries = new Set([...marked('entry')].map(Number))
  for (const { id, input } of journal)
    if (input.kind === 'tale' && entries.has(id)) for (const booked of input.booked) entries.add(booked)
  // Loose ends and reminders are the GM's notes to herself.
  for (const { id, kind } of journal) if (kind === 'reminder' || kind === 'settleThread') entries.add(id)
  const records = new Set([
    ...[...marked('visSource')].map((id) => `visSources ${id}`),
    ...[...marked('visCost')].map((id) => `visCosts ${id}`),
  ])

  const shelved = new Map<string, Book>()
  const names = new Map<string, string[]>()
  const held = new Map<string, [string, Trait][]>()
  /** The seasons from which each person was off stage, or on it again. */
  const moves = new Map<string, { from: Season; isOff: boolean }[]>()
  const arrivals = new Map<string, Season>()
  /** By familiar. */
  const magi = new Map<string, string>()
  const [written, borrowed, books] = [new Set<string>(), new Set<string>(), new Set<string>()]

  /** Each Hook by its latest name, with the entries that wrote it. */
  const hooks = new Map<string, { name?: string; ids: number[] }>()
  const whole = wholeItems()
  for (const { id, season, kind, effects } of journal)
    for (const effect of whole(effects)) {
      if (effect.op === 'arrive') {
        arrivals.set(effect.who, season)
        if (entries.has(id) && !isOwn(effect.who)) people.add(effect.who)
      } else if (effect.op === 'facts' && ('offStage' in effect.set || effect.unset?.includes('offStage'))) {
        const isOff = effect.set.offStage === true
        // The players saw the season in which someone left.
        addTo(moves, effect.who, {
          isOff,
          from: season + Number(isOff && arrivals.get(effect.who) !== season),
        })
      } else if (effect.op === 'hold') {
        const { who, put } = effect
        if (put.list === 'familiar' && put.value?.creature) {
          const { creature } = put.value
          magi.set(creature, who)
          if (people.has(who) && !isOwn(creature)) people.add(creature)
          // Work on the bond would tell of a secret familiar. A sheet has more in it than the bond.
          if (people.has(creature) && kind !== 'sheet') entries.add(id)
        }
        if (put.list === 'traits' && put.value) addTo(held, who, [put.key, put.value])
        if (put.list === 'read' && !moves.get(who)?.at(-1)?.isOff) borrowed.add(put.key)
      } else if (effect.op === 'register') {
        const { put } = effect
        const record = `${put.list} ${put.key}`
        const isUnshared = UNSHARED_RECORDS.some((kind) => kind === put.list) && !sharedRecords.has(put.key)
        if (
          isUnshared ||
          put.list === 'threads' ||
          (entries.has(id) && !written.has(record) && put.key !== COVENANT)
        )
          records.add(record)
        written.add(record)
        if (put.list === 'hooks') {
          const { name, ids = [] } = hooks.get(put.key) ?? {}
          hooks.set(put.key, { name: put.value?.name ?? name, ids: [...ids, id] })
        }
        if (put.list === 'loans') for (const book of put.value?.books ?? []) borrowed.add(book)
        if (put.list === 'books' && put.value) shelved.set(put.key, put.value)
        const named =
          put.list === 'books' && put.value ? [`books/${put.key}`, put.value.title] : namedBy(effect)
        if (named?.[0] && named[1] && names.get(named[0])?.at(-1) !== named[1])
          addTo(names, named[0], named[1])
      }
    }
  for (const [key, { name = '', ids }] of hooks)
    if (UNKNOWN_HOOK.test(name)) {
      records.add(`hooks ${key}`)
      for (const id of ids) entries.add(id)
    }
  const ofTexts = (ids: Set<string>): string[] => {
    const wanted = new Set([...shelved].filter(([id]) => ids.has(id)).map(([id, book]) => textOf(id, book)))
    return [...shelved].filter(([id, book]) => wanted.has(textOf(id, book))).map(([id]) => id)
  }
  for (const id of ofTexts(marked('book'))) books.add(id)
  for (const [id, { owner }] of shelved)
    if (records.has(`books ${id}`) || people.has(owner ?? '')) books.add(id)
  for (const id of books) records.add(`books ${id}`).add(`lostBooks ${id}`)

  const world = latest(saga)
  const traits = new Map<string, HiddenTraits>()
  for (const id of marked('trait')) {
    const own = marks.filter((mark) => mark.what === 'trait' && mark.id === id && !knows(mark))
    if (saga.profiles.has(id)) traits.set(id, hiddenTraits(saga, id, own, held.get(id) ?? [], world))
  }
  const warping = [world, saga.at()].some(({ rules }) =>
    rules.variants.some(({ hidesWarping }) => hidesWarping),
  )

  const things = [...names.keys()].filter((id) => records.has(id.replace('/', ' ')))
  const references = new Set([...people, ...things])
  const known = [...world.state.characters.values()].filter(({ id }) => !people.has(id))
  // What something open is also called gives nothing away.
  const shared = new Set(
    [
      ...[...names].flatMap(([id, all]) => (references.has(id) ? [] : all.slice(-1))),
      ...known.flatMap(({ name, spells }) => [name, ...[...spells.values()].map((spell) => spell.name)]),
    ].map(folded),
  )
  const aliases = [
    ...[...people].flatMap((id) =>
      aliasesOfPerson(id, saga.profiles.get(id)?.name ?? '', saga.undated('formerNames').get(id)),
    ),
    ...aliasesByRole([...world.state.characters.values()], people),
    ...things.flatMap((id) => aliasesOfThing(id, names.get(id) ?? [])),
    ...(warping ? WARPING_FIGURES.map((name) => ({ secret: WARPING, name, always: true })) : []),
  ].filter(({ name }) => !shared.has(folded(name)))
  const passages = new Passages(saga.undated('passages').values(), (secret) => {
    const [id = '', ...key] = secret.split(' ')
    const trait = held.get(id)?.findLast(([own]) => own === key.join(' '))?.[1]
    const name = isPersonId(id) ? saga.profiles.get(id)?.name : names.get(id)?.at(-1)
    return trait ? `${name}’s ${trait.name}` : (name ?? 'Warping')
  })
  const finders = aliases.length
    ? [
        new NameFinder(
          aliases,
          openNames(
            known,
            HOUSES.map(({ name }) => name),
          ),
        ),
      ]
    : []
  const isShared = (who: string): boolean =>
    [who, magi.get(who) ?? who].some((one) => sheets.has(one) || isOwn(one))
  const isAway: Hidden['isAway'] = (who, season, forGood) => {
    const own = moves.get(who)
    const place = own?.findLastIndex(({ from }) => from <= season) ?? -1
    return (
      place >= 0 &&
      !isShared(who) &&
      !!own?.slice(place, forGood ? undefined : place + 1).every(({ isOff }) => isOff)
    )
  }
  return {
    people,
    unheardOf: new Set([...magi.keys()].filter((who) => isAway(who, arrivals.get(who) ?? 0, true))),
    books,
    entries,
    records,
    references,
    traits,
    warping,
    borrowed,
    passages,
    notes: marked('notes'),
    bookNotes: new Set(ofTexts(marked('bookNotes'))),
    redactor: new Redactor(finders, new Set([...references, ...books]), passages),
    isShared,
    isAway,
  }
}

/** The redactor for a text that is about these people, or that names them. It knows their secret Virtues and Flaws too. */
export const redactorFor = ({ traits, redactor }: Hidden, people: readonly string[], text = ''): Redactor =>
  redactor.and(
    [...traits]
      .filter(
        ([id, { bearer }]) =>
          people.includes(id) || marksIn(text).ids.includes(id) || findAliases(unmarked(text), bearer).length,
      )
      .map(([, { names }]) => names),
  )
