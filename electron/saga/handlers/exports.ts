import { download } from '#export/download'
import { type exports, type Format, FORMAT_NAMES, HANDOUTS } from '#shared/contract/exports'
import type { Parsed } from '#shared/contract/index'
import type { Download } from '#shared/contract/spec'
import { Refusal } from '#shared/refusal'
import { archiveOf } from '../archive'
import { beginningOf, type Choice, exportableOf, gathered, packOf, siteOf } from '../exports/gather'
import { sheetsInTurnOf } from '../exports/sheets'
import { gridOf } from '../grid'
import { playerNamed, playersOf, plays } from '../players'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

/** Most runs print nothing, and start the sooner without these. */
const printing = (): Promise<typeof import('#export/index')> => import('#export/index')
const folders = (): Promise<typeof import('#export/folders')> => import('#export/folders')

type Asked = Choice & Pick<Parsed<'export.handout'>, 'what' | 'format' | 'paper' | 'at'>

const formatOf = ({ what, ...asked }: Asked): Format => {
  const { name, formats } = HANDOUTS[what]
  const format = asked.format ?? formats[0]
  if (!formats.some((one) => one === format))
    throw new Refusal(
      `${name}: there is no such ${FORMAT_NAMES[format]} export. Choose from ${formats.join(', ')}.`,
    )
  return format
}

const handout = async (saga: Saga, asked: Asked): Promise<Download> => {
  const form = { format: formatOf(asked), paper: asked.paper }
  const [exportable, imprint] = gathered(saga, asked, async (view, world) =>
    asked.what === 'sheets'
      ? { sheets: await sheetsInTurnOf(view, world, asked), layout: asked.layout }
      : exportableOf(view, world, asked.what, asked),
  )
  const matter = await exportable
  return (await printing()).exportAs(matter, imprint, form)
}

export const exportHandlers: Handlers<typeof exports> = {
  'export.handout': handout,
  'export.preview': async (saga, asked) => {
    const form = { format: formatOf(asked), paper: asked.paper }
    const [{ exportable, excerpt }, imprint] = gathered(saga, asked, (view, world) =>
      beginningOf(view, world, asked.what, asked),
    )
    return { ...(await (await printing()).previewAs(exportable, imprint, form)), excerpt }
  },
  'export.sheets': (saga, asked) => handout(saga, { ...asked, what: 'sheets' }),
  'export.yearReport': (saga, asked) => handout(saga, { ...asked, what: 'report' }),
  'export.plan': async (saga, { year, paper, player }) => {
    const [grid, imprint] = gathered(saga, { player }, (view) => gridOf(view.saga, year))
    return (await printing()).exportPlan(grid, imprint, paper)
  },
  'export.packs': async (saga, { player: one, at = saga.info.current, paper }) => {
    const players =
      one === undefined ? playersOf(saga).filter((name) => plays(saga, name)) : [playerNamed(saga, one)]
    const packs = (players.length ? players : ['']).map((player) => gathered(saga, { player, at }, packOf))
    const about = `${one ? 'pack' : 'packs'} of ${saga.label(at)}`
    const { zip, unprintable } = await (await folders()).packsZip(packs, paper)
    return download(one ? `${players[0]}` : saga.info.name, about, 'zip', zip, unprintable)
  },
  'export.pages': async (saga, asked) => {
    const [site, imprint] = gathered(saga, asked, siteOf)
    return (await import('#export/site')).pagesOf(site, imprint, asked.format)
  },
  'export.site': async (saga, asked) => {
    const [site, imprint] = gathered(saga, asked, siteOf)
    const zip = (await folders()).siteZip(site, imprint, asked.format)
    return download(imprint.saga, `pages of ${saga.label(site.season)}`, 'zip', zip)
  },
  'export.saga': (saga) => download(saga.info.name, saga.label(saga.info.current), 'json', archiveOf(saga)),
}
