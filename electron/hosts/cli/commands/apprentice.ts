import type { Command } from 'commander'
import { Refusal } from '#shared/refusal'
import { formatSeason, type Season } from '#shared/season'
import { counted } from '#shared/words'
import { type OpenSaga, withSaga } from '../client'
import { personNamed } from '../lookup'
import { seedOption } from '../options'
import { print, table, warn } from '../output'
import { withProgress } from '../progress'

interface Options {
  master: string
  seed?: string
}

const apprentice = async ({ call, status }: OpenSaga, name: string, options: Options): Promise<void> => {
  const people = await call('people.list', {})
  const [pupil, master] = [personNamed(name, people), personNamed(options.master, people)]
  if (master.kind !== 'magus') throw new Refusal(`${master.name} is not a magus. Name one after --master.`)
  const { curriculum, warnings } = await withProgress(`Planning ${pupil.name}’s apprenticeship`, () =>
    call('apprentices.begin', { draft: { pupil: pupil.id, master: master.id, seed: options.seed } }),
  )
  const { seasons, end, masterSeasons, gauntlet } = curriculum
  const label = (season: Season): string => formatSeason(season, status.yearOpens)
  warn(warnings)
  print(
    ...(seasons.length
      ? [table(seasons.map(({ season, title, details }) => [label(season), title, details.join(', ')])), '']
      : []),
    `${pupil.name} is apprenticed to ${master.name}, who teaches for ${counted(masterSeasons, 'season')}.`,
    `By the Gauntlet, in ${label(gauntlet)}: ${end.xp} xp and ${counted(end.spellLevels, 'level')} of spells.`,
  )
}

export const apprenticeCommand = (program: Command): Command =>
  program
    .command('apprentice')
    .description('open a child’s Arts, and plan the years to the Gauntlet')
    .argument('<file>', 'the saga')
    .argument('<name>', 'a child in the saga')
    .requiredOption('--master <name>', 'the magus who takes the child')
    .addOption(seedOption())
    .action((file: string, name: string, options: Options) =>
      withSaga(file, (saga) => apprentice(saga, name, options)),
    )
