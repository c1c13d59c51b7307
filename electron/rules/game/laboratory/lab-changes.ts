import { editOf, withEdit } from '#shared/edits'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import type { EventOf } from '#shared/events'
import type { Lab } from '#shared/lab'
import { Refusal } from '#shared/refusal'
import { faultsIn, labOf, standardLab } from './labs'

/** Any other laboratory that its owner had becomes a spare. */
const moveInto = (
  { state, rules }: Context,
  out: Outcome,
  who: Character | null,
  id: string | null,
  lab: Lab,
): void => {
  for (const [key, { owner, ...other }] of state.labs)
    if (key !== id && owner && owner === lab.owner) out.register({ list: 'labs', key, value: other })
  for (const fault of faultsIn(lab, rules)) out.warn(who, `${lab.name}: ${fault}`)
}

/** Puts a laboratory in the saga. */
export const keepLab = (
  context: Context,
  out: Outcome,
  who: Character | null,
  id: string | null,
  lab: Lab,
): void => {
  moveInto(context, out, who, id, lab)
  out.register({ list: 'labs', key: id ?? `l${context.id}`, value: lab })
}

const NOT_THERE = 'That laboratory is not there in that season.'

const tell = ({ state }: Context, out: Outcome, lab: Lab, isNew: boolean): Character | null => {
  const owner = lab.owner ? characterIn(state, lab.owner) : null
  out.summary = `${lab.name} is ${isNew ? 'described' : 'changed'}`
  if (owner) out.line(owner, out.summary)
  return owner
}

export const lab = (
  { id, lab: given, was, standardOf }: EventOf<'lab'>,
  context: Context,
  out: Outcome,
): void => {
  const { state } = context
  const before = state.labs.get(id ?? '')
  if (!given) {
    if (!id || !before) throw new Refusal(NOT_THERE)
    out.summary = `${before.name} is given up`
    return out.register({ list: 'labs', key: id, value: null })
  }
  if (!was) return keepLab(context, out, tell(context, out, given, !before), id ?? null, given)
  const magus = standardOf ? characterIn(state, standardOf) : undefined
  const base = magus && standardLab(magus)
  const key = (magus && labOf(state, magus).id) ?? id ?? `l${context.id}`
  const stands = state.labs.get(key) ?? base
  if (!stands) throw new Refusal(NOT_THERE)
  const edit = editOf(given, was)
  const edited = withEdit(stands, edit)
  moveInto(context, out, tell(context, out, edited, stands === base), key, edited)
  out.edit({ list: 'labs', key, ...edit, ...(base && { base }) })
}
