import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pageOf, viewIn } from '../support/turns'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const folder = temporaryFolder()
const { ok, json, call, refusal, misuse } = terminalIn(folder)
const write = (name, text) => writeFileSync(join(folder, name), text)

test('the sample’s turn files are well under 3 MB, and may load nothing', async () => {
  await ok('new', 'Sample.saga', '--demo')
  await ok('turn', 'Sample.saga', '--all', '--out', 'turns')
  const paths = readdirSync(join(folder, 'turns')).map((name) => join(folder, 'turns', name))
  expect(paths).toHaveLength(3)
  // What is left is for a saga with ten times the sample's books.
  for (const path of paths) expect(statSync(path).size).toBeLessThan(2_750_000)
  const html = readFileSync(paths[0], 'utf8')
  expect(html).toMatch(/default-src 'none'; script-src 'sha256-[\w+/]{43}='/)
  expect(html.split('<script type="application/json" id="view">')).toHaveLength(2)
})

test('turn writes a player’s file, and orders takes what comes back', async () => {
  await ok('new', 'Ash.saga')
  const sheet = { facts: { kind: 'magus' }, scores: [{ name: 'Latin', score: 5 }] }
  const add = async (name, player) =>
    (await call('Ash.saga', 'people.add', { profile: { name, player }, sheet })).id
  const who = await add('Aurelia', 'Anna')
  await add('Berthold', 'Ben')
  const event = { kind: 'book', book: { title: 'De Igne', subject: 'Ignem', level: 10, quality: 9 } }
  const book = `b${(await call('Ash.saga', 'journal.record', { event })).id}`
  expect(await misuse('turn', 'Ash.saga', '--out', 'a.html')).toContain('--for')
  expect(await refusal('turn', 'Ash.saga', '--for', 'Zed', '--out', 'a.html')).toContain('Anna and Ben')
  await ok('turn', 'Ash.saga', '--for', 'anna', '--out', 'a.html')
  const page = pageOf(viewIn(readFileSync(join(folder, 'a.html'), 'utf8')))
  await page.fill(1, { kind: 'read', who, book })
  write('anna.txt', page.text())
  write('cut.txt', page.text().slice(0, -60))
  write('ben.txt', 'Berthold, Summer 1220: read De Igne, or else practice Latin')

  expect(await refusal('orders', 'Ash.saga', 'ben.txt', 'cut.txt')).toContain('cut off')
  expect(await json('orders', 'Ash.saga', 'anna.txt', 'ben.txt', '--dry-run')).toMatchObject({
    plans: [{ name: 'Aurelia', season: 'Summer 1220' }, { name: 'Berthold' }],
    clashes: [{ season: 'Summer 1220', summary: expect.stringContaining('only copy') }],
  })
  const taken = await json('orders', 'Ash.saga', 'anna.txt', 'ben.txt', '--second-choices')
  expect([taken.plans[1].summary, taken.clashes]).toEqual([expect.stringContaining('Practice'), []])
  expect(await ok('undo', 'Ash.saga')).toContain('take 2 orders')
})
