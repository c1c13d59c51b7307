import type { Errand } from '#shared/contract/packs'
import { ENIGMATIC_BOOKS, MERCURIAN_MAGIC, WEATHER_WITCHES } from '#shared/features/spear-peak'
import type { GuidedRoll } from '../../casting/guided'
import { artsOpened } from '../../scores'
import { type Character, xpIn } from '../../state'
import { errandsOf } from '../errands'
import { WISDOM } from './befuddlement'
import { LAB_CONFIDENCE } from './lab-confidence'
import { POTION_AGING } from './potion-aging'
import { riteRoll } from './rite-casting'
import { isMercurian, isWitch } from './traditions'
import { weatherRoll } from './weather-casting'

const rolling = ({ id, title }: GuidedRoll, who: Character): Errand => ({
  label: title,
  to: `/dice?roll=${id}&who=${who.id}`,
})

export const errands = errandsOf({
  [MERCURIAN_MAGIC]: (_moment, who) => [isMercurian(who) && rolling(riteRoll, who)],
  [WEATHER_WITCHES]: (_moment, who) => [isWitch(who) && rolling(weatherRoll, who)],
  [LAB_CONFIDENCE]: (_moment, who) => [
    (artsOpened(who) || isWitch(who)) && {
      label: 'Confidence in the laboratory',
      event: { kind: 'labConfidence', who: who.id, points: who.labConfidence.get('points') ?? 0 },
    },
  ],
  [POTION_AGING]: (_moment, who) => [
    Boolean(who.facts.longevity) && {
      label: 'Botch dice for aging',
      event: { kind: 'agingRisk', who: who.id, dice: 0, ...who.agingRisk.get('potion') },
    },
  ],
  [ENIGMATIC_BOOKS](_moment, who) {
    const [[subject, levels] = [undefined, 1]] = who.befuddled
    const event = { kind: 'befuddlement' as const, who: who.id, subject, levels }
    return [Boolean(subject ?? xpIn(who, WISDOM)) && { label: 'Befuddlement', event }]
  },
})
