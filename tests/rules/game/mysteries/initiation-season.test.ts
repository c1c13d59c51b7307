import { expect, test } from 'vitest'
import { plans } from '#db/schema'
import { viewFor } from '#saga/exports/view'
import { newSaga, season } from '../../../support/saga'

const LORE = 'Green Cockerel Lore'

const initiated = async (parts) => {
  const saga = await newSaga()
  const magus = (scores, traits = []) => ({ facts: { kind: 'magus' }, age: 30, scores, traits })
  const who = await saga.add('Rufus', magus({ [LORE]: 1 }))
  const mystagogue = await saga.add(
    'Parella',
    magus({ [LORE]: 12 }, [{ name: 'Hermetic Alchemy', kind: 'virtue' }]),
  )
  await saga.fill('Summer 1220', {
    kind: 'initiate',
    who,
    mystagogue,
    virtue: 'Hermetic Alchemy',
    lore: LORE,
    parts,
  })
  const known = () => {
    const { journal, store } = viewFor(saga.session.saga, '').saga
    return JSON.stringify([journal.wholes(journal.heads), store.all(plans)])
  }
  return { ...saga, who, mystagogue, known }
}

test('the Mystagogue’s season is taken, the year closes, and the Script is then the saga’s own', async () => {
  const { call, add, closeYear, who, mystagogue } = await initiated([{ kind: 'mystagogue' }])
  await closeYear()
  const [entry] = await call('journal.list', { kinds: ['initiate'] })
  expect([entry.season, entry.people]).toEqual([season('Summer 1220'), [who, mystagogue]])
  expect((await call('people.sheet', { id: who })).virtues).toMatchObject([
    { id: 'hermetic-alchemy', computed: true },
  ])
  const [first] = await call('mysteries.scripts', { who: await add('Astra', { facts: { kind: 'magus' } }) })
  expect(first).toMatchObject({
    script: { virtue: 'Hermetic Alchemy', lore: LORE },
    detail: 'Script +3, as for Rufus',
  })
})

test('players learn neither a secret Mystagogue’s scores nor a secret Mystery', async () => {
  const { call, closeYear, who, mystagogue, known } = await initiated([{ kind: 'quest' }])
  await call('secrets.mark', { what: 'person', id: mystagogue, knownTo: '' })
  expect(known()).not.toContain('initiate')
  await closeYear()
  expect(known()).not.toMatch(/Parella|Initiation Total/)
  await call('secrets.mark', { what: 'trait', id: who, key: 'Hermetic Alchemy', knownTo: '' })
  expect(known()).not.toContain('Alchemy')
})
