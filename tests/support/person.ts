import { newSaga } from './saga'

/** A saga with one character in it. A score is a number, or `[score, speciality]`. */
export const withPerson = async ({ scores = {}, virtues = [], flaws = [], ...figures } = {}, items = []) => {
  const saga = await newSaga()
  const sheet = {
    ...figures,
    scores: Object.entries(scores).map(([name, given]) => {
      const [score, speciality] = [given].flat()
      return { name, score, speciality }
    }),
    traits: [
      ...virtues.map((name) => ({ name, kind: 'virtue' })),
      ...flaws.map((name) => ({ name, kind: 'flaw' })),
    ],
  }
  const { id } = await saga.call('people.add', { profile: { name: 'Hamo' }, sheet })
  const record = (event, more = {}) => saga.call('body.record', { event: { who: id, ...event }, ...more })
  if (items.length)
    await record({ kind: 'equip', items: items.map((item) => (item.name ? item : { name: item })) })
  const read = (at) => saga.call('people.sheet', { id, at })
  /** A block's rows by their first cell. */
  const block = async (title) =>
    Object.fromEntries(
      (await read()).blocks
        .find((one) => one.title === title)
        ?.rows.map(([name, ...cells]) => [name, cells.map((cell) => cell.value ?? cell)]) ?? [],
    )
  return { ...saga, id, record, read, block }
}
