import type { SheetAction } from '#shared/contract/packs'
import { ENIGMATIC_BOOKS, MERCURIAN_MAGIC, WEATHER_WITCHES } from '#shared/topics/spear-peak'
import type { GuidedRoll } from '#rules/game/casting/guided'
import { artsOpened } from '#rules/game/characters/scores'
import { type Character, xpIn } from '#rules/engine/state'
import { sheetActionsOf } from '#rules/house-rules/sheet-actions'
import { WISDOM } from './befuddlement'
import { LAB_CONFIDENCE } from './lab-confidence'
import { POTION_AGING } from './potion-aging'
import { riteRoll } from './rite-casting'
import { isMercurian, isWitch } from './traditions'
import { weatherRoll } from './weather-casting'

const rolling = ({ id, title }: GuidedRoll, who: Character): SheetAction => ({
  label: title,
  to: `/dice?roll=${id}&who=${who.id}`,
})

export const sheetActions = sheetActionsOf({
  [MERCURIAN_MAGIC]: (_world, who) => [isMercurian(who) && rolling(riteRoll, who)],
  [WEATHER_WITCHES]: (_world, who) => [isWitch(who) && rolling(weatherRoll, who)],
  [LAB_CONFIDENCE]: (_world, who) => [
    (artsOpened(who) || isWitch(who)) && {
      label: 'Confidence in the laboratory',
      event: { kind: 'labConfidence', who: who.id, points: who.labConfidence.get('points') ?? 0 },
    },
  ],
  [POTION_AGING]: (_world, who) => [
    Boolean(who.facts.longevity) && {
      label: 'Botch dice for aging',
      event: { kind: 'agingRisk', who: who.id, dice: 0, ...who.agingRisk.get('potion') },
    },
  ],
  [ENIGMATIC_BOOKS](_world, who) {
    const [[subject, levels] = [undefined, 1]] = who.befuddled
    const event = { kind: 'befuddlement' as const, who: who.id, subject, levels }
    return [Boolean(subject ?? xpIn(who, WISDOM)) && { label: 'Befuddlement', event }]
  },
})
