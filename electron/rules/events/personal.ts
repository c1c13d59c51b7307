import { counted, signed } from '#shared/words'
import type { Outcome } from '../outcome'
import type { Moment } from '../ruleset'
import { ageAt } from '../scores'
import { type Character, characterIn } from '../state'
import { warp } from '../warping'
import type { EventRule } from './index'

export const award: EventRule<'award'> = ({ who: id, subject, xp, reason }, { state }, out) => {
  const who = characterIn(state, id)
  out.summary = `${who.name}: ${subject} ${signed(xp)}${reason ? `, ${reason}` : ''}`
  out.line(who, reason || 'Experience granted')
  out.grant(who, subject, xp)
}

export const warpEvent: EventRule<'warp'> = ({ who: id, points, realm, reason }, context, out) => {
  const who = characterIn(context.state, id)
  out.summary = `${who.name} gains ${counted(points, 'Warping Point')}${reason ? `: ${reason}` : ''}`
  out.line(who, reason || 'Warped')
  warp(context, out, who, points, realm)
}

export const die = ({ season }: Moment, out: Outcome, who: Character, cause?: string): void => {
  const age = ageAt(who, season)
  out.set(who, { died: season, ...(cause ? { fate: cause } : {}) })
  out.news.push(`${who.name} died${age === null ? '' : `, aged ${age}`}${cause ? `: ${cause}` : ''}.`)
}

export const death: EventRule<'death'> = ({ who: id, cause }, context, out) => {
  const who = characterIn(context.state, id)
  out.summary = `${who.name} dies${cause ? `: ${cause}` : ''}`
  out.line(who, 'Dies').details.push(...(cause ? [cause] : []))
  die(context, out, who, cause)
}
