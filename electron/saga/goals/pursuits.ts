import { isAlive } from '#rules/engine/state'
import { forecast, hasReached } from '#rules/planning/goals/forecast'
import type { Outlook } from '#rules/planning/goals/projection'
import { titleOf } from '#rules/planning/goals/tasks'
import type { Pursuit } from '#shared/goals'
import type { Notice } from '#shared/views/finding'
import type { PursuitView } from '#shared/views/goals'
import { counted, listed } from '#shared/words'
import { perRevision } from '../per-revision'
import type { Saga } from '../saga'
import { outlookOf } from './outlook'

const standingOf = (
  saga: Saga,
  outlook: Outlook,
  pursuit: Pursuit,
): Pick<PursuitView, 'standing' | 'text'> => {
  const { due } = pursuit
  const isPast = due < saga.info.current
  if (hasReached(saga.at(), pursuit) || (isPast && hasReached(saga.at(due), pursuit)))
    return { standing: 'reached', text: 'It is reached.' }
  const { reached, trouble } = forecast(outlook, pursuit)
  const planned = saga.label(due)
  const cause = trouble ? ` ${saga.label(trouble.season)}: ${trouble.text}` : ''
  const off = (text: string): Pick<PursuitView, 'standing' | 'text'> => ({
    standing: 'off course',
    text: text + cause,
  })
  if (reached === undefined) return off(`It was planned for ${planned}, and the plans no longer reach it.`)
  if (reached > due)
    return off(`It will be reached in ${saga.label(reached)}, ${counted(reached - due, 'season')} late.`)
  if (trouble) return off(`It is planned for ${planned}, but something is in the way.`)
  return { standing: 'on course', text: `It will be reached in ${saga.label(reached)}.` }
}

const workedOut = (saga: Saga): PursuitView[] => {
  const all = [...saga.undated('pursuits')]
  const outlook = all.length ? outlookOf(saga) : undefined
  return all.flatMap(([key, pursuit]) => {
    const { who, goals, limits, due } = pursuit
    const person = outlook?.world.state.characters.get(who)
    if (!outlook || !person || !isAlive(person) || person.facts.offStage) return []
    const titles = goals.map(titleOf)
    return { key, who, goals, limits, due, name: person.name, titles, ...standingOf(saga, outlook, pursuit) }
  })
}

/** How each adopted plan of those on stage is going. */
export const pursuitsOf = perRevision<void, PursuitView[]>(workedOut)

export const offCourse = (saga: Saga): Notice[] =>
  pursuitsOf(saga)
    .filter(({ standing }) => standing === 'off course')
    .map(({ key, name, titles, text }) => ({
      text: `${name}, ${listed(titles)}. ${text}`,
      to: `/seasons/goals?again=${encodeURIComponent(key)}`,
    }))
