// `npm run pin` writes what this release promises: a saga in its format, with its export, and the contract.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { formatOf } from '#db/format'
import { valueOf } from '#hosts/cli/client'
import { Dispatcher } from '#saga/dispatcher'
import { contract } from '#shared/contract/index'
import { argumentsOf } from './promises'
import { PORTRAIT, textOf } from './support'

const [migrations, fixtures] = ['db/migrations', 'tests/fixtures']
const home = mkdtempSync(join(tmpdir(), 'saga-pin-'))
const path = join(home, 'Sample.saga')
const session = new Dispatcher({ migrations, home, scripted: true })
const call = async (method, args = {}) => valueOf(await session.call(method, args))

await call('saga.sample', { path })
await call('rules.switch', { on: ['nova-semitae.die-minimums'] })
await call('body.setPapers', { id: (await call('people.list'))[0].id, portrait: PORTRAIT })
const name = join(fixtures, `format-${formatOf(migrations)}`)
writeFileSync(`${name}.json.gz`, gzipSync(textOf(await call('export.saga'))))
session.close()
copyFileSync(path, `${name}.saga`)
rmSync(home, { recursive: true })

const lines = (schemas) =>
  Object.entries(schemas)
    .map(([key, schema]) => `"${key}":${JSON.stringify(schema)}`)
    .join(',\n')
const { properties, $defs } = argumentsOf(contract)
writeFileSync(
  join(fixtures, 'contract.json'),
  `{"type":"object","properties":{\n${lines(properties)}\n},"$defs":{\n${lines($defs)}\n}}\n`,
)
console.log(`Wrote ${name}.saga, ${name}.json.gz and ${join(fixtures, 'contract.json')}.`)
