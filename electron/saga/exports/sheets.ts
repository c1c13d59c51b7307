import { setImmediate } from 'node:timers/promises'
import { isJpeg } from '#export/jpeg'
import type { PrintedSheet } from '#export/printed-sheet'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, kindOf } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import type { Layout } from '#shared/contract/exports'
import { Refusal } from '#shared/refusal'
import { sheetFor } from './sheet-for'
import type { View } from './view'

export interface SheetChoice {
  people?: readonly string[]
  layout?: Layout
  secrets?: boolean
}

/** The layouts that are not for everyone. */
const SUITED: Partial<Record<Layout, { suits: (who: Character) => boolean; lack: string }>> = {
  grimoire: { suits: ({ spells }) => spells.size > 0, lack: 'There are no spells to put in a grimoire.' },
  grogs: { suits: (who) => kindOf(who) === 'grog', lack: 'There are no grogs in that season.' },
}

/** Those whose sheets are printed. */
export const peopleFor = (
  view: View,
  world: World,
  { people, layout = 'full' }: SheetChoice,
): Character[] => {
  const { saga, player } = view
  const suited = SUITED[layout]
  const known = people?.filter((id) => player === undefined || saga.profiles.has(id))
  if (known && !known.length)
    throw new Refusal('That person is a secret. Export the GM’s copy, or make them known first.')
  const asked = known
    ? [...new Set(known)].map((id) => characterIn(world.state, id))
    : inOrder(world.state.characters.values()).filter(isAlive)
  const chosen = asked.filter(view.hasSheet)
  if (known && !chosen.length)
    throw new Refusal(
      'The players know that person by name only. Share the sheet on its Notes tab, or export the GM’s copy.',
    )
  // Anyone who is asked for by name may share a page.
  const wanted = suited && !(people && layout === 'grogs') ? chosen.filter(suited.suits) : chosen
  if (suited && !wanted.length) throw new Refusal(`${suited.lack} Choose another layout.`)
  return wanted
}

const printed = (
  view: View,
  world: World,
  who: Character,
  { layout, secrets }: SheetChoice,
): PrintedSheet => {
  const { saga } = view
  const portrait = saga.undated('portraits').get(who.id)
  const spells = layout === 'grimoire' ? [...who.spells.values()] : []
  return {
    ...sheetFor(view, world, who),
    portrait: portrait && isJpeg(portrait) ? portrait : undefined,
    secrets: secrets ? saga.undated('secrets').get(who.id) : undefined,
    powers: [...who.powers.values()],
    spellLines: Object.fromEntries(
      spells.map((spell) => [spell.name, world.rules.catalogue.spell(spell)?.line]),
    ),
  }
}

export const sheetsOf = (view: View, world: World, choice: SheetChoice): PrintedSheet[] =>
  peopleFor(view, world, choice).map((who) => printed(view, world, who, choice))

/** The same, with a pause after each, in which the window's other calls are answered. */
export const sheetsInTurnOf = async (
  view: View,
  world: World,
  choice: SheetChoice,
): Promise<PrintedSheet[]> => {
  const sheets: PrintedSheet[] = []
  for (const who of peopleFor(view, world, choice)) {
    sheets.push(printed(view, world, who, choice))
    await setImmediate()
  }
  return sheets
}
