import { beforeAll, expect, test } from 'vitest'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const { ok, json, call, refusal, misuse } = terminalIn(temporaryFolder())
const FILE = 'Ash.saga'

beforeAll(async () => {
  await ok('new', FILE)
  const scores = Object.entries({ Creo: 5, Latin: 4, 'Artes Liberales': 1 }).map(([name, score]) => ({
    name,
    score,
  }))
  await call(FILE, 'people.add', {
    profile: { name: 'Aurelia' },
    sheet: { facts: { kind: 'magus' }, age: 25, scores },
  })
  const book = { title: 'De Creatione', subject: 'Creo', level: 10, quality: 11 }
  await call(FILE, 'journal.record', { event: { kind: 'book', book } })
})

test('plan gives the steps to all the goals, and --adopt makes them plans', async () => {
  const plan = await json('plan', FILE, 'aur', '--goal', 'Creo 8', '--goal', 'Swim 1', '--adopt')
  expect(plan).toMatchObject({ reachable: true, seasons: 4, proven: true, adopted: true })
  expect(plan.steps[3].season).toBe('Winter 1220')
  expect(plan.steps.filter(({ summary }) => summary === 'Aurelia reads De Creatione')).toHaveLength(2)
  await ok('year-end', FILE, '--seed', 'one')
  expect((await json('sheet', FILE, 'Aurelia')).arts.Creo.score).toBe(8)
})

test('plan says why a goal is out of reach, and refuses what is no goal', async () => {
  expect(await json('plan', FILE, 'Aurelia', '--goal', 'Creo 15')).toMatchObject({
    reachable: false,
    steps: [],
    why: expect.stringContaining('the best summa stops at 10'),
  })
  expect(await refusal('plan', FILE, 'Aurelia', '--goal', 'be famous')).toContain('"be famous" is not a goal')
  expect(await misuse('plan', FILE, 'Aurelia')).toContain('--goal')
})
