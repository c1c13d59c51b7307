import { designSpell } from '#rules/laboratory/design'
import { spellModels } from '#rules/laboratory/models'
import type { laboratory } from '#shared/contract/laboratory'
import { viewAt } from '../run'
import type { Handlers } from './handler'

export const laboratoryHandlers: Handlers<typeof laboratory> = {
  'lab.design': (saga, { spell, effect, at }) => designSpell(saga.at(at).rules, spell, effect),
  'lab.models': (saga, { at }) => spellModels(viewAt(saga, at)),
}
