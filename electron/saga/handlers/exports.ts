import { download } from '#export/download'
import type { Imprint } from '#export/imprint'
import { isJpeg } from '#export/jpeg'
import type { Printed } from '#export/printed'
import { itemNamed } from '#rules/catalogue/own'
import { inOrder } from '#rules/roster'
import { sheetOf } from '#rules/sheet'
import { type Character, characterIn, isAlive, kindOf } from '#rules/state'
import type { exports, Layout } from '#shared/contract/exports'
import { Refusal } from '#shared/refusal'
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

/** The layouts that are not for everyone. */
const SUITED: Partial<Record<Layout, { suits: (who: Character) => boolean; lack: string }>> = {
  grimoire: { suits: ({ spells }) => spells.size > 0, lack: 'There are no spells to put in a grimoire.' },
  grogs: { suits: (who) => kindOf(who) === 'grog', lack: 'There are no grogs in that season.' },
}

export const exportHandlers: Handlers<typeof exports> = {
  'export.sheets': async (saga, { people, at, secrets, ...output }) => {
    const { exportSheets } = await printing()
    const moment = viewAt(saga, at)
    const suited = SUITED[output.layout]
    const chosen = people
      ? [...new Set(people)].map((id) => characterIn(moment.state, id))
      : inOrder(moment.state.characters.values()).filter(isAlive)
    // Anyone who is asked for by name may share a page.
    const wanted = suited && !(people && output.layout === 'grogs') ? chosen.filter(suited.suits) : chosen
    if (suited && !wanted.length) throw new Refusal(`${suited.lack} Choose another layout.`)
    const sheets = wanted.map((who): Printed => {
      const portrait = saga.undated('portraits').get(who.id)
      const spells = output.layout === 'grimoire' ? [...who.spells.values()] : []
      return {
        ...sheetOf(moment, who, saga.profile(who.id)),
        portrait: portrait && isJpeg(portrait) ? portrait : undefined,
        secrets: secrets ? saga.undated('secrets').get(who.id) : undefined,
        spellLines: Object.fromEntries(
          spells.map(({ name }) => [name, itemNamed(moment.state, 'spells', name)?.line]),
        ),
      }
    })
    return exportSheets(sheets, imprintOf(saga), output)
  },
  'export.plan': async (saga, { year, paper }) =>
    (await printing()).exportPlan(gridOf(saga, year), imprintOf(saga), paper),
  'export.yearReport': async (saga, { year, ...output }) =>
    (await printing()).exportReport(reportOf(saga, year), imprintOf(saga), output),
  'export.saga': (saga) => download(saga.info.name, saga.label(saga.info.current), 'json', archiveOf(saga)),
}
