// The command line: each run is a new process.
import { medians, note, time, timed, times, under } from './figures.js'

export const play = async (bench) => {
  note('Playing the usual saga through the rules', (await bench.played('usual')).ms)
  under('Playing the large saga through the rules', (await bench.played('large')).ms, 5000, time, 15_000)
}

export const sheet = async (bench) => {
  const of = async (size) => {
    const { path } = await bench.played(size)
    const everyone = JSON.parse(await bench.cli('sheet', path, '--all', '--json'))
    const [{ name }] = everyone.filter(({ alive }) => alive).sort((a, b) => b.spells.length - a.spells.length)
    return () => timed(() => bench.cli('sheet', path, name))
  }
  const nothing = () => timed(() => bench.node('-e', '0'))
  const [usual, large, bare] = await medians(9, await of('usual'), await of('large'), nothing)
  note('Baseline: `node -e 0`', bare)
  times('`sheet` from a cold start, usual', usual, 4, bare, 'bare Node', 7)
  times('`sheet` from a cold start, large', large, 2, usual, 'the usual')
  const all = (size) => async () =>
    timed(bench.cli.bind(bench, 'sheet', (await bench.played(size)).path, '--all', '--md'))
  const [allUsual, allLarge] = await medians(5, all('usual'), all('large'))
  note('`sheet --all --md` from a cold start, usual', allUsual)
  times('`sheet --all --md` from a cold start, large', allLarge, 1.5, allUsual, 'the usual')
}

export const year = async (bench) => {
  const of = (size) => async () => {
    const path = await bench.copy(size)
    return timed(() => bench.cli('year-end', path, '--seed', 'bench'))
  }
  const [usual, large] = await medians(3, of('usual'), of('large'))
  note('`year-end` from a cold start, usual', usual)
  times('`year-end` from a cold start, large', large, 2.5, usual, 'the usual')
}
