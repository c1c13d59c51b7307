import { expect, test } from 'vitest'
import { newSession } from '../../support/saga'

test('each small sample opens in its edition, under its pack', async () => {
  const { call } = newSession()
  const samples = await call('saga.samples')
  const editions = {}
  for (const { id, name } of samples) {
    const status = await call('saga.sample', { sample: id })
    expect([status.name, status.undo, status.current > status.start]).toEqual([name, null, true])
    editions[id] = status.edition
  }
  expect(editions).toEqual({ 'spear-peak': 4, amurgsval: 3 })
  await expect(call('saga.sample', { sample: 'atlantis' })).rejects.toThrow(/The small ones are: spear-peak/)
})

test('the Spear Peak sample plays the pack’s large rules, and breaks none', async () => {
  const { call } = newSession()
  await call('saga.sample', { sample: 'spear-peak' })
  const entries = await call('journal.list', { last: 1000 })
  expect(entries.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
      'readEnigmas',
      'writeEnigmas',
      'designRite',
      'brew',
      'bindFamiliar',
      'roll',
      'aging',
    ]),
  )
  expect(entries.flatMap(({ account }) => account.warnings)).toEqual([])
})
