import { asEdits } from '#rules/engine/edits'
import { nameOf, type State } from '#rules/engine/state'
import { standardLab } from '#rules/game/laboratory/labs'
import { editBetween } from '#shared/edits'
import type { Effect } from '#shared/effects'
import type { Entry } from '#shared/entry'
import type { SheetChange } from '#shared/events'
import { markedName, withReferences } from '#shared/references'
import { sameData } from '#shared/same-data'
import { asRecordedGains, narrowed } from '../edits/narrow'
import type { Conversion } from './conversion'

/** Years off stage were stored as the figures that they led to, beside all that the person already had. */
const asGains = (entry: Entry, input: SheetChange, state: State): void => {
  const who = state.characters.get(input.who)
  const isNew = ({ list, key, value }: SheetChange['puts'][number]): boolean =>
    !sameData(who?.[list].get(key), value)
  entry.effects = entry.effects.filter((effect) => effect.op !== 'hold' || isNew(effect.put))
  entry.input = asRecordedGains({ ...input, puts: input.puts.filter(isNew) }, entry.effects)
}

const ofStandardLab = (effect: Effect, id: string, state: State): Effect => {
  if (effect.op !== 'register' || effect.put.list !== 'labs' || !effect.put.value) return effect
  const name = nameOf(state, id)
  const edit = editBetween(standardLab({ id, name }), effect.put.value)
  const base = standardLab({ id, name: markedName(id, name) })
  return withReferences({ op: 'edit' as const, list: 'labs' as const, key: effect.put.key, ...edit, base })
}

/** Format 1 stored a changed record whole. It becomes the fields that differed. */
export const editsForRecords = (): Conversion => ({
  entry(entry, before) {
    const { state } = before
    if (
      entry.input.kind === 'sheet' &&
      /^\d+ years?( of apprenticeship,)? off stage$/.test(entry.input.reason ?? '')
    )
      asGains(entry, entry.input, state)
    const input = (entry.input = narrowed(entry.input, before))
    const owner = input.kind === 'lab' && input.standardOf
    const effects = entry.effects.map((effect) =>
      input.kind === 'covenant' && effect.op === 'covenant'
        ? { ...effect, set: input.set }
        : owner
          ? ofStandardLab(effect, owner, state)
          : effect,
    )
    entry.effects = asEdits(effects, state)
  },
})
