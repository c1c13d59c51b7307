import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { parseSeason } from '#shared/season'
import { expect, test } from './fixture'

const at = (text) => parseSeason(text, 'spring')

test('four rules are made in forms, dated, handed out and repealed', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty({ start: 'Spring 1227' })
  const scores = Object.entries({ Latin: 5, 'Artes Liberales': 1, Creo: 2 }).map(([name, score]) => ({
    name,
    score,
  }))
  const add = async (name, sheet) => (await call('people.add', { profile: { name }, sheet })).id
  const aurelia = await add('Aurelia', {
    facts: { kind: 'magus' },
    scores,
    traits: [{ name: 'Night Owl', kind: 'virtue' }],
  })
  const hamo = await add('Hamo', {})
  const book = { title: 'De Creando', subject: 'Creo', level: 15, quality: 12 }
  const { id } = await call('journal.record', { event: { kind: 'book', book } })
  const work = { kind: 'work', who: hamo, shares: [{ subject: 'Brawl' }] }
  const reading = { kind: 'read', who: aurelia, book: `b${id}` }
  for (const [when, activity] of [
    ['Winter 1227', work],
    ['Spring 1228', work],
    ['Spring 1228', reading],
  ])
    await call('seasons.fill', { season: at(when), activity })
  await visit('/house-rules')

  const dialog = page.getByRole('dialog')
  const affected = page.getByRole('region', { name: 'Whom it affects' })
  const fill = async (values) => {
    for (const [label, value] of Object.entries(values)) {
      const field = dialog.getByLabel(label, { exact: true }).first()
      if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value)
      else await field.fill(value)
      if ((await field.getAttribute('role')) === 'combobox')
        await page.getByRole('listbox').getByRole('option', { name: value }).first().click()
    }
  }
  const make = async (kind, values, change, list) => {
    await page.getByRole('button', { name: kind }).click()
    if (list) await dialog.getByRole('button', { name: `Add to ${list}` }).click()
    await fill({ ...values, From: 'Spring 1228' })
    await expect(affected).toContainText(change)
    await dialog.getByRole('button', { name: 'Switch on' }).click()
    await expect(dialog).toHaveCount(0)
  }

  await make(
    'Change a figure',
    { 'Name of the rule': 'Richer work', Figure: 'Exposure', Becomes: '3' },
    '2 xp in Brawl → 3 xp in Brawl',
  )
  await make(
    'Add a term',
    {
      'Name of the rule': 'Hard going',
      Total: 'Source Quality',
      Add: '-4',
      'Only with this book': 'De Creando',
      'Only with a score below': '5',
    },
    '12 xp in Creo → 8 xp in Creo',
  )
  await make(
    'Make a Virtue',
    { Name: 'Night Owl', Total: 'Source Quality', Add: '2', 'Only for this Art or Ability': 'Creo' },
    '8 xp in Creo → 10 xp in Creo',
    'Terms',
  )
  await make(
    'Grant xp',
    {
      'Name of the rule': 'Letters',
      Experience: '1',
      'In this Art or Ability': 'Magic Theory',
      'Only for these kinds 1': 'Magus',
    },
    /Affects 1 person.*1 xp in Magic Theory/,
    'Only for these kinds',
  )
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  const gain = async (when) =>
    (await call('seasons.preview', { season: at(when), activity: work })).gains[0].xp
  expect([await gain('Winter 1227'), await gain('Spring 1228')]).toEqual([2, 3])

  await page.getByRole('button', { name: 'Spring 1227', exact: true }).click()
  await page.getByLabel('Season to go to').fill('Summer 1228')
  await page.keyboard.press('Enter')
  const saved = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Handout as Markdown' }).click()
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain('**Letters** (since Spring 1228)')

  await page.getByRole('region', { name: 'Richer work' }).getByRole('button', { name: 'Switch off…' }).click()
  await dialog.getByRole('button', { name: 'Switch off' }).click()
  await expect(page.getByRole('region', { name: 'Richer work' })).toContainText('Repealed in Summer 1228')
  expect(await gain('Summer 1228')).toBe(2)
})

test('dated back three played years, a rule leaves 1227 untouched and is one Undo', async ({
  page,
  openLong,
  call,
  visit,
}) => {
  await openLong()
  const worked = async (season) =>
    (await call('journal.list', { from: at(season), at: at(season), kinds: ['work'] }))[0].account
  await visit('/house-rules')
  await page.getByRole('button', { name: 'Change a figure' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name of the rule').fill('Richer work')
  await dialog.getByLabel('Figure', { exact: true }).fill('Exposure')
  await page.getByRole('option', { name: 'Exposure' }).click()
  await dialog.getByLabel('Becomes').fill('3')
  await dialog.getByLabel('From', { exact: true }).fill('Spring 1228')
  await dialog.getByRole('button', { name: 'Switch on' }).click()

  await expect(page.getByRole('table', { name: 'Differences' })).toHaveAttribute('aria-rowcount', /^\d{3}$/)
  await page.getByRole('button', { name: /^Take \d+ changes/ }).click()
  await expect(page.getByRole('region', { name: 'Richer work' })).toContainText('Adopted in Spring 1228')
  expect((await worked('Spring 1227')).gains).toMatchObject([{ xp: 2 }])
  const changed = await worked('Spring 1228')
  expect(changed.gains).toMatchObject([{ xp: 3 }])
  expect(JSON.stringify(changed.lines)).toContain('Richer work')

  await page.getByRole('button', { name: /^Undo: switch Richer work/ }).click()
  await expect.poll(async () => (await worked('Spring 1228')).gains).toMatchObject([{ xp: 2 }])
})
