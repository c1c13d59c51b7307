import type { Command } from 'commander'
import { formatSeason, type Season } from '#shared/season'
import { type Course, notesOf, verdictOf } from '#shared/views/goals'
import { listed } from '#shared/words'
import { type OpenSaga, withSaga } from '../client'
import { personNamed } from '../lookup'
import { jsonOption } from '../options'
import { print, printJson, table, warn } from '../output'
import { showProgress } from '../progress'

interface Options {
  goal: string[]
  adopt?: boolean
  json?: boolean
}

const textOf = (course: Course, label: (season: Season) => string): string[] => {
  const { name, goals, reachable, why, steps, holdsBack, purchase } = course
  const heading = `${name}: ${listed(goals)}`
  const advice = [...holdsBack, ...(purchase ? [purchase] : [])]
  if (!reachable) return [heading, `This cannot be reached. ${why}`, ...advice]
  const rows = steps.map(({ season, title, details, status }) => [
    label(season),
    status === 'kept' ? `${title} (already planned)` : title,
    details.join(', '),
  ])
  return [
    heading,
    ...(rows.length ? ['', table(rows), ''] : []),
    verdictOf(course, label),
    ...notesOf(course),
    ...advice,
  ]
}

const plan = async ({ call, status }: OpenSaga, name: string, options: Options): Promise<void> => {
  const { id: who } = personNamed(name, await call('people.list', {}))
  const goals = []
  for (const text of options.goal) goals.push((await call('goals.read', { text })).goal)
  const ambition = { who, goals }
  let planning = await call('goals.work', { ambitions: [ambition] })
  while (!planning.finished) {
    showProgress(`Planning… ${Math.round(100 * planning.progress)}%`)
    planning = await call('goals.work', { ambitions: [ambition] })
  }
  showProgress('')
  const [course] = planning.courses as [Course]
  const { reachable, seasons, steps } = course
  const label = (season: Season): string => formatSeason(season, status.yearOpens)
  const adopted = Boolean(options.adopt && steps.length)
  if (adopted) await call('goals.adopt', { courses: [{ ambition, steps }] })
  warn(steps.flatMap(({ season, warnings }) => warnings.map((text) => `${label(season)}: ${text}`)))
  if (options.adopt && !adopted) warn(['There is no plan to adopt, so nothing was changed.'])
  if (!options.json) return print(...textOf(course, label), ...(adopted ? ['The steps are now plans.'] : []))
  const { proven, atLeast, why, holdsBack, purchase, pawns } = course
  printJson({
    reachable,
    seasons: reachable ? seasons : null,
    proven,
    steps: steps.map(({ season, summary, details, status: kind, hasDice }) => ({
      season: label(season),
      summary,
      details,
      status: kind,
      hasDice,
    })),
    ...(reachable ? { atLeast, pawns } : { why }),
    holdsBack,
    purchase: purchase ?? null,
    adopted,
  })
}

export const planCommand = (program: Command): Command =>
  program
    .command('plan')
    .description('find the quickest way to some goals')
    .argument('<file>', 'the saga')
    .argument('<name>', 'whose goals they are')
    .requiredOption('--goal <goal...>', 'such as "Creo 15", "spell Pilum of Fire" or "lab total CrCo 40"')
    .option('--adopt', 'make the steps plans')
    .addOption(jsonOption())
    .action((file: string, name: string, options: Options) =>
      withSaga(file, (saga) => plan(saga, name, options)),
    )
