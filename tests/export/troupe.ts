import { newSaga } from '../support/saga'
import { forPlayer } from './contents'

export const LETTERS = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3 }

export const troupe = async (options = {}) => {
  const saga = await newSaga(options)
  const { call, add } = saga
  const name = (id, name, player = '') => call('people.change', { id, profile: { name, player } })
  const magus = async (called, player = '', sheet = {}) => {
    const id = await add(called, { facts: { kind: 'magus' }, scores: { ...LETTERS, Creo: 0 }, ...sheet })
    await name(id, called, player)
    return id
  }
  const record = async (event) => (await call('journal.record', { event })).id
  const aurelia = await magus('Aurelia', 'Anna', { traits: [{ name: 'Dark Secret', kind: 'flaw' }] })
  return {
    ...saga,
    name,
    magus,
    record,
    aurelia,
    story: (story) => record({ kind: 'story', title: 'The council', story }),
    mark: (what, id, more = {}) => call('secrets.mark', { what, id: `${id}`, knownTo: '', ...more }),
    seen: (player = '') => forPlayer(call, player, aurelia),
  }
}
