import type { Activity } from '#shared/activities'
import type { Project } from '#shared/character'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, tidy } from '#rules/engine/state'

/** Adds a season's points to work of several seasons, and tells whether that finishes it. */
export const workOn = (
  out: Outcome,
  who: Character,
  key: string,
  fresh: Omit<Project, 'points'> & { resume: Activity },
  pace: number,
): Project & { finished: boolean } => {
  // What was settled at the start, such as a summa's level and quality, stays.
  const begun = who.projects.get(key)
  const project = { ...(begun ?? fresh), points: tidy((begun?.points ?? 0) + Math.max(0, pace)) }
  const finished = project.points >= project.needed
  if (finished) {
    if (begun) out.hold(who, { list: 'projects', key, value: null })
  } else {
    out.line(who).details.push(`${project.points} of ${project.needed} points`)
    if (pace > 0) {
      out.hold(who, { list: 'projects', key, value: project })
      out.seasonsLeft = Math.ceil((project.needed - project.points) / pace)
    }
  }
  return { ...project, finished }
}

/** Keeps the side effects that experiments have given a project until it is finished, and answers with all so far. */
export const gatherQuirks = (
  out: Outcome,
  who: Character,
  key: string,
  fresh: readonly string[],
  finished: boolean,
): string[] => {
  // Those of an earlier attempt that was given up do not carry over.
  const quirks = [...((who.projects.has(key) && who.quirks.get(key)) || []), ...fresh]
  if (quirks.length || who.quirks.has(key))
    out.hold(who, { list: 'quirks', key, value: finished ? null : quirks })
  return quirks
}
