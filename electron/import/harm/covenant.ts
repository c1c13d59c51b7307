import { parseSeasonName, type Season } from '#shared/season'
import type { Datum } from '../data'
import { type DraftEntry, type Draft, storyEntry } from '../draft-entries'
import { clipped } from '../text'
import type { Harm } from './files'
import { artOf, booksIn, booksInCsv, isVis, labEntry, remarksOf, thingName, visEntry } from './things'

const change = (at: Datum, input: Draft): DraftEntry => ({ ...at.place, sort: 'change', input: () => input })

/** What the covenant's accounts and stores have a place for. */
const holdingIn = (thing: Datum, sign: number): DraftEntry | undefined => {
  const name = clipped(thing.at('name').text)
  const pounds = thing.at('silver').number
  if (isVis(thing)) return visEntry(thing, undefined, sign)
  if (pounds) return change(thing, { kind: 'money', pounds: sign * pounds, reason: name || undefined })
  if (sign < 0) return undefined
  if (thing.at('lab').given) return labEntry(thing.at('lab'))
  if (thing.at('income').given)
    return change(thing, {
      kind: 'incomes',
      record: { name: name || 'Income', pounds: thing.at('income').number },
    })
  if (!thing.at('yield').given) return undefined
  const art = artOf(thing.at('art'))
  const source = {
    name: name || `${art} source`,
    art,
    pawns: thing.at('yield').number ?? 0,
    season: parseSeasonName(thing.at('harvest').text),
  }
  return change(thing, { kind: 'visSource', source })
}

const lossOf = (thing: Datum): DraftEntry[] =>
  booksIn(thing, {}).map(({ key = '', file, line }) => ({
    file,
    line,
    sort: 'change',
    input: ({ book }) => {
      const id = book(key)
      return id ? { kind: 'bookLoss', book: id } : undefined
    },
  }))

const membership = (step: Datum): DraftEntry[] => [
  ...step.at('joining').list.map((member): DraftEntry => ({
    ...member.place,
    sort: 'change',
    input: ({ person, state }) => {
      const who = person(member.text)
      return who && state.characters.get(who)?.facts.kind === 'magus'
        ? { kind: 'members', record: { who } }
        : undefined
    },
  })),
  ...step.at('leaving').list.map((member): DraftEntry => ({
    ...member.place,
    sort: 'change',
    input: ({ person, state }) => {
      const [id] = [...state.members].find(([, { who }]) => who === person(member.text)) ?? []
      return id ? { kind: 'members', id } : undefined
    },
  })),
]

const told = (label: string, things: Datum[]): string[] =>
  things.map((thing) => `${label}: ${thing.fields.length > 1 ? thing.words : thingName(thing)}`)

/**
 * A saga has one covenant. Any other keeps its books on a shelf of its name, and the rest of it is told in the
 * chronicle, as is whatever has no place in our records.
 */
export const covenantEntries = (
  harm: Harm,
  covenant: Datum,
  seasonOf: (step: Datum) => Season | undefined,
): DraftEntry[] => {
  const name = clipped(covenant.at('concept.name').text)
  const ours = covenant === harm.covenants[0]
  const shelf = ours ? undefined : name
  const entriesOf = (step: Datum): DraftEntry[] => {
    const take = (key: string, sign: number): { drafts: DraftEntry[]; rest: Datum[] } => {
      const things = step.at(key).list.map((thing) => {
        const books = sign > 0 ? booksIn(thing, { shelf }) : lossOf(thing)
        return { thing, drafts: books.length ? books : [(ours && holdingIn(thing, sign)) || []].flat() }
      })
      return {
        drafts: things.flatMap(({ drafts }) => drafts),
        rest: things.flatMap(({ thing, drafts }) => (drafts.length ? [] : thing)),
      }
    }
    const [acquired, lost] = [take('acquired', 1), take('lost', -1)]
    const boons = step.at('boonhook').list.flatMap((one) => {
      const cost = one.at('cost').number ?? 1
      const record = {
        name: clipped(one.at('name').text || one.text),
        size: Math.abs(cost) > 1 ? 'major' : 'minor',
        notes: remarksOf(one) || undefined,
      } as const
      return Array.from({ length: Math.min(one.at('count').number ?? 1, 20) }, () =>
        change(one, { kind: cost < 0 ? 'hooks' : 'boons', record, counted: true }),
      )
    })
    const rest = [
      ...told('Joins', step.at('joining').list),
      ...told('Leaves', step.at('leaving').list),
      ...told('Acquired', acquired.rest),
      ...told('Lost', lost.rest),
      ...(ours ? [] : told('Boon or Hook', step.at('boonhook').list)),
      remarksOf(step),
    ].filter(Boolean)
    const stories = step.at('story').list.map((story) => {
      const text = [
        story.text,
        remarksOf(story),
        story.at('SQ').text && `Source Quality ${story.at('SQ').text}`,
      ]
        .filter(Boolean)
        .join('\n\n')
      return storyEntry(
        story.place,
        story.at('title', 'name').text || clipped(text.split('\n', 1)[0] ?? '', 80) || name,
        text,
      )
    })
    return [
      ...step
        .at('bookcsv')
        .list.flatMap(({ text }) => booksInCsv(harm.tables.get(text) ?? { file: text, rows: [] }, shelf)),
      ...acquired.drafts,
      ...lost.drafts,
      ...(ours ? [...boons, ...membership(step)] : []),
      ...(rest.length ? [storyEntry(step.place, `At ${name}`, rest.join('\n\n'))] : []),
      ...stories,
    ]
  }
  const concept = covenant.at('concept')
  const about = [
    concept.at('concept').text,
    concept.at('tribunal').text && `Tribunal: ${concept.at('tribunal').text}`,
    concept.at('appearance').text,
    remarksOf(concept),
  ]
  const founded = concept.at('founded').number
  return [
    ...(ours && founded ? [change(concept, { kind: 'covenantStanding', record: { founded } })] : []),
    ...(about.some(Boolean)
      ? [
          change(concept, {
            kind: 'covenantPages',
            record: { name, notes: about.filter(Boolean).join('\n\n') },
          }),
        ]
      : []),
    ...covenant.at('design').list.flatMap(entriesOf),
    ...covenant
      .at('plan')
      .list.flatMap((step) =>
        entriesOf(step).map((draftEntry) => ({ ...draftEntry, season: seasonOf(step) })),
      ),
  ]
}
