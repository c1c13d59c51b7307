import { characterIn } from '#rules/engine/state'
import { auraAt } from '#rules/game/casting/aura'
import type { tonight } from '#shared/contract/tonight'
import { begun, keepTonight, tonightOf, tonightView } from '../table/tonight'
import { done, type Handlers } from './handler'

export const tonightHandlers: Handlers<typeof tonight> = {
  'tonight.view': (saga) => {
    const kept = tonightOf(saga)
    return kept ? tonightView(saga, kept) : null
  },
  'tonight.set': (saga, { party, ...occasion }) => {
    const { state } = saga.at()
    auraAt(state, occasion)
    const kept = tonightOf(saga)
    const { season, since, notes } = kept ?? { season: saga.info.current, since: saga.info.nextId, notes: [] }
    const ids = [...new Set(party)].map((id) => characterIn(state, id).id)
    keepTonight(saga, { ...occasion, party: ids, season, since, notes })
    return done(`${kept ? 'change' : 'begin'} “${occasion.title}”`)
  },
  'tonight.note': (saga, { note }) => {
    const kept = begun(saga)
    keepTonight(saga, { ...kept, notes: [...kept.notes, note] })
    return done('add a note')
  },
  'tonight.dropNote': (saga, { place }) => {
    const kept = begun(saga)
    keepTonight(saga, { ...kept, notes: kept.notes.toSpliced(place, 1) })
    return done('remove a note')
  },
  'tonight.discard': (saga) => {
    const { title } = begun(saga)
    keepTonight(saga, null)
    return done(`discard “${title}”`)
  },
}
