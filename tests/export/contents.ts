import { strFromU8, unzipSync } from 'fflate'
import { readPdf } from './read-pdf'

export const filesIn = ({ base64 }) =>
  Object.entries(unzipSync(Buffer.from(base64, 'base64'))).map(([name, bytes]) => ({
    name,
    base64: Buffer.from(bytes).toString('base64'),
  }))

/** All that can be read out of a file: its name, its text, a PDF's properties and bookmarks, and what a zip holds. */
export const contentsOf = (file) => {
  const bytes = Buffer.from(file.base64, 'base64')
  if (/\.(zip|xlsx)$/.test(file.name)) return [file.name, ...filesIn(file).map(contentsOf)].join('\n')
  if (!file.name.endsWith('.pdf')) return `${file.name}\n${strFromU8(bytes)}`
  const properties = bytes.toString('latin1').replace(/stream\n.*?endstream/gs, '')
  return [file.name, readPdf(file).text, properties.replaceAll('\0', '')].join('\n')
}

/** All the text and data that a player can be given, a file to a line. `who` is briefed. */
export const forPlayer = async (call, player, who) => {
  const { start, current } = await call('saga.status')
  const files = [
    ...(await call('export.pages', { player, format: 'md' })).map(({ path, text }) => `${path} ${text}`),
    contentsOf(await call('export.handout', { what: 'statblocks', player })),
    contentsOf(await call('export.handout', { what: 'log', format: 'csv', player, at: current + 3 })),
    JSON.stringify(await call('secrets.sheets', { player })),
  ]
  if ((await call('people.sheet', { id: who })).player === player)
    files.push(await call('mend.briefing', { who, from: start }))
  for (const method of ['people.list', 'library.list', 'vis.view', 'journal.list'])
    files.push(JSON.stringify(await call('secrets.ask', { player, method })))
  return files.map((text) => text.replaceAll('\n', '¶')).join('\n')
}
