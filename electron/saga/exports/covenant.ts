import type { Booklet, Chapter } from '#export/exportable'
import type { World } from '#rules/engine/ruleset'
import { covenantSeason } from '#rules/game/covenant/household'
import { detailOf } from '#rules/game/covenant/records'
import { deviceView } from '#rules/game/enchanting/views'
import { labView } from '#rules/game/laboratory/view'
import { openThreads } from '#rules/game/stories/threads'
import type { RecordRow } from '#shared/contract/covenant'
import type { LabView } from '#shared/contract/laboratory'
import { COVENANT, YIELD_DICE } from '#shared/covenant'
import { RECORD_KINDS, RECORD_WORDS, type RecordKind } from '#shared/covenant-records'
import { LAB_SCORES, type LabScore } from '#shared/lab'
import { counted, plain, signed } from '#shared/words'
import { ledgerOf, recordsAt } from '../handlers/covenant'
import type { Saga } from '../saga'
import { storeOf } from './listings'
import type { View } from './view'

/** The covenant as one booklet: what its screens show, apart from the people, the books and the vis ledger. */

const factsOf = (kind: RecordKind, cells: RecordRow['cells']): string =>
  detailOf(
    Object.fromEntries(Object.entries(cells).filter(([, words]) => kind !== 'household' || words !== '0')),
  )

const recordChapter = (saga: Saga, kind: RecordKind, rows: RecordRow[]): Chapter => ({
  title: RECORD_WORDS[kind].title,
  articles: rows.map(({ title, cells, notes, since, until }) => {
    const span =
      until === null
        ? `Since ${saga.label(since)}`
        : `${saga.label(since)} to ${saga.label(until)}, now ended`
    return { title, facts: [[factsOf(kind, cells), span].filter(Boolean).join(' · ')], prose: notes }
  }),
})

const labChapter = (labs: LabView[]): Chapter => ({
  title: 'Laboratories',
  articles: labs.map(({ lab, owner, scores, traits, specializations }) => ({
    title: lab.name,
    facts: [
      owner ? `Used by ${owner}` : 'Spare',
      (Object.keys(LAB_SCORES) as LabScore[])
        .map((score) => `${LAB_SCORES[score]} ${signed(scores[score].value)}`)
        .join(', '),
      traits.length ? `Virtues and Flaws: ${traits.map(({ label }) => label).join(', ')}` : '',
      specializations.length
        ? `Specializations: ${specializations.map(({ label, value }) => `${label} ${plain(value)}`).join(', ')}`
        : '',
    ],
    prose: lab.notes,
  })),
})

const visChapters = ({ state }: World): Chapter[] => {
  return [
    {
      title: 'Vis sources',
      headings: [
        'Source',
        'Art',
        'Pawns a year',
        'Plus a roll of',
        'Gathered in',
        'Goes to',
        'Physical form',
      ],
      rows: [...state.visSources.values()].map(({ name, art, pawns, die, season, store, form }) => [
        name,
        art,
        pawns,
        die && YIELD_DICE[die],
        season,
        storeOf(state, store),
        form,
      ]),
    },
    {
      title: 'Wages in vis',
      headings: ['Paid from', 'Pawns a year to each magus', 'Pawns for a season of service'],
      rows: [...state.payRules].map(([store, { yearly, service }]) => [
        storeOf(state, store),
        yearly,
        service,
      ]),
    },
    {
      title: 'Standing costs in vis',
      headings: ['What for', 'Art', 'Pawns a year', 'Reserve', 'Paid from'],
      rows: [...state.visCosts.values()].map(({ name, art, pawns, reserve, store }) => [
        name,
        art,
        pawns,
        reserve,
        storeOf(state, store),
      ]),
    },
  ]
}

const deviceChapter = (world: World, isGm: boolean): Chapter => ({
  title: 'Magic items',
  articles: [...world.state.devices]
    .map((device) => deviceView(world, device))
    .filter(({ lost, holder }) => isGm || (!lost && holder === COVENANT))
    .map(({ name, caption, holder, holderName, lost, powers, notes }) => ({
      title: name,
      facts: [
        `${caption} · ${lost ? 'Lost' : `Held by ${holder === COVENANT ? 'the covenant' : holderName}`}`,
        ...powers.map(({ name, arts, level, terms }) =>
          [`${name} (${arts} ${level.value})`, terms].filter(Boolean).join(': '),
        ),
      ],
      prose: notes,
    })),
})

const gmChapters = (saga: Saga, world: World): Chapter[] => [
  {
    title: 'Treasury',
    headings: ['Season', 'What for', 'Pounds', 'Balance'],
    rows: ledgerOf(saga, world.season).map(({ season, summary, pounds, balance }) => [
      saga.label(season),
      summary,
      pounds,
      balance,
    ]),
  },
  {
    title: 'Lost books',
    headings: ['Title', 'Subject', 'Level', 'Quality', 'Season', 'Fate'],
    rows: [...world.state.lostBooks.values()].map(({ book, season, fate }) => [
      book.title,
      book.subject,
      book.level,
      book.quality,
      saga.label(season),
      fate,
    ]),
  },
  {
    title: 'Loose ends and reminders',
    headings: ['What to come back to', 'Since', 'Due', 'Returns every'],
    rows: openThreads(world).map(({ text, since, due, every }) => [
      text,
      saga.label(since),
      due && saga.label(due),
      every && counted(every, 'year'),
    ]),
  },
]

/** The GM's copy also has the records that have ended, and what she keeps to herself. */
export const covenantBooklet = ({ saga, player }: View, world: World): Booklet => {
  const isGm = player === undefined
  const { state } = world
  const { realm, aura, livingConditions, magusLivingConditions } = state.covenant
  const founded = state.covenantStanding.get(COVENANT)?.founded
  const records = recordsAt(saga, world.season)
  const kinds = RECORD_KINDS.filter((kind) => kind !== 'covenantStanding')
  const shown = (kind: RecordKind): RecordRow[] => records[kind].filter((row) => isGm || row.until === null)
  const chapters = [
    ...kinds.map((kind) => recordChapter(saga, kind, shown(kind))),
    labChapter([...state.labs].map(([id, lab]) => labView(world, { id, lab }))),
    ...visChapters(world),
    deviceChapter(world, isGm),
    ...(isGm ? gmChapters(saga, world) : []),
  ]
  return {
    title: 'Covenant',
    summary: `In its ${covenantSeason(state)}${founded ? `, founded in ${founded}` : ''}`,
    figures: [
      { label: 'Aura', value: `${realm} ${aura}` },
      { label: 'Living Conditions, magi', value: signed(magusLivingConditions) },
      { label: 'Living Conditions, covenfolk', value: signed(livingConditions) },
    ],
    chapters: chapters.filter((one) => ('rows' in one ? one.rows : one.articles).length),
  }
}
