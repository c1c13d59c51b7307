import type { Outcome } from '#rules/engine/outcome'
import type { Character, State } from '#rules/engine/state'
import { spellKey } from '#rules/game/characters/spells'
import type { Spell } from '#shared/spell'
import type { CastingForm } from './casting-form'

/**
 * The Magical Focus and the talisman's attunement in a casting. A known spell keeps what the GM says of
 * either, and has it from then on where she says nothing.
 */
export const remembered = (
  state: State,
  out: Outcome,
  who: Character,
  known: Spell | undefined,
  input: CastingForm,
): Pick<CastingForm, 'focus' | 'attunement'> => {
  const kept = (known && who.spellAttunements.get(spellKey(known))) ?? ''
  const { focus = known?.focus ?? false, attunedTo = kept } = input
  const [key] = [...who.spells].find(([, spell]) => spell === known) ?? []
  if (known && key && focus !== (known.focus ?? false))
    out.hold(who, { list: 'spells', key, value: { ...known, focus } })
  if (known && attunedTo !== kept)
    out.hold(who, { list: 'spellAttunements', key: spellKey(known), value: attunedTo || null })
  const talisman = [...state.devices.values()].find(({ talismanOf, lost }) => talismanOf === who.id && !lost)
  return {
    focus,
    attunement: input.attunement ?? talisman?.attunements.find(({ name }) => name === attunedTo)?.bonus,
  }
}
