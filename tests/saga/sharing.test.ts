import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const SCORES = { Creo: 10, Corpus: 10, Vim: 10, 'Magic Theory': 6, Latin: 5, 'Artes Liberales': 1 }

/** At 45, a Longevity Ritual takes 9 pawns. */
const stocked = async (stock) => {
  const saga = await newSaga()
  const record = (event) => saga.call('journal.record', { event })
  const magi = []
  for (const name of ['Ada', 'Bea'])
    magi.push(await saga.add(name, { facts: { kind: 'magus' }, age: 45, scores: SCORES }))
  for (const [art, pawns] of Object.entries(stock)) await record({ kind: 'vis', art, pawns })
  return {
    ...saga,
    record,
    magi,
    plan: async (...activities) => {
      for (const activity of activities) await saga.fill('Spring 1220', activity)
    },
    left: async () =>
      Object.fromEntries(Object.entries((await saga.call('vis.view')).all).filter(([, pawns]) => pawns)),
  }
}
const ritual = (who) => ({ kind: 'longevity', who, store: 'covenant' })
const study = (who, art) => ({ kind: 'studyVis', who, art, store: 'covenant' })

test.each([[[0, 1]], [[1, 0]]])(
  'two rituals share Corpus 2, Creo 7 and Vim 23, entered in the order %j',
  async (order) => {
    const { call, magi, plan, left } = await stocked({ Corpus: 2, Creo: 7, Vim: 23 })
    await plan(...order.map((place) => ritual(magi[place])))
    const previewed = await call('seasons.preview', {
      season: season('Spring 1220'),
      activity: ritual(magi[1]),
    })
    expect(previewed.lines[0].details).toContain('9 Vim from the covenant’s store')
    expect((await call('seasons.close')).warnings).toEqual([])
    expect(await left()).toEqual({ Vim: 14 })
    const [{ effects }] = await call('journal.list', { who: magi[1], kinds: ['longevity'] })
    expect(effects.filter(({ op }) => op === 'vis')).toMatchObject([{ art: 'Vim', by: -9 }])
    expect((await call('mend.check')).differences).toEqual([])
  },
)

test('two rituals entered in a closed season share too', async () => {
  const { call, magi, plan, left } = await stocked({ Corpus: 2, Creo: 7, Vim: 23 })
  await call('seasons.close')
  await plan(...magi.map(ritual))
  expect(await left()).toEqual({ Vim: 14 })
})

test('a ritual leaves a student the one Art that she can use', async () => {
  const { call, magi, plan, left } = await stocked({ Corpus: 2, Vim: 9 })
  await plan(ritual(magi[0]), study(magi[1], 'Corpus'))
  await call('seasons.close')
  expect(await left()).toEqual({})
})

test('where there is too little, the season warns', async () => {
  const { call, magi, plan } = await stocked({ Corpus: 10 })
  await plan(...magi.map(ritual))
  expect((await call('seasons.close')).warnings).toContain(
    'Bea: The season takes 18 pawns of Corpus, and the covenant’s store has 10.',
  )
})

test.each([
  [5, 1, 'Ada: This touches the reserve of 4 Vim for the Aegis.'],
  [7, 2, 'Ada: The season takes 4 pawns of Vim, which touches the reserve of 4 for the Aegis.'],
])('with %i Vim, %i students touch the reserve', async (Vim, count, warning) => {
  const { call, record, magi, plan } = await stocked({ Vim })
  await record({ kind: 'visCost', name: 'the Aegis', pawns: 4 })
  await plan(...magi.slice(0, count).map((who) => study(who, 'Vim')))
  expect((await call('seasons.close')).warnings).toContain(warning)
})

test('a work takes other vis that fits before a reserve', async () => {
  const { call, record, magi, plan, left } = await stocked({ Corpus: 9, Vim: 9 })
  await record({ kind: 'visCost', name: 'a tribute', art: 'Corpus', pawns: 4 })
  await plan(ritual(magi[0]))
  await call('seasons.close')
  expect(await left()).toEqual({ Corpus: 4, Vim: 5 })
})

test('two people cannot read different texts of one volume, nor copy one that is lent', async () => {
  const { call, record, shelve, fill, magi, plan } = await stocked({})
  const texts = []
  for (const subject of ['Ignem', 'Aquam'])
    texts.push(await shelve({ title: subject, kind: 'tractatus', subject, quality: 9, volume: 'Varia' }))
  await plan(...magi.map((who, place) => ({ kind: 'read', who, book: texts[place] })))
  expect((await call('seasons.close')).warnings).toContain('Ada: Bea has the only copy.')
  await record({ kind: 'bookLoan', book: texts[0], to: 'Durenmar' })
  await fill('Summer 1220', { kind: 'copy', who: magi[0], books: [texts[1]] })
  expect((await call('seasons.close')).warnings).toContain('Ada: Aquam is on loan to Durenmar.')
})
