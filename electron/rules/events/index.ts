import type { Event, EventOf } from '#shared/events'
import { FEATURE_EVENT_RULES } from '../features'
import { grant, rule } from '../house-rules/events'
import type { Outcome } from '../outcome'
import type { Context } from '../ruleset'
import { aging } from '../year/aging'
import { harvest } from '../year/harvest'
import { warping } from '../year/warping'
import { book, covenant, story, vis, visSource } from './covenant'
import { mended } from './mended'
import { award, death, warpEvent } from './personal'
import { sheet } from './sheet'

export type EventRule<Kind extends Event['kind']> = (
  input: EventOf<Kind>,
  context: Context,
  out: Outcome,
) => void

const EVENTS: { [Kind in Event['kind']]: EventRule<Kind> } = {
  sheet,
  award,
  warp: warpEvent,
  death,
  story,
  vis,
  book,
  visSource,
  covenant,
  rule,
  grant,
  harvest,
  aging,
  warping,
  mended,
  ...FEATURE_EVENT_RULES,
}

export const resolveEvent = <Kind extends Event['kind']>(
  input: EventOf<Kind> & { kind: Kind },
  context: Context,
  out: Outcome,
): void => EVENTS[input.kind](input, context, out)
