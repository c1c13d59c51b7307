import { idOf } from '#rules/catalogue/trait-entry'
import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { spellKey } from '#rules/game/characters/spells'
import { hasMark, hasTaken } from '#rules/game/characters/traits'
import type { ActivityOf } from '#shared/activities'
import type { Inventor } from '#shared/contract/laboratory'
import { needsOf } from './design'

/** What a spell needs that the magus plainly lacks. What is no Virtue, such as a breakthrough, cannot be told. */
const lacking = ({ rules }: World, who: Character, { spell }: ActivityOf<'invent'>): string[] =>
  needsOf(rules, spell).flatMap((name) => {
    const entry = rules.catalogue.traitNamed(name)?.entry
    return entry && !hasTaken(rules, who, idOf(entry)) ? [`${who.name} does not have ${entry.name}.`] : []
  })

/** How inventing would go, by playing its first season as a plan would. `id` is the one that its entry would take. */
export const inventor = (world: World, activity: ActivityOf<'invent'>, id: number): Inventor => {
  const who = characterIn(world.state, activity.who)
  const { account, effects } = resolve(activity, { ...world, id, dice: new DiceRoller({}) })
  const learned = effects.some((effect) => effect.op === 'hold' && effect.put.list === 'spells')
  const totals = account.lines.find((line) => line.who === who.id)?.totals ?? []
  return {
    name: who.name,
    activity,
    from: world.season,
    labTotal: totals.find((total) => total.id === 'labTotal') ?? null,
    seasons: learned ? 1 : account.seasonsLeft ? 1 + account.seasonsLeft : null,
    knows: who.spells.has(spellKey(activity.spell)),
    hasFocus: hasMark(world.rules, who, 'focus'),
    warnings: [...lacking(world, who, activity), ...account.warnings.map(({ text }) => text)],
  }
}
