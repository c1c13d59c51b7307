import { expect, test } from 'vitest'
import { troupe } from '../../support/turns'

test('a player plans from what he may know, and the plan comes back as his orders', async () => {
  const { call, open, take, aurelia, berthold, shelve } = await troupe()
  await shelve({ title: 'De Aquis', subject: 'Aquam', level: 20, quality: 10 })
  const id = await shelve({ title: 'Arcanum', subject: 'Aquam', level: 20, quality: 30 })
  await call('secrets.mark', { what: 'book', id, knownTo: '' })
  const page = await open('Anna')
  const { arts } = await page.call('people.sheet', { id: aurelia })
  const { goal } = await page.call('goals.read', { text: `Aquam ${arts.Aquam.score + 3}` })
  const ambition = { who: aurelia, goals: [goal] }
  let planning
  do planning = await page.call('goals.work', { ambitions: [ambition] })
  while (!planning.finished)
  const [{ steps }] = planning.courses
  expect(new Set(steps.map(({ title }) => title))).toEqual(new Set(['Read De Aquis']))
  await page.call('goals.adopt', { courses: [{ ambition, steps }] })
  expect((await take(page.text())).plans).toHaveLength(steps.length)
  await expect(page.call('goals.work', { ambitions: [{ ...ambition, who: berthold }] })).rejects.toThrow(
    'not one of your characters',
  )
})
