// Previewing a covenant's write-up, which is made up here at any length.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { medians, timed, times, under } from './figures.js'

const ARTS = ['Creo', 'Intellego', 'Muto', 'Perdo', 'Rego', 'Animal', 'Aquam', 'Corpus', 'Ignem', 'Vim']
const SOUNDS = ['bar', 'celi', 'dun', 'fora', 'gis', 'hald', 'lupe', 'mor', 'quin', 'thev']
const PROSE = 'The ferry crosses at dawn, and the miller has never once paid for it without a quarrel. '

const nameOf = (n) =>
  `${n}`
    .padStart(3, '0')
    .replace(/\d/g, (digit) => SOUNDS[digit])
    .replace(/^./, (letter) => letter.toUpperCase())
const each = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join('\n\n')

const maga = (n) => `## ${nameOf(n)} of House Bjornaer

Characteristics: Int +3, Per 0, Pre 0, Com +1, Str 0, Sta +1, Dex 0, Qik 0
Age: 61 (44)
Virtues and Flaws: The Gift; Hermetic Magus; Puissant Magic Theory; Proud
Abilities: Artes Liberales 2, Latin 4, Magic Theory 4, Parma Magica 3
Arts: Cr 5, In 5, Mu 9, Pe 0, Re 7, An 12, Aq 8, Au 0, Co 5, He 0, Ig 0, Im 0, Me 0, Te 0, Vi 5
Spells Known: Pilum of Fire (CrIg 20) +6, Bind Wound (CrCo 10) +11

${each(45, () => PROSE.repeat(4))}`

const book = (n) => `${nameOf(n % 90)}, *On ${nameOf(n)}*, summa on ${ARTS[n % 10]}, Quality 10; Level 11`

/** About 200 KB for each time, with as many people and books as a published covenant. */
const page = (scale) => `# Vadum Lupi

${each(12 * scale, maga)}

## Library

${each(130 * scale, book)}`

export const imports = async (bench) => {
  const saga = join(bench.folder, 'empty.saga')
  await bench.cli('new', saga)
  const of = (scale) => {
    const path = join(bench.folder, `write-up ${scale}.md`)
    writeFileSync(path, page(scale))
    return () => timed(() => bench.cli('import', saga, path, '--dry-run'))
  }
  const [usual, long] = await medians(3, of(1), of(10))
  under('`import --dry-run` of a 200 KB write-up from a cold start', usual, 2000)
  times('The same, ten times as long', long, 12, usual, 'the 200 KB')
}
