import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const magus = { facts: { kind: 'magus' }, scores: { Creo: 10, Ignem: 10 } }

test('a preview waits for its dice, holds still, and is what gets recorded', async () => {
  const { call, add } = await newSaga()
  const who = await add('Ada', magus)
  const rolling = { roll: 'casting', values: { who, method: 'fatiguing', technique: 'Creo', form: 'Ignem' } }
  expect(await call('rolls.preview', rolling)).toMatchObject({ thrown: false })
  const preview = await call('rolls.preview', { ...rolling, seed: 'one' })
  expect(await call('rolls.preview', { ...rolling, seed: 'one' })).toEqual(preview)
  await call('rolls.record', { ...rolling, seed: 'one' })
  expect((await call('journal.list', { kinds: ['roll'] })).map(({ account }) => account)).toEqual([
    preview.account,
  ])
})

test('a roll that cannot be made says why', async () => {
  const { call, add } = await newSaga()
  const who = await add('Ada', magus)
  await expect(call('rolls.record', { roll: 'moves' })).rejects.toThrow('not in force')
  await expect(call('rolls.record', { roll: 'twilight', values: { who } })).rejects.toThrow(
    'Type the new Warping Points',
  )
  await expect(call('rolls.preview', { roll: 'ability', values: { botchDice: 99 } })).rejects.toThrow(
    'Botch dice must be 50 or less',
  )
})

test('a Twilight cuts this season short, unless the magus already has a later entry in it', async () => {
  const { call, add } = await newSaga()
  const [ada, bo] = [await add('Ada', magus), await add('Bo', magus)]
  await call('journal.record', { event: { kind: 'warp', who: bo, points: 80 } })
  const dice = { comprehend: [2], depth: [9], warping: [1] }
  for (const values of [{ who: ada, points: 80 }, { who: bo }])
    await call('rolls.record', { roll: 'twilight', values: { ...values, course: 'yield' }, dice })
  const effects = (await call('journal.list', { kinds: ['roll'] })).flatMap(({ effects }) => effects)
  expect(effects.filter(({ put }) => put?.list === 'absences').map(({ put }) => put.value)).toEqual([
    { cause: 'Twilight', from: season('Spring 1220'), days: 30 },
    { cause: 'Twilight', from: season('Summer 1220'), days: 30 },
  ])
})
