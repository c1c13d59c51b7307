import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const folder = temporaryFolder()
const { run, ok, json, call, refusal, misuse } = terminalIn(folder)

test('the command line writes handouts, and with --player keeps secrets', async () => {
  await ok('new', 'Ash.saga')
  const add = async (profile, sheet) => (await call('Ash.saga', 'people.add', { profile, sheet })).id
  const maga = await add(
    { name: 'Aurelia', player: 'Anna' },
    { traits: [{ name: 'Dark Secret', kind: 'flaw' }] },
  )
  const spy = await add({ name: 'Malachi' }, {})
  await ok('export', 'Ash.saga', 'wiki', '--what', 'pages', '--md', '--player')
  writeFileSync(join(folder, 'wiki/own.md'), 'The GM’s own page')
  await call('Ash.saga', 'secrets.mark', { what: 'person', id: spy, knownTo: '' })
  await call('Ash.saga', 'secrets.mark', { what: 'trait', id: maga, trait: 'Dark Secret', knownTo: 'Anna' })

  expect(await json('sheet', 'Ash.saga', '--all', '--player')).toMatchObject([{ name: 'Aurelia', flaws: [] }])
  expect(await ok('sheet', 'Ash.saga', 'Aur', '--stat-block', '--for', 'anna')).toContain(
    'Flaws: Dark Secret',
  )
  expect(await refusal('sheet', 'Ash.saga', '--player', 'Malachi')).toContain('Nobody')
  expect(await ok('list', 'Ash.saga', 'entries', '--player')).not.toContain('Malachi')
  await call('Ash.saga', 'people.change', { id: spy, profile: { name: 'Malachi Crowe' } })
  await call('Ash.saga', 'journal.record', {
    event: { kind: 'story', title: 'Fire', story: 'We saw Crowe.' },
  })
  const listed = await run('list', 'Ash.saga', 'entries', '--player')
  expect(listed.stderr).toMatch(/^Warning: 1 passage seems to name a secret/)
  await call('Ash.saga', 'people.change', { id: spy, profile: { name: 'Malachi' } })
  await call('Ash.saga', 'secrets.decide', { text: 'We saw Crowe.', secrets: [spy], open: false })
  expect(await misuse('export', 'Ash.saga', 'all.json', '--player')).toContain('secrets and all')

  await ok('export', 'Ash.saga', 'roster.csv', '--what', 'roster')
  expect(readFileSync(join(folder, 'roster.csv'), 'utf8')).toContain('Malachi,Grog')
  await ok('export', 'Ash.saga', 'wiki', '--what', 'pages', '--md', '--player')
  const pages = readdirSync(join(folder, 'wiki'))
  expect(pages).toEqual(expect.arrayContaining(['index.md', 'aurelia.md', 'own.md']))
  expect(pages).not.toContain('malachi.md')
}, 120_000)

test('the built command line has the fonts of other scripts, and warns of words that it cannot print', async () => {
  await ok('new', 'Toledo.saga')
  await call('Toledo.saga', 'people.add', { profile: { name: 'משה ابن Հեթում თამარი 王小明' }, sheet: {} })
  for (const args of [
    ['sheet', 'Toledo.saga', '--all', '--pdf', 'a.pdf'],
    ['export', 'Toledo.saga', 'a.pdf', '--what', 'roster'],
  ]) {
    expect(await run(...args)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^Warning: .*“王小明”/),
    })
    for (const font of ['SerifHebrew', 'NaskhArabic', 'SerifArmenian', 'SerifGeorgian'])
      expect(readFileSync(join(folder, 'a.pdf'), 'latin1')).toContain(`Noto${font}`)
  }
}, 120_000)
