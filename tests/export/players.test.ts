import { describe, expect, test } from 'vitest'
import { filesIn } from './contents'
import { troupe } from './troupe'

describe('players', () => {
  const annas = async () => {
    const saga = await troupe()
    await saga.mark('trait', saga.aurelia, { trait: 'Dark Secret', knownTo: 'anna' })
    await saga.mark('entry', await saga.story('At midnight.'), { knownTo: 'Anna' })
    const knowers = async () => {
      const { players, marks } = await saga.call('secrets.marks')
      return [players, marks.map(({ what, knownTo }) => `${what} ${knownTo}`).sort()]
    }
    return { ...saga, knowers }
  }
  const all = (name) => [[name], [`entry ${name}`, `trait ${name}`]]

  test.each(['Anna K', 'ANNA', 'Anne'])(
    'a Player who is corrected to %s keeps her secrets',
    async (player) => {
      const { call, name, knowers, aurelia } = await annas()
      await name(aurelia, 'Aurelia', player)
      expect(await knowers()).toEqual(all(player))
      await call('saga.undo')
      expect(await knowers()).toEqual(all('Anna'))
    },
  )

  test('so she does when her two sheets are corrected in turn', async () => {
    const { name, magus, knowers, aurelia } = await annas()
    const grog = await magus('Hob', 'Anna')
    await name(aurelia, 'Aurelia', 'Anna K')
    expect((await knowers())[1]).toEqual(['entry Anna', 'trait Anna K'])
    await name(grog, 'Hob', 'Anna K')
    expect(await knowers()).toEqual(all('Anna K'))
  })

  test('a character who is handed over takes no secret along, and a rename makes two players one', async () => {
    const { call, name, knowers, aurelia } = await annas()
    await name(aurelia, 'Aurelia', 'Carl')
    expect(await knowers()).toEqual([['Anna', 'Carl'], all('Anna')[1]])
    const folders = filesIn(await call('export.packs')).map(({ name }) => name.split('/')[0])
    expect([...new Set(folders)]).toEqual(['Carl'])
    await call('secrets.renamePlayer', { player: 'Anna', name: 'carl' })
    await call('secrets.renamePlayer', { player: 'Carl', name: 'Charles' })
    expect(await knowers()).toEqual(all('Charles'))
    expect(await call('people.sheet', { id: aurelia })).toMatchObject({ player: 'Charles' })
  })
})
