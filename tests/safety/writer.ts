// Writes to a saga until it is killed: a year's end, its Undo, the year's end again…
import { writeSync } from 'node:fs'
import { openFile } from '#db/open'
import { Store } from '#db/store'

const [path, migrations, home, depth, cachePages] = process.argv.slice(2)

/** The whole app, which takes a while to load. */
const throughTheRules = async () => {
  const { Dispatcher } = await import('#saga/dispatcher')
  const session = new Dispatcher({ migrations, home, scripted: true })
  session.open(path)
  const step = async () => {
    const { ok, error } = session.status.undo?.startsWith('close')
      ? await session.call('saga.undo', {})
      : await session.call('yearEnd.commit', { draft: { year: 1220, seed: 'kill' } })
    if (!ok) throw new Error(error.message)
  }
  return { store: session.saga.store, step }
}

const beforeRollback = () => {
  throw new Error('The journal was taken for another file’s.')
}

/** The same rows through the write path alone, which starts at once. */
const throughTheStore = () => {
  const store = new Store(
    openFile(path, migrations, { thorough: false, beforeUpgrade() {}, beforeRollback }),
    path,
  )
  return { store, step: () => store.undoOrRedo('redo') ?? store.undoOrRedo('undo') }
}

const { store, step } = depth === 'rules' ? await throughTheRules() : throughTheStore()
store.client.pragma(`cache_size = ${cachePages}`)
const started = performance.now()
await step()
writeSync(1, `${performance.now() - started}\n`)
while (performance.now() - started < 60_000) await step()
