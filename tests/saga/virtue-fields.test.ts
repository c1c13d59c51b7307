import { expect, test } from 'vitest'
import { Activity } from '#shared/activities'
import { fieldsOf } from '#shared/fields'
import { newSaga } from '../support/saga'

const fields = Activity.options.flatMap(fieldsOf)

test.each([
  ['Leper Magus', 'virtue', 'woundForVis'],
  ['Imbued with the Spirit of Ignem', 'virtue', 'fatigueForVis'],
  ['Cyclic Magic (positive)', 'virtue', 'cycle'],
  ['Cyclic Magic (negative)', 'flaw', 'cycle'],
  ['Potent Magic (fire)', 'virtue', 'potent'],
  ['Deleterious Circumstances', 'flaw', 'hindered'],
  ['Environmental Magic Condition', 'flaw', 'hindered'],
  ['Study Bonus', 'virtue', 'surroundings'],
  ['Study Requirement', 'flaw', 'surroundings'],
])('%s opens its own field of a season’s form, and no other', async (name, kind, key) => {
  const { call } = await newSaga()
  await call('people.add', {
    profile: { name: 'Ada' },
    sheet: { facts: { kind: 'magus' }, traits: [{ name, kind }] },
  })
  const [{ virtues: held }] = (await call('rules.choices', {})).people
  const opened = fields.filter(({ virtues }) => virtues?.some((id) => held.includes(id)))
  expect(new Set(opened.map((field) => field.key))).toEqual(new Set([key]))
})
