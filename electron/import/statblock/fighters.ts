import type { Ruleset } from '#rules/engine/ruleset'
import { Refusal } from '#shared/refusal'
import type { Newcomer } from '#shared/topics/fights'
import { linesOf } from '../text'
import { blockIn, findBlocks } from './blocks'
import { readBlock } from './read'

/** A stat block fights with the totals that it prints, even if they are all that it has. */
export const readFighters = (rules: Ruleset, text: string): { foes: Newcomer[]; warnings: string[] } => {
  const lines = linesOf('The stat block', text)
  const found = findBlocks(lines)
  const people = (found?.blocks ?? [blockIn(lines)]).map((block) => readBlock(block, rules))
  if (!found && !people[0]?.printed.combat.length)
    throw new Refusal(
      'No stat block was found in that text. It needs Characteristics, or “Combat:” and a line such as “Teeth: Init +2, Attack +9, Defense +8, Damage +4”.',
    )
  return {
    foes: people.map(({ name, sheet, kit, printed }) => ({
      stranger: {
        name: name || 'Stranger',
        sheet,
        gear: kit.gear,
        masteries: Object.fromEntries(kit.masteries),
        quick: !found,
      },
      ways: printed.combat.map(({ name, weapon, totals: { initiative = 0, defence = 0, ...rest } }) => ({
        name,
        weapon,
        initiative,
        defence,
        ...rest,
      })),
      soak: printed.soak,
    })),
    warnings: people.flatMap(({ name, warnings }) => warnings.map(({ text }) => `${name}: ${text}`)),
  }
}
