import { entryBodies } from '#db/schema'
import { GAME } from '#rules/assemble'
import { BOOKS } from '#rules/catalogue/index'
import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive } from '#rules/engine/state'
import { inOrder, titleOf } from '#rules/game/characters/roster'
import { formatArts } from '#shared/arts'
import type { Season } from '#shared/season'
import type { Found } from '#shared/views/finding'
import { folded } from '#shared/words'
import { perRevision } from '../per-revision'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { isStory } from './chronicle'
import { storyOf } from './mentions'

interface Indexed {
  found: Found
  /** Folded, and each with a space in front, so that a typed word is matched at the start of a word. */
  title: string
  all: string
}

const MOST_OF_A_KIND = 8
const MOST = 40

const ofPerson = (saga: Saga, who: Character): Found[] => {
  const { player, notes } = saga.profile(who.id)
  const to = `/characters/${who.id}`
  return [
    {
      kind: 'Person',
      title: who.name,
      detail: `${titleOf(who)}${isAlive(who) ? '' : ', dead'}`,
      words: player,
      to,
    },
    ...(notes ? [{ kind: 'Note', title: `Notes on ${who.name}`, words: notes, to: `${to}/notes` }] : []),
    ...[...who.spells.values()].map((spell) => ({
      kind: 'Spell',
      title: spell.name,
      detail: `${formatArts(spell)} ${spell.level}, known to ${who.name}`,
      to: `${to}/spells`,
    })),
  ]
}

/** Every entry, the newest first, even those after the season in view. */
const entries = (saga: Saga): Found[] => {
  const rows = saga.store.parts(entryBodies, [
    ['account', 'summary'],
    ['input', 'note'],
  ]) as [number, string, string | null][]
  const texts = new Map(rows.map(([id, title, words]) => [id, { title, words: words ?? '' }]))
  for (const { id, input, account } of saga.journal.wholes(saga.journal.heads.filter(isStory)))
    texts.set(id, { title: account.summary, words: `${storyOf(input)} ${'note' in input ? input.note : ''}` })
  return saga.journal.heads.toReversed().map((head) => ({
    kind: isStory(head) ? 'Story' : 'Entry',
    title: '',
    ...texts.get(head.id),
    detail: saga.label(head.season),
    to: `?entry=${head.id}`,
  }))
}

const everything = (saga: Saga, world: World): Found[] => [
  ...inOrder(world.state.characters.values()).flatMap((who) => ofPerson(saga, who)),
  ...GAME.topics.flatMap(({ findable }) => findable?.(world) ?? []),
  ...BOOKS.items('spells').map((spell) => ({
    kind: 'Catalogue',
    title: spell.name,
    detail: `Spell, ${formatArts(spell)}`,
    to: `/characters/catalogue?find=${encodeURIComponent(spell.name)}`,
  })),
  ...entries(saga),
]

/** Made at the first key that is typed, and kept until the saga or the season changes. */
const indexOf = perRevision((saga, at: Season): Indexed[] =>
  everything(saga, viewAt(saga, at)).map((found) => {
    const title = ` ${folded(found.title)}`
    return { found, title, all: `${title} ${folded(`${found.detail ?? ''} ${found.words ?? ''}`)}` }
  }),
)

/** The stretch of a long text in which a typed word stands. */
const excerpt = (text: string, word: string): string | undefined => {
  const words = text.split(/\s+/)
  const place = words.findIndex((one) => ` ${folded(one)}`.includes(` ${word}`))
  return place < 0 ? undefined : words.slice(Math.max(0, place - 5), place + 8).join(' ')
}

/** Names come before what only mentions them, and the journal's many entries last. */
export const find = (saga: Saga, text: string, at: Season): Found[] => {
  const typed = folded(text)
  if (!typed) return []
  const words = typed.split(' ')
  const holds = (haystack: string): boolean => words.every((word) => haystack.includes(` ${word}`))
  const rank = ({ found: { kind }, title }: Indexed): number =>
    (kind === 'Entry' ? 5 : kind === 'Person' ? 0 : 0.5) +
    (title === ` ${typed}` ? 0 : title.startsWith(` ${typed}`) ? 1 : holds(title) ? 2 : 4)
  const seen = new Map<string, number>()
  return indexOf(saga, at)
    .filter(({ all }) => holds(all))
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .filter(({ item: { found } }) => {
      const earlier = seen.get(found.kind) ?? 0
      seen.set(found.kind, earlier + 1)
      return earlier < MOST_OF_A_KIND
    })
    .slice(0, MOST)
    .map(({ item: { found, title } }) => {
      const missing = words.find((word) => !title.includes(` ${word}`))
      return { ...found, words: missing && found.words ? excerpt(found.words, missing) : undefined }
    })
}
