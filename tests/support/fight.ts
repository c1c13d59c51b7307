import { newSaga } from './saga'

/** A saga with a fight under way, and shorthands that name fighters as the table does. */
export const newFight = async (options = {}) => {
  const saga = await newSaga(options)
  const { call } = saga
  const view = () => call('fights.view')
  const fighter = async (name) =>
    (await view()).parties.flatMap(({ members }) => members).find((one) => one.name === name)
  const id = async (name) => (await fighter(name)).id
  const last = async () => (await view()).log.at(-1).account
  const step = async (kind, who, { target, ...more } = {}) => {
    const named = { ...(who && { who: await id(who) }), ...(target && { target: await id(target) }) }
    await call('fights.step', { step: { kind, ...named, ...more } })
    return (await last()).summary
  }
  return {
    ...saga,
    view,
    fighter,
    id,
    last,
    step,
    start: (people = [], more = {}) => call('fights.start', { title: 'The ford', people, aura: 0, ...more }),
    quick: (side, name, figures = {}, grouped = false) =>
      call('fights.join', { side, grouped, foes: [{ name, attack: 5, defence: 5, damage: 5, ...figures }] }),
    /** A face, or the faces, of each die. */
    attack: (who, target, attack, defence, { dice = {}, ...more } = {}) =>
      step('attack', who, {
        target,
        dice: { 'attack.roll': [attack].flat(), 'defence.roll': [defence].flat(), ...dice },
        ...more,
      }),
    /** The value of the last step's first total whose label has these words. */
    total: async (label) =>
      (await last()).lines.flatMap(({ totals }) => totals).find((one) => one.label.includes(label))?.value,
    arm: (who, ...names) =>
      call('journal.record', { event: { kind: 'equip', who, items: names.map((name) => ({ name })) } }),
    sheet: (who) => call('people.sheet', { id: who }),
  }
}
