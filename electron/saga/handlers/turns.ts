import { existsSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { download, uniqueNamer } from '#export/download'
import type { turns } from '#shared/contract/turns'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import { viewFor } from '../exports/view'
import { playerId, playerNamed } from '../players'
import { turnFile, turnViewOf } from '../turns/file'
import { noteSent, turnFileOptionsFor, playerTurns } from '../turns/players'
import { takeOrders } from '../turns/review'
import type { Handlers } from './handler'

export const turnHandlers: Handlers<typeof turns> = {
  'turns.players': playerTurns,
  'turns.write': ({ saga, surroundings: { turnPage } }, { player, aging, zip }) => {
    const players = player ? [playerNamed(saga, player)] : playerTurns(saga).map(({ name }) => name)
    if (!players.length)
      throw new Refusal('Nobody has a player yet. Name the player on each character’s sheet.')
    if (!existsSync(turnPage))
      throw new Refusal('The page for turn files has not been built. Run “npm run build”.')
    const [season, free] = [saga.label(saga.info.current), uniqueNamer()]
    const files = players.map((name) => {
      const id = playerId(saga, name) ?? ''
      const occasion = turnFileOptionsFor(saga, id, aging)
      const page = strToU8(turnFile(turnPage, turnViewOf(viewFor(saga, name), occasion)))
      noteSent(saga, id, occasion)
      return { page, file: download(free(name), `turn of ${season}`, 'html', page) }
    })
    if (!zip) return files.map(({ file }) => file)
    const zipped = zipSync(Object.fromEntries(files.map(({ page, file }) => [file.name, page])))
    return [download(saga.info.name, `turns of ${season}`, 'zip', zipped)]
  },
  'orders.read': async ({ saga }, { sources }) => (await import('../turns/receiving')).receive(saga, sources),
  'orders.preview': (saga, given) => saga.rehearse(() => takeOrders(saga, given)),
  'orders.commit': (saga, given) => {
    const review = takeOrders(saga, given)
    return { label: `take ${counted(review.plans.length, 'order')}`, value: review }
  },
}
