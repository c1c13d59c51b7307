import { expect, test } from 'vitest'
import { newSaga, season } from '../../support/saga'

const [SPRING, SUMMER, AUTUMN] = ['Spring 1220', 'Summer 1220', 'Autumn 1220'].map(season)
const works = (who) => ({ kind: 'work', who, shares: [{ subject: 'Hunt' }] })

/** Hamo teaches two pupils in summer, works in autumn, and ages in two winters. */
const played = async () => {
  const saga = await newSaga()
  const { add, fill, closeYear, call, attend } = saga
  const hamo = await add('Hamo', { age: 52, scores: { Latin: 5, Teaching: 3 } })
  const [ada, odo] = [await add('Ada', { age: 20 }), await add('Odo', { age: 20 })]
  await fill('Summer 1220', { kind: 'teach', who: hamo, pupils: [ada, odo], subject: 'Latin' })
  await fill('Autumn 1220', works(hamo))
  for (let year = 0; year < 2; year++) await closeYear()
  const entries = async () => (await call('journal.list')).filter(({ kind }) => kind !== 'mended')
  const mend = async (method, args, ticks = undefined) => {
    const { review, take } = await attend(method, args)
    await take?.(ticks)
    expect((await call('mend.check')).differences).toEqual([])
    return review
  }
  const last = async (kind) => (await call('journal.list', { kinds: [kind] })).at(-1).id
  const dies = async (who) => {
    const id = saga.session.saga.info.nextId
    await mend('journal.record', { event: { kind: 'death', who }, at: SPRING })
    return id
  }
  return { ...saga, hamo, ada, odo, entries, mend, last, dies, before: await entries() }
}

test('removing a death gives back the seasons and aging rolls, and asks for no die', async () => {
  const { hamo, entries, mend, dies, before, exported } = await played()
  const id = await dies(hamo)
  expect((await entries()).filter((one) => one.season > SPRING)).toEqual([])
  const { differences } = await mend('journal.remove', { id })
  expect(differences).toMatchObject(Array(4).fill({ fate: 'added', rolls: [] }))
  expect(await entries()).toEqual(before)
  expect(await exported()).not.toContain('forgone')
})

test('so does removing the story in which he died', async () => {
  const { hamo, entries, mend, last, before } = await played()
  const tale = { kind: 'tale', title: 'The ford', party: [{ who: hamo, dies: true }] }
  await mend('story.tell', { tale, at: SPRING })
  expect((await entries()).filter(({ kind }) => kind === 'aging')).toEqual([])
  await mend('journal.remove', { id: await last('tale') })
  expect(await entries()).toEqual(before)
})

test.each([
  ['ada', 'odo'],
  ['ada', 'hamo'],
  ['hamo', 'ada'],
])('a class is whole again after the deaths of %s and %s are removed', async (...names) => {
  const saga = await played()
  const deaths = [await saga.dies(saga[names[0]]), await saga.dies(saga[names[1]])]
  for (const id of deaths) await saga.mend('journal.remove', { id })
  expect(await saga.entries()).toEqual(saga.before)
})

test('a death that is moved later gives back only what came before it', async () => {
  const { hamo, entries, mend, dies } = await played()
  await mend('journal.change', { id: await dies(hamo), season: AUTUMN })
  expect((await entries()).slice(3).map(({ kind }) => kind)).toEqual(['teach', 'work', 'death'])
})

test('a pupil keeps the season that she was given meanwhile, and what is declined stays away', async () => {
  const { hamo, ada, odo, entries, mend, dies, before } = await played()
  const id = await dies(hamo)
  await mend('seasons.fill', { season: SUMMER, activity: works(ada) })
  await mend('journal.remove', { id }, { kept: { [before.find(({ kind }) => kind === 'work').id]: '' } })
  expect((await entries()).filter(({ phase }) => phase === 1).map(({ input }) => input)).toMatchObject([
    { kind: 'teach', pupils: [odo] },
    { kind: 'work', who: ada },
  ])
})

test('someone who is removed from the saga meanwhile does not come back with the class', async () => {
  const { hamo, ada, odo, entries, mend, dies } = await played()
  const id = await dies(hamo)
  await mend('people.remove', { id: ada })
  await mend('journal.remove', { id })
  expect((await entries()).find(({ kind }) => kind === 'teach').input.pupils).toEqual([odo])
})
