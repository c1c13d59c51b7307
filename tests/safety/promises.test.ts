import { apply, emptyState } from '#rules/engine/state'
import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { formatOf } from '#db/format'
import { contract } from '#shared/contract/index'
import { migrations, newSaga, newSession } from '../support/saga'
import { argumentsOf, narrowings } from './promises'
import { textOf } from './support'

const fixture = (name) => join(import.meta.dirname, '../fixtures', name)

/** Every earlier format, and the present one once a release has pinned it. */
const FORMATS = Array.from({ length: formatOf(migrations) }, (_, place) => place + 1).filter(
  (format) => format < formatOf(migrations) || existsSync(fixture(`format-${format}.saga`)),
)

/** Format 1 kept a familiar's figures in its bond, and had no character for it. */
const withFamiliarsInBonds = ({ names, characters, ...state }) => {
  for (const { familiar } of Object.values(characters)) {
    const creature = characters[familiar.bond?.creature]
    if (!creature) continue
    const { role, might = 0, size = 0 } = creature.facts
    const theory = Math.floor(Math.sqrt(0.25 + 0.4 * (creature.xp['Magic Theory'] ?? 0)) - 0.5)
    const animal = role?.toLowerCase()
    Object.assign(familiar.bond, {
      name: creature.name,
      animal,
      might,
      size,
      theory,
      intelligence: creature.counts.int ?? 0,
    })
    delete characters[creature.id]
  }
  return { ...state, characters }
}

/** The state at the end of each season in turn, as plain data. */
function* statesOf({ entries }) {
  const state = emptyState(new Map())
  const plain = (_key, value) => (value instanceof Map ? Object.fromEntries(value) : value)
  for (const [place, { season, effects }] of entries.entries()) {
    apply(state, season, effects)
    if (entries[place + 1]?.season !== season)
      yield withFamiliarsInBonds(JSON.parse(JSON.stringify(state, plain)))
  }
}

/** The undated lists with players by name, as format 1 had them. */
const namedPlayers = (undated) => {
  const names = new Map(
    undated.filter(({ list }) => list === 'players').map(({ key, value }) => [key, value.name]),
  )
  return Object.fromEntries(
    undated.map(({ id, list, value }) =>
      list === 'secrecy'
        ? [
            `${value.what} ${value.id} ${value.trait}`,
            { ...value, knownTo: names.get(value.knownTo) ?? value.knownTo },
          ]
        : [id, value],
    ),
  )
}

/** An upgrade may add to what is stored, and say an edit in another way. What was played, and every state, stay. */
const expectAsPlayed = (upgraded, stored) => {
  const played = ({ version, entries, undated, profiles, ...rest }) => ({
    ...rest,
    profiles: profiles.filter(({ id }) => !id.startsWith('f')),
    undated: namedPlayers(undated),
    entries: entries.map(({ input, effects, ...entry }) => entry),
  })
  expect(played(upgraded)).toMatchObject(played(stored))
  expect([...statesOf(upgraded)]).toMatchObject([...statesOf(stored)])
  const keys = (states) =>
    [...states].map((state) => Object.values(state).map((list) => Object.keys(list).sort()))
  expect(keys(statesOf(upgraded))).toEqual(keys(statesOf(stored)))
}

describe.each(FORMATS)('format %i', (format) => {
  const text = gunzipSync(readFileSync(fixture(`format-${format}.json.gz`))).toString()

  test('its saga opens to the same stored state, and plays on', async () => {
    const { call, path } = newSession()
    copyFileSync(fixture(`format-${format}.saga`), path)
    await call('saga.open', { path })
    const [opened, stored] = [JSON.parse(textOf(await call('export.saga'))), JSON.parse(text)]
    if (format === formatOf(migrations)) expect(opened).toEqual(stored)
    else expectAsPlayed(opened, stored)
    for (const { id, name } of await call('people.list'))
      expect(await call('people.sheet', { id })).toMatchObject({ name })
    const draft = await call('yearEnd.draft')
    await call('yearEnd.commit', { draft: { ...draft, seed: 'on' } })
    expect((await call('saga.status')).undo).toBe(`close ${draft.year}`)
  })

  test('its export is restored with nothing dropped', async () => {
    const { call, exported } = await newSaga()
    await call('import.commit', { sources: [{ name: 'saga.json', text }] })
    expectAsPlayed(JSON.parse(await exported()), JSON.parse(text))
    const file = newSession()
    copyFileSync(fixture(`format-${format}.saga`), file.path)
    await file.call('saga.open', { path: file.path })
    expect(JSON.parse(await exported())).toEqual(JSON.parse(textOf(await file.call('export.saga'))))
  })
})

test('every pinned handler still takes all that it took', () => {
  const pinned = JSON.parse(readFileSync(fixture('contract.json'), 'utf8'))
  expect(Object.keys(pinned.properties)).toContain('yearEnd.commit')
  expect(narrowings(pinned, argumentsOf(contract))).toEqual([])
})

describe('the pin', () => {
  const read = z.object({ kind: z.literal('read'), book: z.string() })
  const work = z.object({ kind: z.literal('work') })
  const shape = {
    name: z.string().max(10),
    age: z.int().min(0).optional(),
    paper: z.enum(['A4', 'Letter']),
    doings: z.array(z.discriminatedUnion('kind', [read, work])),
  }
  const taking = (change = {}) => ({ add: { input: z.object({ ...shape, ...change }) } })
  const against = (later) => narrowings(argumentsOf(taking()), argumentsOf(later))

  test('allows new handlers, optional arguments, kinds and wider limits', () => {
    const doings = z.array(
      z.union([z.object({ kind: z.literal('rest') }), work, read.extend({ by: z.int().default(1) })]),
    )
    const wider = taking({
      name: z.string().nullable(),
      age: z.number().optional(),
      paper: z.string(),
      doings,
      note: z.string().optional(),
    })
    expect(against({ ...wider, more: { input: z.object({ id: z.int() }) } })).toEqual([])
  })

  test.each([
    [{}, '/add is gone'],
    [{ add: { input: z.object(shape).omit({ age: true }) } }, '/add/age is gone'],
    [taking({ note: z.string() }), '/add/note is newly required'],
    [taking({ age: z.int().min(0) }), '/add/age is newly required'],
    [taking({ age: z.int().min(1).optional() }), '/add/age has a tighter minimum'],
    [taking({ name: z.string().max(9) }), '/add/name has a tighter maxLength'],
    [taking({ name: z.int() }), '/add/name no longer takes any string'],
    [taking({ paper: z.enum(['A4']) }), '/add/paper no longer takes Letter'],
    [taking({ doings: z.array(read) }), '/add/doings/*/kind no longer takes work'],
    [
      taking({ doings: z.array(z.union([work, read.extend({ by: z.int() })])) }),
      '/add/doings/*/by is newly required',
    ],
  ])('catches narrowing %#', (later, fault) => expect(against(later)).toContain(fault))
})
