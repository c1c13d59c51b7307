import { expect, test } from 'vitest'
import { z } from 'zod'
import { withVariant } from '#rules/editions/with-variant'
import { DiceRoller, mustRoll } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { Variant } from '#rules/engine/ruleset'
import { guidedRoll, rollExtra } from '#rules/game/casting/guided'
import { rollsInForce } from '#rules/game/casting/rolls'
import { flag } from '#shared/fields'
import { Table, totalOf } from '../../support/table'

const table = new Table({ aura: 0 })
table.magus('Ada', { scores: { Creo: 6, Ignem: 6 } })
const ruled = (variant: Partial<Variant>) =>
  withVariant(table.world.rules, { label: 'Ours', tag: 'house rule', ...variant })
const play = (variant: Partial<Variant>, roll: string, values, dice = {}, seed?: string) =>
  resolve(
    { kind: 'roll', roll, values, early: false },
    { ...table.world, rules: ruled(variant), id: 9, dice: new DiceRoller(dice, seed) },
  )

test('a variant’s roll replaces the base roll of its id, and may throw six-sided dice', () => {
  const moves = guidedRoll({
    id: 'twilight',
    title: 'Moves',
    summary: '',
    schema: z.object({}),
    resolve(_input, context, out) {
      out.summary = `${mustRoll(context, { purpose: 'move', label: 'Move', kind: 'd6', count: 2 }).die.value}`
    },
  })
  const variant = { rolls: [moves] }
  expect(rollsInForce(ruled(variant)).map(({ roll }) => roll.title)).toEqual([
    'Roll',
    'Cast a spell',
    'Moves',
  ])
  expect(play(variant, 'twilight', {}, { move: [6, 5] }).account.summary).toBe('11')
  expect(play(variant, 'twilight', {}, {}, 'seed').dice.move.join()).toMatch(/^[1-6],[1-6]$/)
  expect(() => play(variant, 'twilight', {}, { move: [6, 7] })).toThrow('These dice show 1 to 6.')
  expect(() => play(variant, 'twilight', {}, { move: [6] })).toThrow('type 2 faces')
})

test('an extra adds a field, a term before the division, and a line after', () => {
  const quartz = rollExtra({
    to: ['casting'],
    schema: z.object({ quartz: flag('Quartz').default(false) }),
    before: ({ quartz }) => ({ terms: { beforeDivision: quartz ? [{ add: 5 }] : [] } }),
    after: (_input, _context, out, { total }) => void out.news.push(`Came to ${total.value}`),
  })
  const values = { who: 'Ada', method: 'fatiguing', technique: 'Creo', form: 'Ignem', quartz: true }
  const result = play({ rollExtras: [quartz] }, 'casting', values, { roll: [7] })
  expect(totalOf(result, 'Casting Total')?.terms).toContainEqual({
    label: 'Ours',
    value: 5,
    tag: 'house rule',
  })
  expect(result.account.news).toEqual(['Came to 12'])
})

test('the aura in use answers to what a spell concerns', () => {
  const variant = { modifiers: [{ total: 'auraInUse' as const, add: 6, when: { all: ['fire'] } }] }
  const score = (about: string) =>
    totalOf(
      play(variant, 'casting', { who: 'Ada', technique: 'Creo', form: 'Ignem', level: 5, aura: 1, about }),
      'Score',
    )?.value
  expect([score('Light, Fire'), score('light')]).toEqual([19, 13])
})
