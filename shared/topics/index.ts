import { joined, merged } from './topic'
import { laboratory } from './laboratory'
import { enchanting } from './enchanting'
import { creation } from './creation'
import { body } from './combat'
import { casting } from './casting'
import { fights } from './fights'
import { tonight } from './tonight'
import { library } from './books'
import { vis } from './vis'
import { timeline } from './stories'
import { covenant } from './covenant'
import { apprentices } from './apprentices'
import { offstage } from './off-stage'
import { editions } from './editions'
import { novaSemitae } from './nova-semitae'
import { malinbois } from './malinbois'
import { twilightMoves } from './twilight-moves'
import { spearPeak } from './spear-peak'
import { amurgsval } from './amurgsval'
import { rulebooks } from './rulebooks'
import { mysteries } from './mysteries'
import { covenantsLibrary } from './covenants-library'
import { secrets } from './secrets'
import { imports } from './imports'
import { seasons } from './seasons'
import { turns } from './turns'

const TOPICS = [
  laboratory,
  enchanting,
  mysteries,
  creation,
  body,
  casting,
  fights,
  tonight,
  library,
  vis,
  timeline,
  covenant,
  apprentices,
  offstage,
  editions,
  rulebooks,
  novaSemitae,
  malinbois,
  twilightMoves,
  spearPeak,
  amurgsval,
  covenantsLibrary,
  secrets,
  imports,
  seasons,
  turns,
] as const

export const TOPIC_ACTIVITIES = joined(TOPICS, 'activities')
export const TOPIC_EVENTS = joined(TOPICS, 'events')
export const TOPIC_HOLDINGS = merged(TOPICS, 'holdings')
export const TOPIC_REGISTERS = merged(TOPICS, 'registers')
export const TOPIC_UNDATED = merged(TOPICS, 'undated')
export const TOPIC_TOTALS = merged(TOPICS, 'totals')
