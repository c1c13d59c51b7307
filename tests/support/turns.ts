import { PageHost } from '#hosts/turn/host'
import { magi, START } from '../laws/played-saga'

export { START }

export const viewIn = (html) => /<script type="application\/json" id="view">([^]*?)<\/script>/.exec(html)[1]

/** A turn file's host, with storage of its own unless it is given some. */
export const pageOf = (json, storage = new Map()) => {
  const host = new PageHost(json, () => ({
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => void storage.set(key, value),
  }))
  const call = async (method, args = {}) => {
    const result = JSON.parse(await host.call(JSON.stringify({ method, args })))
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  const fill = (ahead, activity, more = {}) =>
    call('seasons.fill', { season: START + ahead, activity, ...more })
  return { host, call, fill, storage, json, text: () => host.work().text }
}

/** Aurelia is Anna's, Berthold is Ben's, and Clothilde is the GM's. */
export const troupe = async (options = {}) => {
  const saga = await magi(options)
  const { call, people } = saga
  const [aurelia, berthold, clothilde] = people
  await call('people.change', { id: aurelia, profile: { name: 'Aurelia', player: 'Anna' } })
  await call('people.change', { id: berthold, profile: { name: 'Berthold', player: 'Ben' } })
  const fileOf = async (player, more = {}) =>
    Buffer.from((await call('turns.write', { player, ...more }))[0].base64, 'base64').toString()
  const open = async (player, more = {}, storage = undefined) =>
    pageOf(viewIn(await fileOf(player, more)), storage)
  const answer =
    (method) =>
    async (texts, picks = {}) => {
      const sources = [texts].flat().map((text, at) => ({ name: `chat ${at + 1}`, text }))
      return call(method, { received: await call('orders.read', { sources }), picks })
    }
  const cellsOf = async (who, on = call, year = 1220) =>
    (await on('seasons.grid', { year })).rows.find(({ id }) => id === who).cells
  return {
    ...saga,
    aurelia,
    berthold,
    clothilde,
    fileOf,
    open,
    cellsOf,
    preview: answer('orders.preview'),
    take: answer('orders.commit'),
  }
}

export const summaries = ({ plans }) =>
  plans.map(({ name, season, summary }) => `${name}, ${season}: ${summary.split(':')[0]}`)
