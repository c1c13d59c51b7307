import { z } from 'zod'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, type State } from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { addBooks, borrowerOf, newBookId } from '#rules/game/books/shelves'
import { characteristic } from '#rules/game/characters/scores'
import type { Activity } from '#shared/activities'
import { isArt, parseArts } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { SheetAction } from '#shared/contract/packs'
import { isActivity } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { isData } from '#shared/same-data'
import { formatSeason } from '#shared/season'
import { type Correspondence, CORRESPONDENCE } from '#shared/topics/covenants-library'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { FIFTH_ONLY } from './books'

const TITLE = 'Correspondence'
/** The 24 letters from each side that make a book take about two years. */
const SEASONS_FOR_A_BOOK = 8

const correspondent = (state: State, letters: Correspondence): string =>
  borrowerOf(state, { to: letters.with })

export const beginCorrespondence: EventRule<'correspondence'> = (input, { state, season, id }, out) => {
  requireRule(state, CORRESPONDENCE, TITLE)
  const [who, other] = [characterIn(state, input.who), state.characters.get(input.with)]
  if (other === who) throw new Refusal('A correspondence takes two. Choose someone else.')
  const letters = { with: input.with, subject: input.subject, since: season }
  out.summary = `${who.name} begins to correspond with ${correspondent(state, letters)} on ${input.subject}`
  for (const [writer, value] of [
    [who, letters],
    [other, { ...letters, with: who.id }],
  ] as const) {
    if (!writer) continue
    out.line(writer, `Letters to ${correspondent(state, value)} on ${input.subject}`)
    out.hold(writer, { list: 'correspondences', key: `k${id}`, value })
  }
}

export const endCorrespondence: EventRule<'endCorrespondence'> = (input, context, out) => {
  const { state, season } = context
  const who = characterIn(state, input.who)
  const letters = who.correspondences.get(input.letters)
  if (!letters) throw new Refusal(`${who.name} has no such correspondence in that season.`)
  const other = state.characters.get(letters.with)
  const writers = other ? [who, other] : [who]
  const names = `${who.name} and ${correspondent(state, letters)}`
  out.summary = `The correspondence of ${names} on ${letters.subject} ${input.bound ? 'is bound' : 'ends'}`
  for (const writer of writers) {
    out.line(writer, `The letters on ${letters.subject} end`)
    out.hold(writer, { list: 'correspondences', key: input.letters, value: null })
  }
  if (!input.bound) return
  const seasons = season - letters.since
  if (seasons < SEASONS_FOR_A_BOOK)
    out.warn(who, `A book takes two years of letters, and these are of ${counted(seasons, 'season')}.`)
  const sum = writers.reduce(
    (all, one) => all + characteristic(context, one, 'com').value,
    other ? 0 : (input.communication ?? 0),
  )
  const title = input.title || `Letters on ${letters.subject}`
  addBooks(context, out, [
    {
      title,
      kind: 'tractatus',
      subject: letters.subject,
      quality: Math.max(0, sum),
      author: names,
      language: 'Latin',
      copies: 1,
    },
  ])
  for (const writer of writers) out.hold(writer, { list: 'read', key: newBookId(context, 0), value: season })
}

/** The Arts that an input names, however deep. */
const artsIn = (value: unknown): string[] =>
  isData(value) || Array.isArray(value)
    ? Object.entries(value).flatMap(([key, one]) =>
        ['art', 'technique', 'form'].includes(key) && typeof one === 'string' && isArt(one)
          ? one
          : artsIn(one),
      )
    : []

/** What a season of reading or research is about. Any other season is about nothing. */
const themesOf = ({ state, rules }: World, input: Activity, out: Outcome): string[] => {
  if (input.kind === 'read') return [state.books.get(input.book)?.subject ?? '']
  if (input.kind !== 'studyVis' && ruleOf(rules, input).tone !== 'lab') return []
  const texts = (ruleOf(rules, input).books?.(input) ?? []).map((id) =>
    parseArts(state.books.get(id)?.subject ?? ''),
  )
  const learnt = out.gains.filter(({ who }) => who === input.who).map(({ subject }) => subject)
  return [...artsIn([input, texts]), ...(input.kind === 'longevity' ? ['Creo', 'Corpus'] : []), ...learnt]
}

export const letterActions = ({ state }: World, who: Character): SheetAction[] => [
  { label: 'Begin a correspondence', event: { kind: 'correspondence', who: who.id } },
  ...[...who.correspondences].map(([key, letters]) => ({
    label: `End or bind the letters to ${correspondent(state, letters)} on ${letters.subject}`,
    event: { kind: 'endCorrespondence' as const, who: who.id, letters: key },
  })),
]

export const correspondence = houseRule({
  id: 'correspondence',
  title: TITLE,
  summary:
    'A magus who exchanges letters on the subject of a season’s reading or research gains 1 more xp, from one correspondence a season. Two years of letters can be bound as a tractatus, whose Quality is the sum of the two writers’ Communication.',
  ours: 'The point goes to the subject of the letters, and no Virtue changes it. Research is study from vis and laboratory work, whose subjects are its Arts and that of its exposure. Letters are taken to arrive every season while both writers live.',
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A maga who writes to a friend about Ignem reads a summa on it of Quality 10',
    shows(sandbox, on) {
      sandbox.magus('Maga')
      if (on) sandbox.play({ kind: 'correspondence', who: 'Maga', with: 'Petrus', subject: 'Ignem' })
      const { gains } = sandbox.preview({
        kind: 'read',
        who: 'Maga',
        book: sandbox.book({ subject: 'Ignem', level: 15, quality: 10 }),
      }).account
      return `${sumOf(gains, ({ xp }) => xp)} xp in Ignem`
    },
  },
  workings: () => ({
    after(input, context, out) {
      const { state } = context
      const who = isActivity(input) && state.characters.get(input.who)
      if (!who || !who.correspondences.size || !isActivity(input)) return
      const themes = themesOf(context, input, out)
      const letters = [...who.correspondences.values()].find((one) => {
        const other = state.characters.get(one.with)
        return themes.includes(one.subject) && (!other || isAlive(other))
      })
      if (!letters) return
      out.line(who).details.push(`Letters from ${correspondent(state, letters)}`)
      out.grant(who, letters.subject, 1)
    },
    blocks: ({ state, opens }, who) => [
      {
        title: 'Correspondence',
        rows: [...who.correspondences.values()].map((letters) => [
          letters.subject,
          `With ${correspondent(state, letters)}, since ${formatSeason(letters.since, opens)}`,
        ]),
      },
    ],
  }),
})
