import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import type { EventOf } from '#shared/events'
import type { Lab } from '#shared/lab'
import { Refusal } from '#shared/refusal'
import { faultsIn } from './labs'

/** Puts a laboratory in the saga. Any other that its owner had becomes a spare. */
export const keepLab = (
  { state, rules, id: entry }: Context,
  out: Outcome,
  who: Character | null,
  id: string | null,
  lab: Lab,
): void => {
  for (const [key, { owner, ...other }] of state.labs)
    if (key !== id && owner && owner === lab.owner) out.register({ list: 'labs', key, value: other })
  out.register({ list: 'labs', key: id ?? `l${entry}`, value: lab })
  for (const fault of faultsIn(lab, rules)) out.warn(who, `${lab.name}: ${fault}`)
}

export const lab = ({ id, lab: given }: EventOf<'lab'>, context: Context, out: Outcome): void => {
  const before = context.state.labs.get(id ?? '')
  if (given) {
    const owner = given.owner ? characterIn(context.state, given.owner) : null
    out.summary = `${given.name} is ${before ? 'changed' : 'described'}`
    if (owner) out.line(owner, out.summary)
    return keepLab(context, out, owner, id ?? null, given)
  }
  if (!id || !before) throw new Refusal('That laboratory is not there in that season.')
  out.summary = `${before.name} is given up`
  out.register({ list: 'labs', key: id, value: null })
}
