import fc from 'fast-check'
import { expect, test } from 'vitest'
import { viewIn } from '../support/turns'
import { magi, plans, START } from './played-saga'

const SORTS = ['spy', 'book', 'flaw', 'source', 'cost', 'story', 'vis', 'notes', 'rival', 'warp'] as const

/** What the players may not know. `sorts` are the kinds of secret that the saga has at all. */
const secrets = fc.record({
  sorts: fc.subarray([...SORTS], { minLength: 6 }),
  name: fc.constantFrom('Malachi', 'Bishop Quennell', 'Will Fletcher', 'Ignem', 'Read'),
  renamed: fc.constantFrom('Malachy', 'Will', 'Berthold'),
  title: fc.constantFrom('De Tenebris', 'The Key', 'De Igne'),
  flaw: fc.constantFrom('Dark Secret', 'Diabolic Past', 'Enemies (the abbey)'),
  art: fc.constantFrom('Vim', 'Ignem', 'Perdo'),
  figure: fc.integer({ min: 1, max: 9 }),
  knownTo: fc.constantFrom('', 'Anna'),
})

/** A turn file's own bytes, with its ids numbered as they first come. Secrets use up ids, and a saga has its own key. */
const withoutIds = (html) => {
  const ids = new Map()
  const renumbered = (id) => ids.get(id) ?? ids.set(id, ids.size).get(id)
  const json = viewIn(html)
  const view = json
    .replace(/"key":"[\da-f]{12}"/, '"key":""')
    .replace(/(?<="(?:id|nextId|entry|story)":|\b[a-z])\d+\b/g, renumbered)
  return { view: JSON.parse(view), page: html.replace(json, '') }
}

/** A year with these secrets in it, and all that Ben is given of it. */
const bensFiles = async (planned, { sorts, name, renamed, title, flaw, art, figure, knownTo }) => {
  const { call, add, shelve, people, plan, closeYear } = await magi()
  const [aurelia, berthold] = people
  const record = async (event) => (await call('journal.record', { event })).id
  const mark = (what, id, more = {}) => call('secrets.mark', { what, id: `${id}`, knownTo, ...more })
  const profile = (id, profile) => call('people.change', { id, profile })
  await profile(aurelia, { name: 'Aurelia', player: 'Anna' })
  await profile(berthold, { name: 'Berthold', player: 'Ben' })
  await record({ kind: 'rule', rule: 'twilight-moves.warp-score', on: true, settings: { secret: true } })
  await record({ kind: 'story', title: 'The council', story: 'The council will meet, and read the key.' })
  const corvus = await add('Corvus', { facts: { offStage: true } })
  await plan(planned)

  const afterwards = []
  const ways = {
    async spy() {
      const who = await add(name, {
        facts: { kind: 'magus' },
        age: 50,
        scores: { [art]: figure, Creo: 5, Vim: 5 },
      })
      await record({ kind: 'visTransfer', from: who, to: corvus, art, pawns: figure })
      await call('seasons.fill', { season: START, activity: { kind: 'extract', who } })
      await mark('person', who)
      afterwards.push(() => profile(who, { name: renamed }))
    },
    async book() {
      const book = await shelve({ title, subject: art, level: figure, quality: 9 })
      await record({ kind: 'bookLoan', book, to: aurelia })
      await mark('book', book)
    },
    async flaw() {
      const change = async (traits) => {
        const { sheet } = await call('people.draft', { id: aurelia })
        await call('people.change', { id: aurelia, sheet: { ...sheet, traits: traits(sheet.traits) } })
      }
      await change(() => [{ name: flaw, kind: 'flaw' }])
      await mark('trait', aurelia, { trait: flaw })
      afterwards.push(() => change(([held]) => [{ ...held, name: `Sin No. ${figure}` }]))
    },
    source: async () =>
      mark(
        'visSource',
        `s${await record({ kind: 'visSource', source: { name: title, art, pawns: figure } })}`,
      ),
    cost: async () =>
      mark('visCost', `k${await record({ kind: 'visCost', name: title, art, pawns: figure })}`),
    async story() {
      const tale = {
        kind: 'tale',
        title,
        story: name,
        vis: [{ art, pawns: figure }],
        threads: [{ text: flaw }],
      }
      await mark('entry', (await call('story.tell', { tale })).id)
    },
    vis: async () => mark('entry', await record({ kind: 'vis', art, pawns: figure, reason: name })),
    async notes() {
      await profile(aurelia, { name: 'Aurelia', player: 'Anna', notes: flaw })
      await mark('notes', aurelia)
    },
    async rival() {
      const sheet = {
        facts: { offStage: true, kind: 'magus', house: title },
        scores: [{ name: art, score: figure }],
      }
      await call('people.change', { id: corvus, sheet, profile: { name: 'Corvus', notes: flaw } })
      await shelve({ title: `${title} II`, subject: art, level: figure, quality: 5, owner: corvus })
    },
    warp: () => record({ kind: 'warp', who: berthold, points: figure }),
  }
  for (const sort of sorts) await ways[sort]()
  const review = await call('yearEnd.review', { draft: { year: 1220, seed: 'test' } })
  await closeYear()
  for (const step of afterwards) await step()

  const player = 'Ben'
  return {
    review,
    turn: withoutIds(
      Buffer.from((await call('turns.write', { player, aging: true }))[0].base64, 'base64').toString(),
    ),
    pages: await call('export.pages', { player, format: 'md' }),
    blocks: await call('export.handout', { what: 'statblocks', player }),
    briefing: await call('mend.briefing', { who: berthold, from: START }),
    entries: (await call('secrets.ask', { player, method: 'journal.list' })).flatMap(
      ({ account }) => account.summary || [],
    ),
  }
}

test(
  'two sagas that differ only in what a player may not know give that player the same files',
  () =>
    fc.assert(
      fc.asyncProperty(plans, secrets, async (planned, kept) => {
        expect(await bensFiles(planned, kept)).toEqual(await bensFiles(planned, { ...kept, sorts: [] }))
      }),
      { seed: 1220, numRuns: 8, endOnFailure: true },
    ),
  60_000,
)
