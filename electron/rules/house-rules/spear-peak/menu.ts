import type { BlockEdit } from '#shared/contract/malinbois'
import type { SheetMenu } from '#shared/contract/spear-peak'
import { ENIGMATIC_BOOKS, MERCURIAN_MAGIC, WEATHER_WITCHES } from '#shared/features/spear-peak'
import type { Moment } from '../../ruleset'
import { artsOpened } from '../../scores'
import { type Character, xpIn } from '../../state'
import { WISDOM } from './befuddlement'
import { LAB_CONFIDENCE } from './lab-confidence'
import { POTION_AGING } from './potion-aging'
import { riteRoll } from './rite-casting'
import { isMercurian, isWitch } from './traditions'
import { weatherRoll } from './weather-casting'

export const menuOf = ({ state }: Moment, who: Character): SheetMenu => {
  const under = <Item>(rule: string, applies: unknown, item: Item): Item[] =>
    state.rules.has(rule) && applies ? [item] : []
  const [[subject, levels] = [undefined, 1]] = who.befuddled
  const rolls = [
    ...under(MERCURIAN_MAGIC, isMercurian(who), riteRoll),
    ...under(WEATHER_WITCHES, isWitch(who), weatherRoll),
  ]
  return {
    rolls: rolls.map(({ id, title }) => ({ id, title })),
    edits: [
      ...under<BlockEdit>(LAB_CONFIDENCE, artsOpened(who) || isWitch(who), {
        label: 'Confidence in the laboratory',
        event: { kind: 'labConfidence', who: who.id, points: who.labConfidence.get('points') ?? 0 },
      }),
      ...under<BlockEdit>(POTION_AGING, who.facts.longevity, {
        label: 'Botch dice for aging',
        event: { kind: 'agingRisk', who: who.id, dice: 0, ...who.agingRisk.get('potion') },
      }),
      ...under<BlockEdit>(ENIGMATIC_BOOKS, subject ?? xpIn(who, WISDOM), {
        label: 'Befuddlement',
        event: { kind: 'befuddlement', who: who.id, subject, levels },
      }),
    ],
  }
}
