import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { expect, test } from 'vitest'
import { isActivity } from '#shared/entry'
import { newSaga, newSession } from '../support/saga'
import { PORTRAIT, textOf } from './support'

const STEPS = 120
const NAME = `<b>"O'Hara"</b> ../\\ %s ; --`

test.each([1220, 1221])(
  'a random walk (seed %i) keeps the saga equal to its export restored',
  async (seed) => {
    const { call, path, session } = newSession()
    await call('saga.sample', { path, years: 2 })
    const exported = async () => textOf(await call('export.saga'))
    const generator = mersenne(seed)
    const upTo = (most) => uniformInt(generator, 0, most)
    const any = (items) => items[upTo(items.length - 1)]

    // What the sample did is done again at other times, so each new kind of entry joins the walk.
    const inputs = (await call('journal.list')).map(({ input }) => input)
    const anyKindOf = (list) => {
      const kind = any([...new Set(list.map((input) => input.kind))])
      return any(list.filter((input) => input.kind === kind))
    }
    const [activities, events] = [inputs.filter(isActivity), inputs.filter((input) => !isActivity(input))]
    const someone = () => any([...session.saga.profiles.keys()])
    const entry = () => any(session.saga.journal.heads).id
    const near = () => session.saga.info.current - 2 + upTo(5)
    const moves = {
      'seasons.fill': () => ({ season: near(), activity: anyKindOf(activities) }),
      'seasons.clear': () => ({ who: someone(), season: near() }),
      'seasons.setRoutine': () => ({ people: [someone()], routine: [null, any(activities), null, null] }),
      'seasons.close': () => ({ seed: `${upTo(999)}` }),
      'yearEnd.commit': () => ({ draft: { year: session.saga.info.current >> 2, seed: `${upTo(999)}` } }),
      'journal.record': () => ({ event: anyKindOf(events) }),
      'journal.remove': () => ({ id: entry() }),
      'mend.commit': () => ({ change: { method: 'journal.remove', args: { id: entry() } } }),
      'people.add': () => ({
        profile: { name: `${NAME} ${upTo(999)}`, notes: NAME },
        sheet: { age: 20 + upTo(50) },
      }),
      'people.change': () => ({ id: someone(), profile: { name: `Renamed ${upTo(999)}` } }),
      'body.setPapers': () => ({ id: someone(), portrait: any([PORTRAIT, null]) }),
      'rules.switch': () => ({ [any(['on', 'off'])]: ['nova-semitae.die-minimums'] }),
      'saga.rename': () => ({ name: `${NAME} ${upTo(999)}` }),
      'saga.undo': () => ({}),
      'saga.redo': () => ({}),
      'saga.open': () => ({ path }),
    }
    const methods = [...Object.keys(moves), 'saga.undo', 'seasons.fill', 'journal.record', 'journal.record']

    const first = await exported()
    let taken = 0
    for (let step = 1; step <= STEPS; step++) {
      const method = any(methods)
      const args = moves[method]()
      const { ok, error } = await session.call(method, args)
      expect(error?.kind, `step ${step}, ${method} ${JSON.stringify(args)}: ${error?.message}`).not.toBe(
        'fault',
      )
      if (ok) taken++
      if (step % 30) continue
      const [text, people] = [await exported(), await call('people.list')]
      const restored = await newSaga()
      await restored.call('import.commit', { sources: [{ name: 'saga.json', text }] })
      expect((await restored.exported()) === text, `restored after step ${step}`).toBe(true)
      expect(await restored.call('people.list')).toEqual(people)
      await call('saga.open', { path })
      expect((await exported()) === text, `reopened after step ${step}`).toBe(true)
    }
    expect(taken).toBeGreaterThan(STEPS / 2)
    while ((await call('saga.status')).undo) await call('saga.undo')
    expect((await exported()) === first, 'all undone').toBe(true)
  },
)
