import { merged } from '#shared/features/feature'
import type { RuleFeature } from './feature'
import { laboratory } from './laboratory/feature'
import { enchanting } from './enchanting/feature'
import { creation } from './creation/feature'
import { body } from './body/feature'
import { casting } from './casting/feature'
import { library } from './library/feature'
import { vis } from './vis/feature'
import { timeline } from './timeline/feature'
import { covenant } from './covenant/feature'
import { apprentices } from './apprentices/feature'
import { offstage } from './offstage/feature'
import { workshop } from './workshop/feature'
import { editions } from './editions/feature'
import { novaSemitae } from './house-rules/nova-semitae/feature'
import { malinbois } from './house-rules/malinbois/feature'
import { twilightMoves } from './house-rules/twilight-moves/feature'
import { spearPeak } from './house-rules/spear-peak/feature'
import { amurgsval } from './house-rules/amurgsval/feature'

const FEATURES = [
  laboratory,
  enchanting,
  creation,
  body,
  casting,
  library,
  vis,
  timeline,
  covenant,
  apprentices,
  offstage,
  workshop,
  editions,
  novaSemitae,
  malinbois,
  twilightMoves,
  spearPeak,
  amurgsval,
] as const

export const RULE_FEATURES: readonly RuleFeature[] = FEATURES
export const FEATURE_ACTIVITY_RULES = merged(FEATURES, 'activities')
export const FEATURE_EVENT_RULES = merged(FEATURES, 'events')
