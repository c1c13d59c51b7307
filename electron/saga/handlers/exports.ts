import { download } from '#export/download'
import type { Imprint } from '#export/imprint'
import { inOrder } from '#rules/roster'
import { sheetOf } from '#rules/sheet'
import { characterIn, isAlive } from '#rules/state'
import type { exports } from '#shared/contract/exports'
import { archiveOf } from '../archive'
import { gridOf } from '../grid'
import { reportOf } from '../report'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

/** Most runs print nothing, and start the sooner without these. */
const printing = (): Promise<typeof import('#export/index')> => import('#export/index')

const imprintOf = (saga: Saga): Imprint => ({
  saga: saga.info.name,
  opens: saga.info.yearOpens,
  edition: saga.info.edition,
  current: saga.info.current,
  nameOf: (id) => saga.profiles.get(id)?.name,
})

export const exportHandlers: Handlers<typeof exports> = {
  'export.sheets': async (saga, { people, at, ...output }) => {
    const { exportSheets } = await printing()
    const moment = viewAt(saga, at)
    const wanted = people
      ? [...new Set(people)].map((id) => characterIn(moment.state, id))
      : inOrder(moment.state.characters.values()).filter(isAlive)
    const sheets = wanted.map((who) => sheetOf(moment, who, saga.profile(who.id)))
    return exportSheets(sheets, imprintOf(saga), output)
  },
  'export.plan': async (saga, { year, paper }) =>
    (await printing()).exportPlan(gridOf(saga, year), imprintOf(saga), paper),
  'export.yearReport': async (saga, { year, ...output }) =>
    (await printing()).exportReport(reportOf(saga, year), imprintOf(saga), output),
  'export.saga': (saga) => download(saga.info.name, saga.label(saga.info.current), 'json', archiveOf(saga)),
}
