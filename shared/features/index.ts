import { joined, merged } from './feature'
import { laboratory } from './laboratory'
import { enchanting } from './enchanting'
import { creation } from './creation'
import { body } from './body'
import { casting } from './casting'
import { library } from './library'
import { vis } from './vis'
import { timeline } from './timeline'
import { covenant } from './covenant'
import { apprentices } from './apprentices'
import { offstage } from './offstage'
import { editions } from './editions'
import { novaSemitae } from './nova-semitae'
import { malinbois } from './malinbois'
import { twilightMoves } from './twilight-moves'
import { spearPeak } from './spear-peak'
import { amurgsval } from './amurgsval'
import { secrets } from './secrets'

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
  editions,
  novaSemitae,
  malinbois,
  twilightMoves,
  spearPeak,
  amurgsval,
  secrets,
] as const

export const FEATURE_ACTIVITIES = joined(FEATURES, 'activities')
export const FEATURE_EVENTS = joined(FEATURES, 'events')
export const FEATURE_HOLDINGS = merged(FEATURES, 'holdings')
export const FEATURE_REGISTERS = merged(FEATURES, 'registers')
export const FEATURE_UNDATED = merged(FEATURES, 'undated')
export const FEATURE_TOTALS = merged(FEATURES, 'totals')
