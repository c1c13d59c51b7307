import { expect, test } from 'vitest'
import { amurgsvalSample } from '#saga/sample/small/amurgsval'
import { newSaga, season } from '../../../support/saga'

const grog = (seed: string, weirdness?: number[], more = {}) => ({
  seed,
  trade: 'guard',
  dice: weirdness ? { weirdness, 'weirdness.botch': [0] } : {},
  ...more,
})

test('weird-grogs: refused without the rule', async () => {
  const { call } = await newSaga({ edition: 3 })
  await expect(call('amurgsval.grogs', { grogs: [grog('a')] })).rejects.toThrow('Weird grogs')
})

test('weird-grogs: each tier has its points, and a botch withstands magic', async () => {
  const { call } = await newSaga({ edition: 3, rules: ['amurgsval'] })
  const dice = [[2], [3], [6], [9], [1, 7], [1, 8], [1, 0], [0]]
  const made = await call('amurgsval.grogs', { grogs: dice.map((faces) => grog(`${faces}`, faces)) })
  expect(made.map(({ tier, points }) => `${tier} ${points}`)).toEqual([
    'Pretty normal +3/−3',
    'A bit strange +4/−5',
    'Subtly warped +5/−7',
    'Visibly warped, 1 visible point +5/−7',
    'Twisted, 2 visible points +5/−7',
    'Bizarre, 3 visible points +5/−7',
    'Freakish, 4 visible points +5/−7',
    'Utterly normal +3/−3',
  ])
  expect(made.at(-1).traits.map(({ name }) => name)).toContain('Withstand Magic')
})

test('weird-grogs: twenty balance and are saved in one step, as edited', async () => {
  const { call } = await newSaga({ edition: 3, rules: ['amurgsval'] })
  const grogs = Array.from({ length: 20 }, (_, at) =>
    grog(`s${at}`, undefined, { trade: at % 2 ? 'scribe' : 'cook' }),
  )
  const made = await call('amurgsval.grogs', { grogs })
  expect(made.map(({ warning }) => warning).filter(Boolean)).toEqual([])
  expect(new Set(made.map(({ name }) => name)).size).toBe(20)
  const lithe = grog('s0', [2], { name: 'Utz', traits: [{ name: 'Lithe', kind: 'virtue' }] })
  const { ids } = await call('amurgsval.addGrogs', { grogs: grogs.with(0, lithe) })
  expect(await call('people.sheet', { id: ids[0] })).toMatchObject({
    name: 'Utz',
    size: -1,
    virtues: [{ name: 'Lithe', cost: '+1' }],
  })
  await call('saga.undo')
  expect(await call('people.list')).toEqual([])
  await expect(call('amurgsval.grogs', { grogs: [...grogs, grog('more')] })).rejects.toThrow()
})

test('the small sample plays three years that break no rule', async () => {
  const { session, call } = await newSaga({ edition: amurgsvalSample.edition, rules: amurgsvalSample.rules })
  session.saga.act(() => ({ label: 'play', value: amurgsvalSample.play(session.saga) }))
  expect(session.saga.info.current).toBe(season('Spring 1223'))
  const entries = await call('journal.list')
  expect(
    entries.flatMap(({ account }) => account.warnings.map(({ text }) => `${account.summary}: ${text}`)),
  ).toEqual([])
  const news = entries.flatMap(({ account }) => account.news).join('\n')
  expect(news).toContain('Corvin and Hadwig invented Lantern of Cold Stone')
  expect(news).toContain('Ysentrud gained Strong Faerie Blood')
  expect(news).toContain('Hadwig finished De Radicibus Montium')
})
