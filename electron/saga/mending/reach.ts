import type { World } from '#rules/engine/ruleset'
import { isFamiliar, type State } from '#rules/engine/state'
import { magusOf } from '#rules/game/characters/familiar'
import type { Effect } from '#shared/effects'
import type { EntryHead, Input } from '#shared/entry'
import { isData, sameData } from '#shared/same-data'

/**
 * Which entries a correction can reach, so that a mending replays no others. An entry of a kind that is listed here
 * reads its own people, those who are tied to them, and the covenant. Any other kind may read anything, and is
 * always replayed. `tests/laws/reach.test.ts` holds the rules to these lists.
 */

const kinds = (...listed: Input['kind'][]): string[] => listed

/** These read nothing more. */
const OF_PEOPLE = kinds('practice', 'work', 'worship', 'warping')
/** These also read the people and books that their inputs name, and a store of vis that they change. */
const OF_WHAT_IS_NAMED = kinds(
  'aging',
  'read',
  'teach',
  'train',
  'invent',
  'extract',
  'studyVis',
  'harvest',
  'vis',
  'sheet',
)
/** These may also read any book of the library. */
const OF_THE_LIBRARY = kinds('write', 'copy')

/** Most of a journal is of these. They read neither the aura, nor whether anyone whom they do not name is alive. */
const EVERYDAY = kinds('practice', 'work', 'aging')
const OF_THE_AURA = ['aura', 'realm']

/** Lists that are keyed by a book, and those that none of the kinds above reads. */
const BY_BOOK = ['books', 'lostBooks', 'shorthand', 'recipes']
const UNREAD = ['devices']

export const readsOnlyItsPeople = ({ kind }: Pick<EntryHead, 'kind'>): boolean => OF_PEOPLE.includes(kind)

export const isEveryday = ({ kind }: Pick<EntryHead, 'kind'>): boolean => EVERYDAY.includes(kind)

export const readsTheLibrary = ({ kind }: Pick<EntryHead, 'kind'>): boolean => OF_THE_LIBRARY.includes(kind)

/** A house rule may read anything. */
export const hasHouseRules = ({ rules }: World): boolean =>
  rules.variants.some(({ tag }) => tag === 'house rule')

const LISTED = new Set([...OF_PEOPLE, ...OF_WHAT_IS_NAMED, ...OF_THE_LIBRARY])

export const isReachKnown = (world: World, { kind }: Pick<EntryHead, 'kind'>): boolean =>
  LISTED.has(kind) && !hasHouseRules(world)

const hasText = (value: unknown, test: (text: string) => boolean): boolean =>
  typeof value === 'string'
    ? test(value)
    : isData(value) && Object.values(value).some((one) => hasText(one, test))

type Test = (id: string | undefined) => boolean

const isTiedTo = (state: State, id: string, test: Test): boolean => {
  const who = state.characters.get(id)
  return (
    test(id) ||
    (who !== undefined &&
      (test(who.facts.master) || test(who.familiar.get('bond')?.creature) || test(magusOf(state, who)?.id)))
  )
}

/** Whether an entry of a listed kind reads a person or a book whose id passes the test. */
export const readsAny = (
  state: State,
  people: readonly string[],
  input: Input | undefined,
  test: Test,
): boolean =>
  people.some((id) => isTiedTo(state, id, test)) ||
  hasText(input, (id) => {
    const book = state.books.get(id)
    return isTiedTo(state, id, test) || test(book?.copyOf) || test(book?.authorId)
  })

/** What a season's work may have to share with other work. Work of an unlisted kind may share anything. */
export const sharedBy = (world: World, head: EntryHead, inputOf: (head: EntryHead) => Input): string[] => {
  const { characters, books } = world.state
  if (!isReachKnown(world, head)) return ['familiars', 'books', 'vis']
  const hasFamiliar = head.people.some((id) => {
    const who = characters.get(id)
    return who && (isFamiliar(who) || who.familiar.size > 0)
  })
  return [
    ...(hasFamiliar ? ['familiars'] : []),
    ...(!readsOnlyItsPeople(head) && hasText(inputOf(head), (id) => books.has(id)) ? ['books'] : []),
    ...(head.effects.some((one) => one.op === 'vis' && one.by < 0) ? ['vis'] : []),
  ]
}

const covenantSetBy = (effects: readonly Effect[]): Record<string, unknown> =>
  Object.assign({}, ...effects.map((effect) => effect.op === 'covenant' && effect.set))

/** What differs so far between the saga as it was played and as it is being replayed. It only ever grows. */
export class Reach {
  /** Of people and of books. */
  private readonly ids = new Set<string | undefined>()
  private isAllButEveryday = false
  private isVisChanged = false
  private isLibraryChanged = false

  constructor(public isEverything: boolean) {}

  /** Notes that an entry, in one place of the journal, had these effects and now has those. */
  note(before: readonly Effect[], after: readonly Effect[]): void {
    const [was, is] = [covenantSetBy(before), covenantSetBy(after)]
    for (const field of Object.keys({ ...was, ...is })) {
      if (sameData(was[field], is[field])) continue
      if (OF_THE_AURA.includes(field)) this.isAllButEveryday = true
      else this.isEverything = true
    }
    for (const effect of [...before, ...after]) if (effect.op !== 'covenant') this.noteEffect(effect)
  }

  private noteEffect(effect: Effect): void {
    const [list, key] =
      effect.op === 'register'
        ? [effect.put.list, effect.put.key]
        : effect.op === 'edit'
          ? [effect.list, effect.key]
          : []
    const who = 'who' in effect ? effect.who : undefined
    // Who lives decides who takes part in shared work.
    if (effect.op === 'facts' && ('died' in effect.set || effect.unset?.includes('died')))
      this.isAllButEveryday = true
    if (effect.op === 'vis') this.isVisChanged = true
    else if (who && effect.op !== 'arrive') this.ids.add(who)
    else if (list && BY_BOOK.includes(list)) {
      this.ids.add(key)
      this.isLibraryChanged = true
    } else if (effect.op !== 'tally' && !UNREAD.includes(list ?? '')) this.isEverything = true
  }

  touches(world: World, head: EntryHead, inputOf: (head: EntryHead) => Input): boolean {
    if (this.isEverything || !isReachKnown(world, head)) return true
    if (this.isAllButEveryday && !isEveryday(head)) return true
    if (this.isVisChanged && head.effects.some(({ op }) => op === 'vis')) return true
    if (this.isLibraryChanged && readsTheLibrary(head)) return true
    const input = readsOnlyItsPeople(head) ? undefined : inputOf(head)
    return readsAny(world.state, head.people, input, this.differs)
  }

  private readonly differs: Test = (id) => id !== undefined && this.ids.has(id)
}
