import { describe, expect, test } from 'vitest'
import { START, summaries, troupe } from '../../support/turns'
import { CHATS } from './chats'

describe('orders by hand', () => {
  const LINES = [
    'Aurelia, Spring 1220: read "The Devil\'s Fire and How to Quench It"',
    'Aurelia, Summer 1220: invent Ball of Abysmal Flame',
    'Berthold, Summer 1220: practice Magic Theory, or else extract vis',
    'Clothilde, Summer 1220: assist Aurelia',
    'Berthold, Spring 1221: taught Ignem by Clothilde',
  ].join('\n')
  const kinds = ({ grids }) =>
    grids.flatMap(({ rows }) =>
      rows.flatMap(({ name, cells }) =>
        cells.flatMap(({ season, activity }) =>
          activity ? `${name} ${season - START} ${activity.kind}` : [],
        ),
      ),
    )

  test('are read through any chat', async () => {
    const { preview } = await troupe({ title: "The Devil's Fire and How to Quench It" })
    const chats = {
      ...CHATS,
      bulleted: (text) => text.replace(/^/gm, '- '),
      small: (text) => text.toLowerCase(),
    }
    const clean = await preview(LINES)
    expect(kinds(clean)).toEqual([
      'Aurelia 0 read',
      'Aurelia 1 invent',
      'Berthold 1 practice',
      'Clothilde 1 invent',
      'Berthold 4 teach',
    ])
    expect(clean.rows.flatMap(({ second }) => second ?? [])).toEqual([expect.stringMatching(/^Extract/)])
    for (const [name, chat] of Object.entries(chats)) {
      const { plans, problems, warnings } = await preview(chat(LINES))
      expect([name, plans, problems, warnings]).toEqual([name, clean.plans, [], []])
    }
  })

  test.each([
    ['a table', 'Character,Season,Activity,Subject\nAurelia,Summer 1220,Read,De Igne'],
    [
      'a wiki’s table',
      '| Who | Year | Season | Activity |\n|---|---|---|---|\n| Aurelia | 1220 | Summer | read De Igne |',
    ],
    ['a name above its seasons', 'Aurelia\n- Summer 1220: read De Igne'],
    ['a season above its people', 'Summer 1220\nAurelia: read De Igne'],
    ['no year', 'Aurelia, summer: read De Igne'],
    ['a chat’s chatter', '[20:01] Anna: Aurelia, Summer 1220: read De Igne.\nthanks, see you Friday'],
  ])('%s', async (_name, text) => {
    expect(summaries(await (await troupe()).preview(text))).toEqual(['Aurelia, Summer 1220: Read De Igne'])
  })

  test('name a new spell as it was typed', async () => {
    const review = await (await troupe()).preview('Aurelia, Spring 1220: invent Cold Lamp CrIg 5')
    expect(summaries(review)).toEqual(['Aurelia, Spring 1220: Invent Cold Lamp'])
  })

  test('say what is not taken, and why', async () => {
    const { take } = await troupe()
    const review = await take(
      [
        'Aurelia, Spring 1220: read De Igne (40 xp)',
        'Aurelia, Summer 1220: read De Nihilo',
        'Aurelia, Winter 1219: read De Igne',
        'Bertold, Spring 1220: read De Igne',
        'Berthold, Autumn 1220: visit his mother',
        'see you on Friday!',
      ].join('\n'),
    )
    expect(review.plans.map(({ summary }) => summary)).toEqual([
      expect.stringContaining('Ignem +11'),
      'Visit his mother',
    ])
    expect(review.problems.join('\n')).toMatch(/Is it Berthold[^]*Winter 1219 is closed[^]*no book called/)
    expect(review.warnings.join('\n')).toMatch(/40 xp are worked out again[^]*Friday[^]*planned as written/)
    expect((await take('Aurelia, Spring 1220: read De Igne')).remarks.join()).toContain('planned already')
  })

  test('clash over vis, and over a master’s laboratory', async () => {
    const { preview, add, call, aurelia } = await troupe()
    await add('Edith', {
      facts: { kind: 'apprentice', master: aurelia },
      scores: { Creo: 5, Vim: 5, 'Magic Theory': 2 },
    })
    await call('journal.record', { event: { kind: 'vis', art: 'Creo', pawns: 3 } })
    const { clashes } = await preview(
      [
        'Aurelia, Spring 1220: extract vis',
        'Edith, Spring 1220: extract vis',
        'Aurelia, Summer 1220: study Creo vis',
        'Berthold, Summer 1220: study Creo vis',
      ].join('\n'),
    )
    expect(clashes.map(({ summary }) => summary)).toEqual([
      expect.stringContaining('Aurelia and Edith each need Aurelia’s laboratory'),
      expect.stringContaining('takes 4 pawns of Creo'),
    ])
  })
})
