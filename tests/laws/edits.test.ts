import fc from 'fast-check'
import { expect, test } from 'vitest'
import { magi, START } from './played-saga'

const SEASONS = [0, 1, 2, 3, 4].map((later) => START + later)
const recorded = (event) => ['journal.record', { event }]
const NAMES = ['Ash', 'Briar', 'Cinder', 'Dew', 'Ember']

/** Each form: how it is filled, what it sends, and two fields with a value for each season. */
const formsOf = ({ call, session, people: [who], book, source, boon, item }) => {
  const state = (at) => session.saga.at(at).state
  return {
    covenant: {
      open: (at) => call('covenant.view', { at }),
      save: (set) => recorded({ kind: 'covenant', set }),
      fields: { aura: (n) => 5 + n, livingConditions: (n) => 1 + n },
    },
    book: {
      open: (at) => state(at).books.get(book),
      save: (typed) => recorded({ kind: 'book', id: book, book: typed }),
      fields: { quality: (n) => 5 + n, copies: (n) => 2 + n },
    },
    source: {
      open: (at) => state(at).visSources.get(`s${source}`),
      save: (typed) => recorded({ kind: 'visSource', id: `s${source}`, source: typed }),
      fields: { pawns: (n) => 4 + n, name: (n) => NAMES[n] },
    },
    boon: {
      open: async (at) => (await call('covenant.records', { at })).boons[0].record,
      save: (record) => recorded({ kind: 'boons', id: boon, record }),
      fields: { name: (n) => NAMES[n], notes: (n) => NAMES[n] },
    },
    item: {
      open: async (at) => (await call('enchanting.devices', { at }))[0].described,
      save: (device) => recorded({ kind: 'item', id: item, device }),
      fields: { name: (n) => NAMES[n], notes: (n) => NAMES[n] },
    },
    lab: {
      open: (at) =>
        [...state(at).labs.values()].at(-1) ?? {
          name: 'Aurelia’s laboratory',
          owner: who,
          size: 0,
          refinement: 0,
          traits: [],
        },
      save: (lab, at) => recorded({ kind: 'lab', id: [...state(at).labs.keys()][0], lab }),
      fields: { size: (n) => 1 + n, refinement: (n) => 1 + n },
    },
    sheet: {
      open: async (at) => {
        const { characteristics, facts } = (await call('people.draft', { id: who, at })).sheet
        return { str: characteristics.str, house: facts.house }
      },
      save: async ({ str, house }, at) => {
        const { sheet } = await call('people.draft', { id: who, at })
        const typed = { characteristics: { ...sheet.characteristics, str }, facts: { ...sheet.facts, house } }
        return ['people.change', { id: who, sheet: { ...sheet, ...typed } }]
      },
      fields: { str: (n) => 1 + n, house: (n) => NAMES[n] },
    },
  }
}

const played = async () => {
  const saga = await magi()
  const record = async (event) => (await saga.call('journal.record', { event })).id
  const boon = `r${await record({ kind: 'boons', record: { name: 'Edifice' } })}`
  const item = `i${await record({ kind: 'item', device: { name: 'Dagger' } })}`
  await saga.closeYear()
  const forms = formsOf({ ...saga, boon, item })
  const save = async (form, at, change = {}) => {
    const [method, args] = await form.save({ ...(await form.open(at)), ...change }, at)
    await saga.call('mend.commit', { change: { method, args: { ...args, at } } })
  }
  return { ...saga, forms, save }
}

/** In the order in which they are made. A field is changed once at most in a season. */
const edits = fc.uniqueArray(fc.record({ form: fc.nat(6), field: fc.nat(1), later: fc.nat(4) }), {
  minLength: 12,
  maxLength: 20,
  selector: (edit) => JSON.stringify(edit),
})

test('a changed field changes alone, in every later season, in whatever order the edits were made', () =>
  fc.assert(
    fc.asyncProperty(edits, async (made) => {
      const { forms, save, call, exported } = await played()
      const all = Object.values(forms)
      const expected = await Promise.all(all.map((form) => form.open(START)))
      const changeOf = ({ form, field, later }) => {
        const [key, valueFor] = Object.entries(all[form].fields)[field]
        return { [key]: valueFor(later) }
      }
      for (const edit of made) await save(all[edit.form], START + edit.later, changeOf(edit))
      for (const at of SEASONS) {
        for (const edit of made.filter(({ later }) => START + later === at))
          expected[edit.form] = { ...expected[edit.form], ...changeOf(edit) }
        expect(await Promise.all(all.map((form) => form.open(at)))).toEqual(expected)
      }
      expect((await call('mend.check')).differences).toEqual([])

      const before = await exported()
      for (const form of all) await save(form, START + made[0].later)
      expect(await exported()).toBe(before)
    }),
    { seed: 1220, numRuns: 12 },
  ))
