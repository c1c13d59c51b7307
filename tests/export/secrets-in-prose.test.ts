import { describe, expect, test } from 'vitest'
import { troupe } from './troupe'

describe('prose', () => {
  const told = async (secret, text) => {
    const saga = await troupe()
    await saga.add('Anna Smith')
    await saga.mark('person', await saga.add(secret))
    await saga.story(text)
    const entries = () => saga.call('secrets.ask', { player: '', method: 'journal.list' })
    return { ...saga, left: async () => (await entries()).at(-1).input.story }
  }

  test.each([
    ['Bishop Quennell', 'We met.\n\nQuennell is the traitor.', 'We met.'],
    ['Bishop Quennell', 'we met.\n\nit was quennell’s doing', 'we met.'],
    [
      'Bishop Quennell',
      '# Quennell\n\nHe lies.\n\n## Why\n\nGold.\n\n# The mill\n\nIt burned.',
      '# The mill\n\nIt burned.',
    ],
    ['Bishop Quennell', '**Quennell**\n\nHe lies.', ''],
    ['Bishop Quennell', 'Of Quennell:\n- lies\n- steals\n\nIt rained.', 'It rained.'],
    ['Bishop Quennell', '- oats\n- Quennell\n  - lies\n- rye', '- oats\n- rye'],
    ['Will Fletcher', 'We met.\n\nThey saw Will there.\n\nFletcher ran.\n\nwill fletcher hid.', 'We met.'],
    ['Azalais de Montgrenier', 'We met.\n\nThe Montgreniers rode by.', 'We met.'],
  ])('that names %s is withheld (%#)', async (secret, text, left) =>
    expect(await (await told(secret, text)).left()).toBe(left),
  )

  test.each([
    ['Will Fletcher', 'Tomorrow the council will meet, with a fletcher.'],
    ['Will Fletcher', 'Will the council meet?'],
    ['Will Fletcher', 'It will not last, against his will. A good fletcher knows what will happen.'],
    ['Mark Black', 'Men in black robes went to mark the bounds. They mark it yearly. The sky was black.'],
    ['Rose Hope', 'The sun rose on a red rose, and the grogs hope to win.'],
    ['Bishop Quennell', 'The Bishop of Foix came.'],
    ['Malachi of Tytalus', 'House Tytalus met.'],
    ['John Smith', 'We met Anna Smith.'],
    ['The Grey Man', 'Grey skies. Man the walls!'],
  ])('that does not name %s is no mention (%#)', async (secret, text) => {
    const { left, call } = await told(secret, text)
    expect([await left(), await call('secrets.passages')]).toEqual([text, []])
  })

  test.each([
    ['Peter', 'peter is the traitor'],
    ['Peter', 'We found peter’s letter.'],
    ['Peter', 'His brother peter fled.'],
    ['Peter', 'Will peter come?'],
    ['Will Fletcher', 'they saw will at the gate'],
    ['Will Fletcher', 'Aurelia and will rode north.'],
    ['Will Fletcher', 'will knows everything'],
    ['Will Fletcher', 'The traitor: will'],
    ['Will Fletcher', 'We paid fletcher in silver.'],
    ['Mark Black', 'We spoke to mark about it.'],
    ['Mark Black', 'We followed black to the mill.'],
    ['Rose Hope', 'The spy is rose.'],
    ['The Grey Man', 'We met a grey man.'],
  ])('that names %s in small letters is put before her: %s', async (secret, text) => {
    const { left, call } = await told(secret, text)
    expect([await left(), await call('secrets.passages')]).toMatchObject(['', [{ status: 'doubtful' }]])
  })

  test('in the catalogue is listed with a link to the catalogue’s screen', async () => {
    const { call, add, mark } = await troupe()
    await mark('person', await add('Malachi'))
    const item = {
      name: 'Old Coin',
      line: 'A gift from Malachi.',
      bonuses: [{ bonus: 2, effect: 'bribery' }],
    }
    await call('catalogue.save', { kind: 'shapes', item })
    expect(await call('secrets.passages')).toMatchObject([{ to: '/characters/catalogue' }])
  })

  test('that names a role is put before her while only a secret person has it', async () => {
    const { call, add, mark, story } = await troupe()
    const steward = { facts: { kind: 'grog', role: 'Steward' } }
    await mark('person', await add('Odo', steward))
    await story('The steward has sold us.')
    expect(await call('secrets.passages')).toMatchObject([{ names: ['Odo'], status: 'doubtful' }])
    await add('Bernat', steward)
    expect(await call('secrets.passages')).toEqual([])
  })

  test('is put before her, and her word holds until it names another secret', async () => {
    const { call, left, add, mark } = await told('Will Fletcher', 'Fletcher Lane leads to Crowe.')
    const [passage] = await call('secrets.passages')
    expect(passage).toMatchObject({ names: ['Will Fletcher'], status: 'doubtful' })
    await call('secrets.decide', { ...passage, open: false })
    expect([await left(), await call('secrets.passages')]).toMatchObject(['', [{ status: 'withheld' }]])
    await call('secrets.decide', { ...passage, open: true })
    expect(await left()).toBe(passage.text)
    await mark('person', await add('Malachi Crowe'))
    expect([await left(), await call('secrets.passages')]).toMatchObject(['', [{ status: 'doubtful' }]])
  })

  test('with an old name is withheld, also where an entry quotes it, until she shows it', async () => {
    const { call, add, name, mark, record, seen } = await troupe()
    const spy = await add('Brother Odo')
    await name(spy, 'Malachi')
    await mark('person', spy)
    await record({ kind: 'vis', art: 'Vim', pawns: 2, reason: 'found on St Odo’s day' })
    expect(await seen()).not.toContain('Odo')
    const [passage] = await call('secrets.passages')
    await call('secrets.decide', { ...passage, open: true })
    expect(await seen()).toContain('St Odo’s day')
  })

  test('follows a rename, in full and shortened, and leaves common words alone', async () => {
    const { call, add, name, story } = await troupe()
    const id = await add('Ferran of Flambeau')
    await story('Ferran of Flambeau came. Will it rain? We asked Ferran.')
    const text = async () => (await call('timeline.chronicle', { last: 1 })).chapters[0].story
    await name(id, 'Will')
    await name(id, 'Ferrand of Tytalus')
    expect(await text()).toBe('Ferrand of Tytalus came. Will it rain? We asked Ferrand.')
    expect(await call('search.find', { text: 'asked Ferrand' })).toMatchObject([{ kind: 'Story' }])
  })
})
