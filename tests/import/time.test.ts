import { expect, test } from 'vitest'
import { allPlans } from '#saga/bookings'
import { season } from '../support/saga'
import { importing, sourcesOf } from './support'

const LOG = 'Character,Season,Activity,Subject,XP\n'

const withHamo = async () => {
  const saga = await importing()
  const who = await saga.add('Hamo')
  return {
    ...saga,
    plan: (when, subject) => saga.fill(when, { kind: 'practice', who, shares: [{ subject }] }),
    as: (as, text) => saga.call('import.commit', { sources: sourcesOf([text]), as }),
    today: async () => saga.session.saga.label((await saga.call('saga.status')).current),
    plans: () =>
      allPlans(saga.session.saga).map(
        ({ season, activity }) => `${saga.session.saga.label(season)} ${activity.shares[0].subject}`,
      ),
  }
}

test('later rows are a log until something is planned or closed, and a log closes nothing', async () => {
  const { take, today, call } = await withHamo()
  expect((await take(`${LOG}Hamo,Spring 1221,practice,Brawl,4`)).warnings[0]).toContain('no aging or harvest')
  await take(`${LOG}Hamo,Summer 1221,practice,Swim,4`)
  expect(await today()).toBe('Summer 1221')
  await call('seasons.close')
  await expect(take(`${LOG}Hamo,Winter 1221,practice,Hunt,4`)).rejects.toThrow(/--as log.*--as plans/)
  await take(`${LOG}Hamo,Autumn 1221,practice,Hunt,4`)
})

test('as plans they move nothing, and come in once', async () => {
  const { as, take, plan, plans, today, vis } = await withHamo()
  await plan('Summer 1220', 'Swim')
  const log = `${LOG}Hamo,Spring 1221,practice,Brawl,\nHamo,Summer 1220,practice,Hunt,`
  await expect(take(log)).rejects.toThrow('--as plans')
  expect((await as('plans', log)).warnings).toEqual([
    expect.stringContaining('something else to do in Summer 1220'),
  ])
  await take(log)
  await as('plans', 'Season,Art,Pawns\nSpring 1222,Vim,4')
  expect([await today(), plans()]).toEqual(['Spring 1220', ['Summer 1220 Swim', 'Spring 1221 Brawl']])
  expect([await vis(), await vis(season('Spring 1222'))]).toEqual([{}, { Vim: 4 }])
})

test('a log drops no plan', async () => {
  const { as, plan, plans, today } = await withHamo()
  for (const [when, subject] of [
    ['Spring 1220', 'Brawl'],
    ['Summer 1220', 'Swim'],
    ['Winter 1220', 'Hunt'],
  ])
    await plan(when, subject)
  const { warnings } = await as(
    'log',
    `${LOG}Hamo,Spring 1220,practice,Brawl,\nHamo,Autumn 1220,practice,Ride,`,
  )
  expect([await today(), plans()]).toEqual(['Autumn 1220', ['Winter 1220 Hunt', 'Spring 1221 Swim']])
  expect(warnings.join()).toMatch(/1 plan was carried out.*1 plan is put off/)
})

test.each(['Sp 1220,Vim,1\nSu 1220,Vim,2\nAu 1319,Vim,4', 'Sp 1220,Vim,1\nAu 1230,Vim,4\nSu 1220,Vim,2'])(
  'a mistyped year does not take the saga with it, %#',
  async (rows) => {
    const { take, today, vis } = await withHamo()
    expect((await take(`Season,Art,Pawns\n${rows}`)).warnings.join()).toContain('after every other row')
    expect([await today(), await vis()]).toEqual(['Summer 1220', { Vim: 3 }])
  },
)
