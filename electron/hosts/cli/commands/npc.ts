import type { Command } from 'commander'
import { randomUUID } from 'node:crypto'
import { type Art, ARTS, parseArt } from '#shared/arts'
import { MOST_YEARS_PAST_GAUNTLET } from '#shared/contract/off-stage'
import { Refusal } from '#shared/refusal'
import { counted, listed } from '#shared/words'
import { withSaga } from '../client'
import { ids, seedOption, wholeNumber } from '../options'
import { print, warn } from '../output'

interface Options {
  house: string
  years: number
  arts?: string[]
  seed?: string
}

const artTyped = (text: string): Art => {
  const art = parseArt(text)
  if (!art) throw new Refusal(`"${text}" is not an Art. The Arts are ${listed(ARTS)}.`)
  return art
}

export const npcCommand = (program: Command): Command =>
  program
    .command('npc')
    .description('add an older magus who stays off stage')
    .argument('<file>', 'the saga')
    .argument('<name>', 'the magus’s name')
    .requiredOption('--house <house>', 'the House')
    .requiredOption('--years <number>', 'years past Gauntlet', wholeNumber(0, MOST_YEARS_PAST_GAUNTLET))
    .option('--arts <arts>', 'favoured Arts, with commas between, the dearest first', ids)
    .addOption(seedOption())
    .action((file: string, name: string, { house, years, arts = [], seed = randomUUID() }: Options) =>
      withSaga(file, async ({ call }) => {
        const { id, warnings } = await call('npc.add', {
          name,
          magus: { house, years, arts: arts.map(artTyped), seed },
        })
        const sheet = await call('people.sheet', { id })
        const best = Object.values(sheet.arts)
          .sort((a, b) => b.score - a.score)
          .slice(0, 3)
        warn(warnings)
        print(
          `Added ${sheet.name} of House ${sheet.facts.house}, aged ${sheet.age}, off stage: ${best.map((art) => `${art.name} ${art.score}`).join(', ')}, ${counted(sheet.spells.length, 'spell')}.`,
        )
      }),
    )
